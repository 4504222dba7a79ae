// Plays pink with a mouse, through WebDriver. The program says what is legal, so no rule is written here.
import { Origin } from "selenium-webdriver";
import { expect } from "../support/fixtures.js";
import { positionOf, stepsOf } from "../support/records.js";
import { PATIENCE } from "./drivers.js";
import { BLANK } from "./watcher.js";

const GOLD = '[aria-keyshortcuts="d"]';
/** Longer than the page ignores a second tap for. */
const RETRY = { intervals: [600], timeout: PATIENCE };

/** @typedef {{ x: number, y: number }} Point */

/**
 * Runs in the page. A point at which the mouse would hit something that `selector` names, and that takes a tap.
 * @param {string} selector
 * @returns {Point | null}
 */
function findSpot(selector) {
  const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
  for (const element of document.querySelectorAll(selector)) {
    if (element.closest('[aria-disabled="true"], :disabled')) continue;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const points = shares.flatMap((down) => shares.map((across) => ({ x: Math.round(left + across * width), y: Math.round(top + down * height) })));
    const spot = points.find(({ x, y }) => element.contains(document.elementFromPoint(x, y)));
    if (spot) return spot;
  }
  return null;
}

/**
 * What to tap, best first, so as to play one of `legal`.
 * @param {string[]} legal
 */
function targets(legal) {
  if (legal.includes("pink passes")) return [GOLD];
  const [, kind, verb] = legal[0].split(" ");
  if (verb === "discards") return [".card.spilling [data-mana]"];
  if (verb === "receives") return [`[data-fiole="pink ${kind}"] .card-face`];
  // A call or a pick.
  return [".actions .peer", GOLD];
}

export class Player {
  #browser;
  #server;
  #id = "";

  /**
   * @param {import("selenium-webdriver").WebDriver} browser
   * @param {string} server its address, for what the test asks of it directly
   */
  constructor(browser, server) {
    this.#browser = browser;
    this.#server = server;
  }

  /**
   * Starts a game from `record` against the adept, and opens it.
   * @param {string} site
   * @param {string} record
   */
  async open(site, record) {
    const seats = [{ team: "pink", player: "here" }, { team: "brown", player: "adept" }];
    const create = (body, done) =>
      fetch("/api/create", { method: "POST", headers: { "content-type": "application/json" }, body })
        .then((answer) => answer.text())
        .then(done, (error) => done(String(error)));
    await this.#browser.get(site + BLANK);
    const view = await this.#browser.executeAsyncScript(create, JSON.stringify({ seats, record }));
    expect(view).toContain('"id"');
    this.#id = JSON.parse(view).id;
    await this.#browser.get(`${site}/g/${this.#id}`);
  }

  async record() {
    return (await fetch(`${this.#server}/g/${this.#id}/record`)).text();
  }

  /** @returns {Promise<number>} */
  async #version() {
    return (await (await fetch(`${this.#server}/api/game?id=${this.#id}`)).json()).version;
  }

  /** @returns {Promise<string[]>} */
  errors() {
    return this.#browser.executeScript(() => window.pageErrors ?? ["the page's errors are not being watched"]);
  }

  /**
   * The colours in a fiole, as the page shows them.
   * @param {string} runner
   * @returns {Promise<string[]>}
   */
  fiole(runner) {
    const read = (selector) => [...document.querySelectorAll(selector)].map((mana) => mana.dataset.mana);
    return this.#browser.executeScript(read, `[data-fiole="${runner}"] [data-mana]`);
  }

  /**
   * Waits until the page shows all that the server knows, and either waits for pink or shows the end.
   * @returns {Promise<{ phase: string, version: number }>}
   */
  async rest() {
    const read = () => ({ ...document.querySelector("body[data-hydrated] [data-version]")?.dataset });
    let shown, errors;
    const look = async () => {
      [shown, errors] = [await this.#browser.executeScript(read), await this.errors()];
      const isCurrent = Number(shown.version) === (await this.#version());
      const isAtRest = isCurrent && shown.busy === "false" && (shown.acting === "pink" || shown.phase === "over");
      return isAtRest || errors.length > 0 || shown;
    };
    await expect.poll(look, { message: "the page comes to rest", intervals: [100], timeout: PATIENCE }).toBe(true);
    expect(errors, "errors in the page").toEqual([]);
    return { phase: shown.phase, version: Number(shown.version) };
  }

  /**
   * Makes `gesture` until the game moves on: the page may ignore a tap, or ask once whether it was meant.
   * @param {string} what
   * @param {() => Promise<void>} gesture
   */
  async #insist(what, gesture) {
    const { version } = await this.rest();
    const hasMoved = async () => (await this.#version()) > version;
    const attempt = async () => {
      if (!(await hasMoved())) await gesture();
      return hasMoved();
    };
    await expect.poll(attempt, { message: `${what} changes the game`, ...RETRY }).toBe(true);
  }

  /**
   * @param {string} selector
   * @returns {Promise<(Point & { origin: Origin, duration: number }) | null>} a move of the mouse
   */
  async #spot(selector) {
    const point = await this.#browser.executeScript(findSpot, selector);
    return point && { ...point, origin: Origin.VIEWPORT, duration: 0 };
  }

  /**
   * Drags a mana from one fiole to another. The giver holds only one of that colour, so a retry cannot give two.
   * @param {string} giver
   * @param {string} colour
   * @param {string} taker
   */
  drag(giver, colour, taker) {
    return this.#insist("a drag", async () => {
      const from = await this.#spot(`[data-fiole="${giver}"] [data-mana="${colour}"]`);
      const to = await this.#spot(`[data-fiole="${taker}"]`);
      if (!from || !to) return;
      const halfway = { ...from, x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
      await this.#browser.actions().move(from).press().move(halfway).move(to).release().perform();
    });
  }

  /** Plays until the page shows the end, and gives the last position. */
  async finish() {
    while ((await this.rest()).phase !== "over") await this.#step();
    return positionOf(await this.record());
  }

  /** Taps what the game calls for now, which an order given earlier may have changed since the last look. */
  #step() {
    return this.#insist("a tap", async () => {
      const { to_act, legal } = positionOf(await this.record());
      for (const selector of to_act === "pink" ? targets(legal) : []) {
        const spot = await this.#spot(selector);
        if (spot) return this.#browser.actions().move(spot).press().release().perform();
      }
    });
  }

  async steps() {
    return stepsOf(await this.record());
  }
}
