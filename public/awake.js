// Keeps the screen on while a game under way or a tournament is in view: nobody touches a TV, or a tablet on the
// table, for minutes.

/** @type {WakeLockSentinel | undefined} */
let lock;
let isAsking = false;

const KEEPS_AWAKE = "[data-phase]:not([data-phase=over]), [data-awake]";
const isWanted = () => !document.hidden && Boolean(document.querySelector(KEEPS_AWAKE));

/** Takes the lock or lets it go, as the page now wants. */
async function follow() {
  if (isWanted() && !isAsking && (!lock || lock.released)) {
    isAsking = true;
    // A browser may refuse, as on a low battery. It is asked again at the next phase or touch.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (lock && !isWanted()) {
    lock.release().catch(() => {});
    lock = undefined;
  }
}

new MutationObserver(follow).observe(document.body, { subtree: true, attributeFilter: ["data-phase"] });
// The browser takes the lock away from a hidden page.
document.addEventListener("visibilitychange", follow);
// Safari grants the first one only after a touch.
addEventListener("pointerup", follow);
follow();
