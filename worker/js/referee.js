// The table, the bots and the coach: `src/device`, as WASM.
import init, { run } from "referee-wasm";
import { cachedFile } from "./site.js";

const WASM = `/site/${site.release}/worker/referee.wasm`;

/** @type {Promise<unknown> | undefined} */
let loading;

export function loadReferee() {
  loading ??= init({ module_or_path: cachedFile(WASM).then((file) => file ?? fetch(WASM)) });
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * @param {object} task a `device::Task`
 * @param {Kept} [kept]
 * @returns {Promise<{ status: number, answer: any, game: DeviceGame | null }>}
 */
export async function askReferee(task, kept = {}) {
  await loadReferee();
  return JSON.parse(run(JSON.stringify(task), JSON.stringify(kept), Date.now()));
}
