// An iOS home-screen app has no way back from a download, so a record is saved through the share sheet, or beside the app.

/** @param {string} address */
async function share(address) {
  const response = await fetch(address);
  const name = response.headers.get("content-disposition")?.match(/filename="(.+)"/)?.[1];
  if (name) await navigator.share({ files: [new File([await response.blob()], name)] });
}

document.addEventListener("click", (click) => {
  const link = click.target instanceof Element && click.target.closest('a[href$="/record?download"]');
  if (!(link instanceof HTMLAnchorElement)) return;
  if (!navigator.canShare?.({ files: [new File([], "game.fairy")] })) return void (link.target = "_blank");
  click.preventDefault();
  // Closing the sheet is reported as an error, and is none.
  share(link.href).catch((error) => error.name === "AbortError" || open(link.href));
});
