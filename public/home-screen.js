// An iOS home-screen app has no way back from a download, so a record is saved through the share sheet, or beside the app.

/** @param {string} address */
async function share(address) {
  const response = await fetch(address);
  const name = response.headers.get("content-disposition")?.match(/filename="(.+)"/)?.[1];
  if (!name) return;
  const file = new File([await response.blob()], name);
  await navigator.share({ files: [file] });
}

document.addEventListener("click", (click) => {
  const link = click.target instanceof Element && click.target.closest('a[href$="/record?download"]');
  if (!(link instanceof HTMLAnchorElement)) return;
  const canShareFiles = navigator.canShare?.({ files: [new File([], "game.fairy")] });
  if (!canShareFiles) {
    link.target = "_blank";
    return;
  }
  click.preventDefault();
  share(link.href).catch((error) => {
    // A player who closes the share sheet causes an AbortError, and wants nothing more.
    if (error.name !== "AbortError") open(link.href);
  });
});
