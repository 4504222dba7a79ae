// A tournament whose players are requests alone, each with a cookie, beside any real pages that a test brings.
import { nextStep } from "./engine.js";

const FIRST_NAMES = "Zoé Tom Inès Maxime Léa Noah Chloé Mohammed Jade Lucas Emma Hugo Anne-Sophie Louis Mia Gabriel Lina Adam Rose Jean-Baptiste Alice Sacha Manon Yanis".split(" ");

/** @typedef {(name: string, data: Record<string, unknown>) => Promise<any>} Caller */

/**
 * A browser with no page. Its answers are JSON, and a refusal is thrown.
 * @param {string} origin
 * @returns {Caller}
 */
function stranger(origin) {
  let cookie = "";
  return async (name, data) => {
    const isRead = name === "game";
    const address = `${origin}/api/${name}${isRead ? `?id=${data.id}` : ""}`;
    const response = await fetch(address, { headers: { cookie }, ...(isRead ? {} : { method: "POST", body: JSON.stringify(data) }) });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return response.json();
  };
}

/** @type {(page: import("@playwright/test").Page) => Caller} */
export const callerOf = (page) => async (name, data) => {
  const response = await (name === "game" ? page.request.get(`/api/game?id=${data.id}`) : page.request.post(`/api/${name}`, { data }));
  if (!response.ok()) throw new Error(`${name}: ${await response.text()}`);
  return response.json();
};

export class Club {
  /** @type {Caller[]} */
  players = [];

  /**
   * @param {string} origin
   * @param {string} id
   * @param {Caller} host
   */
  constructor(origin, id, host) {
    this.origin = origin;
    this.id = id;
    this.host = host;
    this.path = `/t/${id}`;
  }

  /**
   * @param {import("@playwright/test").Page} page the host, unless `isHost` is false
   * @param {Record<string, unknown> & { isHost?: boolean }} [settings] those of `tournament-create`
   */
  static async open(page, { isHost = true, ...settings } = {}) {
    const { origin } = new URL((await page.request.get("/healthz")).url());
    const host = isHost ? callerOf(page) : stranger(origin);
    return new Club(origin, (await host("tournament-create", settings)).id, host);
  }

  /**
   * @param {number} count
   * @param {string[]} [names] the first of them
   */
  async fill(count, names = []) {
    for (let index = 0; index < count; index++) await this.enter(stranger(this.origin), names[index] ?? FIRST_NAMES[index % FIRST_NAMES.length]);
    return this;
  }

  /** @type {(player: Caller, name: string) => Promise<void>} */
  async enter(player, name) {
    await player("tournament-join", { id: this.id, name });
    this.players.push(player);
  }

  /** @type {(action: string, fields?: object) => Promise<any>} */
  order(action, fields = {}) {
    return this.host(`tournament-${action}`, { id: this.id, ...fields });
  }

  async read() {
    return (await fetch(`${this.origin}/api/tournament?id=${this.id}`)).json();
  }

  /**
   * Makes the adept's steps at a table, for everyone there.
   * @param {string} id its game's
   * @param {(position: any) => boolean} [isDone] by default it plays to the end
   */
  async play(id, isDone = () => false) {
    const seats = new Map(await Promise.all(this.players.map(async (player) => /** @type {const} */ ([(await player("game", { id })).mine[0], player]))));
    let view = await this.host("game", { id });
    while (view.position.to_act && !isDone(view.position)) {
      const step = await nextStep(await (await fetch(`${this.origin}/g/${id}/record`)).text());
      view = await seats.get(view.position.to_act)("play", { id, version: view.version, step });
    }
  }

  /**
   * Starts the next heat, and plays its first `tables` up to a round.
   * @param {number} tables
   * @param {number} round
   */
  async race(tables, round) {
    const started = await this.order("start", { heat: (await this.read()).heat + 1 });
    for (const { game } of started.tables.slice(0, tables)) await this.play(game, (position) => position.round >= round);
    return started;
  }

  async stop() {
    return this.order("stop", { heat: (await this.read()).heat });
  }
}
