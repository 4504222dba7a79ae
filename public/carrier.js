// A shared worker that joins the home page's download of the WASM, as that page leaves for a game. A browser drops a
// download when its last reader goes, so the game's page would otherwise fetch the whole file again.

fetch("pkg/fairy-race.wasm").then((response) => response.arrayBuffer()).catch(() => {});
