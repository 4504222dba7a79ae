// A board on a page, worked as a person would.
import { createGame, expect, hydrated, pauseClock, visit } from "./fixtures.js";
import { centre, mouse } from "./hands.js";
import { nextStep, positionOf, stepsOf, teamsOf } from "./records.js";
import { fill, wordsOf } from "./words.js";

/** In milliseconds. */
const BETWEEN_TAPS = 100;

export class Board {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {{ hand?: import("./hands.js").Hand, language?: "en" | "fr", names?: string[] }} [options]
   */
  constructor(page, { hand = mouse, language = "en", names = [] } = {}) {
    this.page = page;
    this.hand = hand;
    this.names = names;
    this.words = wordsOf(language);
    this.root = page.locator("main.game");
    this.prompt = page.locator("[data-prompt]");
    this.bag = page.locator("[data-bag]");
    this.events = page.getByRole("log");
    this.sheet = page.locator("dialog[open]");
  }

  /**
   * Starts a game from `record`, and opens it.
   * @param {string} record
   * @param {Record<string, string>} [players] for the teams that are not played on this device
   */
  async open(record, players = {}) {
    const seats = Object.fromEntries(teamsOf(record).map((team) => [team, players[team] ?? "here"]));
    const names = this.names.map((name, index) => `name ${teamsOf(record)[index]}: ${name}\n`).slice(0, teamsOf(record).length);
    const named = names.length ? record.replace(/^name .*\n/gm, "").replace(/^teams: .*\n/m, (line) => line + names.join("")) : record;
    const { id } = await createGame(this.page, seats, { record: named });
    await visit(this.page, `/g/${id}`);
    return this;
  }

  /** Waits for the game that a button has just started. */
  async arrive() {
    await this.page.waitForURL(/\/g\/\w+$/);
    await hydrated(this.page);
    return this;
  }

  get id() {
    return this.page.url().match(/\/g\/(\w+)/)[1];
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} runner such as "pink gnome" */
  fiole(runner) {
    return this.page.locator(`[data-fiole="${runner}"]`);
  }

  /** @param {string} runner */
  card(runner) {
    return this.fiole(runner).locator(".card-face");
  }

  /**
   * A thief or a victim, in the theft's scene.
   * @param {string} runner
   */
  party(runner) {
    return this.page.locator(`[data-party="${runner}"]`);
  }

  /** @param {string} team */
  panel(team) {
    return this.page.locator(`.team[data-team=${team}]`);
  }

  /** @type {(runner: string, colour: string, twin?: number) => import("@playwright/test").Locator} */
  mana(runner, colour, twin = 0) {
    return this.fiole(runner).locator(`[data-mana="${colour}"]`).nth(twin);
  }

  /** @type {(runner: string, colours: string) => Promise<void>} */
  async expectFiole(runner, colours) {
    const shown = () => this.fiole(runner).locator("[data-mana]").evaluateAll((all) => all.map((one) => one.dataset.mana));
    await expect.poll(async () => (await shown()).join(" "), `the fiole of the ${runner}`).toBe(colours);
  }

  async record() {
    return (await this.page.request.get(`/g/${this.id}/record`)).text();
  }

  async view() {
    return (await this.page.request.get(`/api/game?id=${this.id}`)).json();
  }

  /** @param {string} step */
  async expectStored(step) {
    await expect.poll(async () => stepsOf(await this.record())).toContain(step);
  }

  /** Waits until nothing is on its way, being shown or locked. */
  async rest() {
    const isAtRest = () => document.querySelector("main[data-busy=false]:not([data-pending], :has([aria-disabled=true]))");
    await this.page.waitForFunction(isAtRest);
  }

  /**
   * Does something twice, a child's time apart by the page's clock, however busy the machine. That clock must be installed.
   * @param {(count: number) => Promise<void>} act
   */
  async twice(act) {
    await pauseClock(this.page);
    await act(1);
    await this.page.clock.runFor(BETWEEN_TAPS);
    await act(2);
    await this.page.clock.resume();
  }

  /**
   * Two taps in the same place.
   * @param {import("@playwright/test").Locator} target
   */
  async doubleTap(target) {
    if (await this.root.count()) await this.rest();
    await expect(target).toBeEnabled();
    const { x, y } = await centre(target);
    const hand = this.page.mouse;
    await hand.move(x, y);
    await this.twice((clickCount) => hand.down({ clickCount }).then(() => hand.up({ clickCount })));
  }

  /** Waits until the page shows all that the server knows. */
  async catchUp() {
    await expect.poll(async () => Number(await this.root.getAttribute("data-version")) - (await this.view()).version).toBe(0);
  }

  /** @param {string} name */
  async press(name) {
    if (await this.root.count()) await this.rest();
    await this.hand.press(this.button(name));
  }

  /** Makes the steps of the solution that the page came with. */
  async solvePuzzle() {
    const data = await this.page.locator("#page").textContent();
    for (const step of JSON.parse(data.match(/"solution":(\[.*?\])/)[1])) await this.enter(step);
    await expect(this.prompt).toContainText("Solved!");
  }

  /**
   * Makes `step` on the screen.
   * @param {string} step as in a record
   */
  async enter(step) {
    const [team, ...rest] = step.split(" ");
    const { act, colour } = this.words;
    await this.rest();
    await this.page.locator(`main[data-acting=${team}], main[data-planning=${team}]`).waitFor();
    if (rest[0] === "passes") return this.#pass();
    if (rest[0] === "calls") return this.press(fill(act.call, colour[rest[1]]));
    if (rest[0] === "takes") return this.press(fill(act.take, colour[rest[1]]));

    const [kind, verb, ...what] = rest;
    const runner = `${team} ${kind}`;
    if (verb === "advances") return this.hand.press(this.card(runner));
    if (verb === "gives") return this.#give(runner, `${team} ${what[0]}`, ...what.slice(1).join(" ").split(" paying "));
    if (verb === "robs") return this.#rob(runner, `${what[0]} ${what[1]}`, what[3]);
    if (verb === "receives") {
      return this.hand.carry(this.page.locator(`[data-bonus] [data-mana=${what[0]}]`).first(), this.card(runner));
    }
    const isOverflowing = await this.page.locator(".card.spilling").count();
    return isOverflowing ? this.hand.press(this.mana(runner, what[0])) : this.hand.carry(this.mana(runner, what[0]), this.bag);
  }

  /** @type {(giver: string, taker: string, gift: string, fee?: string) => Promise<void>} */
  async #give(giver, taker, gift, fee) {
    const manas = gift.split(" ").map((colour, index, all) => this.mana(giver, colour, index - all.indexOf(colour)));
    for (const mana of manas.slice(1)) await this.hand.press(mana);
    await this.hand.carry(manas[0], this.card(taker));
    // A fee that leaves a choice is always a single mana.
    const way = this.page.locator(`.actions button:has([href="#mana-${fee}"])`);
    if (await way.count()) await this.hand.press(way);
  }

  /** @type {(thief: string, victim: string, call: string) => Promise<void>} */
  async #rob(thief, victim, call) {
    for (const runner of [thief, victim]) await this.hand.press(this.party(runner));
    await this.press(fill(this.words.act.call, this.words.colour[call]));
    await this.press(this.words.act.rob);
  }

  async #pass() {
    const { later, done, stay, no_theft } = this.words.act;
    const button = [later, done, stay, no_theft].map((name) => this.button(name)).reduce((one, other) => one.or(other));
    await this.hand.press(button);
    // Passing asks once when it would waste something.
    if ((await this.page.locator(".prompt.refused").count()) && (await button.count())) {
      await this.rest();
      await this.hand.press(button);
    }
  }

  /** Makes the step that the adept would, checks that the server stored it, and gives the record so far. */
  async playOne() {
    await this.catchUp();
    const before = await this.record();
    const [step, count] = [nextStep(before), stepsOf(before).length];
    await this.enter(step);
    await expect.poll(async () => stepsOf(await this.record())[count]).toBe(step);
    return this.record();
  }

  /** Waits until this device is to play or the game is over, and gives the phase. */
  turn() {
    return this.page.locator("main[data-acting], main[data-phase=over]").getAttribute("data-phase");
  }

  /** Plays every team of this device to the end, and gives the last position. */
  async finish() {
    while ((await this.turn()) !== "over") {
      await this.playOne();
      await this.rest();
    }
    return positionOf(await this.record());
  }
}
