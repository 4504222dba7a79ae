// Starts the WASM on the pages that have one, and does the little that every page needs without it.

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("[data-language]") : null;
  if (button) {
    document.cookie = `lang=${button.getAttribute("data-language")}; Path=/; Max-Age=31536000; SameSite=Lax`;
    location.reload();
  }
});

// The rules open in a frame over a game, where the way home would be a trap.
document.documentElement.classList.toggle("framed", window.self !== window.top);

const wasm = document.getElementById("wasm")?.getAttribute("href");
if (wasm) {
  const bytes = fetch(wasm);
  /** @type {{ default: (options: { module_or_path: Promise<Response> }) => Promise<unknown>, hydrate: () => void }} */
  const program = await import(wasm.replace(/wasm$/, "js"));
  await program.default({ module_or_path: bytes });
  program.hydrate();
} else {
  document.body.setAttribute("data-hydrated", "");
}
