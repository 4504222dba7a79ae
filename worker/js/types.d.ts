/** What wasm-bindgen makes of `worker/src/lib.rs`. */
declare module "referee-wasm" {
  export default function init(options: { module_or_path: Response | Promise<Response> }): Promise<unknown>;
  export function run(task: string, kept: string, now: number): string;
}

/** Written into `/sw.js` by the server. `edition` changes with anything that is kept. */
declare const site: { release: string; edition: string; languages: string[]; pages: string[]; files: string[] };

type DeviceGame = { id: string; base: number; events: unknown[] };
type OnDevice = { stored: boolean; refusal: string | null };
type View = { id: string; version: number; own: boolean; device?: OnDevice };
type Summary = { id: string; version: number; own: boolean; idle: number };

/** What this browser keeps under a game's id. It has one of the first four fields. */
type Kept = {
  /** A game that has gone on here, and that the server has not had. */
  game?: DeviceGame;
  /** The copy of one of this browser's own games. */
  view?: View;
  /** The line of a game by link, for the home page. */
  summary?: Summary;
  /** The game that has taken its place, which was at version `to` when this one was at `from`. */
  moved?: { id: string; from: number; to: number };
  /** When the view or the summary was true. */
  at?: number;
  /** The ids and keys under which the server may hold earlier copies of `game`. */
  replaces?: string[];
  refusal?: string;
  isRemoved?: boolean;
  /** The id of the rematch that was made here. */
  rematch?: string;
};
