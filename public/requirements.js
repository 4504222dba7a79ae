// Puts one notice in the game's place where the browser cannot run it. Browsers too old for modules read this file.

(function () {
  // These two are the newest features that the pages need, so a browser that has them has the rest.
  var hasStyles = window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");
  var hasWasm = typeof WebAssembly === "object";
  var notice = document.getElementById(hasStyles ? "no-wasm" : "too-old");
  if (!notice || (hasStyles && hasWasm)) return;

  document.body.textContent = "";
  document.body.appendChild(notice);
  document.body.setAttribute("data-unsupported", "");
  notice.removeAttribute("hidden");
})();
