// A control that has just changed ignores taps for 450 ms (public/taps.js). A test need not sit through that.

/** Runs in the page before its scripts, and gives it `stepPastGuard`, which runs the guard's timers at once. */
export function watchGuardTimers() {
  const { setTimeout: start, clearTimeout: cancel } = window;
  const waiting = new Map();
  window.setTimeout = (action, delay, ...rest) => {
    if (delay !== 450 || !new Error().stack.includes("/boot.js")) return start(action, delay, ...rest);
    const timer = start(() => window.stepPastGuard([timer]), delay);
    waiting.set(timer, action);
    return timer;
  };
  window.clearTimeout = (timer) => {
    waiting.delete(timer);
    cancel(timer);
  };
  window.stepPastGuard = (timers = [...waiting.keys()]) => {
    for (const timer of timers) {
      const action = waiting.get(timer);
      window.clearTimeout(timer);
      action();
    }
  };
}
