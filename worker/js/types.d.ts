/** What wasm-bindgen makes of `worker/src/lib.rs`. */
declare module "referee-wasm" {
  export default function init(options: { module_or_path: Response | Promise<Response> }): Promise<unknown>;
  export function run(task: string, entries: string, now: number): string;
}

/** Written into `/sw.js` by the server. `edition` changes with anything that is kept. */
declare const site: { release: string; edition: string; languages: string[]; pages: string[]; files: string[] };

/** What is kept under a game's id: a `device::shelf::Kept`, of which only these are looked at. `game` is from 0.2.0. */
type Kept = { unsent?: unknown; fork?: string; moved?: unknown; game?: unknown };

/** A `device::Outcome`. */
type Outcome = { status: number; answer: any; writes: Record<string, Kept | null>; needs: string | null };
