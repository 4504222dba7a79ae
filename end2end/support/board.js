// A board on a page, worked as a person would.
import { nextStep } from "./engine.js";
import { QUICKLY, createGame, expect, hydrated, pauseClock, visit } from "./fixtures.js";
import { centre, mouse } from "./hands.js";
import { stepsOf, teamsOf } from "./records.js";
import { fill, wordsOf } from "./words.js";

/** In milliseconds. */
const BETWEEN_TAPS = 100;
/** The most manas that a fiole keeps. */
const CAPACITY = 3;

/**
 * Runs in the page at each frame, until two in a row find it at rest: some parts are drawn a frame late.
 * @param {{ frames: number }} still
 */
function isAtRest(still) {
  window.stepPastGuard?.();
  const isMoving = document.querySelector("main.game:is([data-busy=true], [data-pending], :has([aria-disabled=true]))");
  still.frames = isMoving ? 0 : still.frames + 1;
  return still.frames > 1;
}

export class Board {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {{ hand?: import("./hands.js").Hand, language?: string, names?: string[] }} [options]
   */
  constructor(page, { hand = mouse, language = "en", names = [] } = {}) {
    this.page = page;
    this.hand = hand;
    this.names = names;
    this.words = wordsOf(language);
    this.root = page.locator("main.game");
    this.prompt = page.locator("[data-prompt]");
    this.gold = page.locator("[aria-keyshortcuts=d]");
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
  lane(team) {
    return this.page.locator(`[data-standing=${team}]`);
  }

  /** @param {string} team */
  panel(team) {
    return this.page.locator(`.team[data-team=${team}]`);
  }

  /** @type {(runner: string, colour: string, twin?: number) => import("@playwright/test").Locator} */
  mana(runner, colour, twin = 0) {
    return this.fiole(runner).locator(`[data-mana="${colour}"]`).nth(twin);
  }

  /** @type {(runner: string) => Promise<string[]>} */
  #manasOf(runner) {
    return this.fiole(runner).locator("[data-mana]").evaluateAll((all) => all.map((one) => one.dataset.mana));
  }

  /** @type {(runner: string, colours: string) => Promise<void>} */
  async expectFiole(runner, colours) {
    await expect.poll(async () => (await this.#manasOf(runner)).join(" "), `the fiole of the ${runner}`).toBe(colours);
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
    await this.page.waitForFunction(isAtRest, { frames: 0 });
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
    await this.rest();
    await expect(target).toBeEnabled();
    const { x, y } = await centre(target);
    const hand = this.page.mouse;
    await hand.move(x, y);
    await this.twice((clickCount) => hand.down({ clickCount }).then(() => hand.up({ clickCount })));
  }

  /** Waits until the page shows all that the server knows. */
  async catchUp() {
    await expect.poll(async () => Number(await this.root.getAttribute("data-version")) - (await this.view()).version, QUICKLY).toBe(0);
  }

  /** @param {string} name */
  async press(name) {
    await this.rest();
    await this.hand.press(this.button(name));
  }

  /** The home page's choice of a bot. */
  get level() {
    return this.page.getByLabel(this.words.home.level);
  }

  /** Unfolds what the home page keeps one tap down. */
  async more() {
    await this.page.getByText(this.words.home.more).click();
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
    await this.page.locator(`main[data-acting=${team}], main[data-planning=${team}]`).waitFor();
    await this.rest();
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
    const isOverflowing = (await this.#manasOf(runner)).length > CAPACITY;
    return isOverflowing ? this.hand.press(this.mana(runner, what[0])) : this.hand.carry(this.mana(runner, what[0]), this.bag);
  }

  /** @type {(giver: string, taker: string, gift: string, fee?: string) => Promise<void>} */
  async #give(giver, taker, gift, fee) {
    const given = gift.split(" ");
    const left = await this.#manasOf(giver);
    for (const colour of given) left.splice(left.indexOf(colour), 1);
    const manas = given.map((colour, index) => this.mana(giver, colour, index - given.indexOf(colour)));
    for (const mana of manas.slice(1)) await this.hand.press(mana);
    await this.hand.carry(manas[0], this.card(taker));
    // A fee leaves a choice when it is one of two colours.
    if (fee?.split(" ").length === 1 && new Set(left).size > 1) {
      await this.rest();
      await this.hand.press(this.page.locator(`.actions button:has([href="#mana-${fee}"])`));
    }
  }

  /** @type {(thief: string, victim: string, call: string) => Promise<void>} */
  async #rob(thief, victim, call) {
    for (const [side, runner] of [[1, victim], [0, thief]]) {
      while (!(await this.party(runner).count())) await this.#turnParty(side);
    }
    await this.press(fill(this.words.act.call, this.words.colour[call]));
    await this.press(this.words.act.rob);
  }

  /** @param {number} side 0 for the thief, 1 for its victim */
  async #turnParty(side) {
    const party = this.page.locator("[data-party]").nth(side);
    const runner = await party.getAttribute("data-party");
    await this.hand.press(party);
    await expect(party).not.toHaveAttribute("data-party", runner);
  }

  /** Ends supply with no movement ordered. A beginner has that in the menu. */
  async pickWhoRuns() {
    await this.rest();
    if (!(await this.button(this.words.act.later).count())) await this.press(this.words.menu.title);
    await this.press(this.words.act.later);
  }

  /**
   * Turns a switch of the menu, and closes it.
   * @param {string} name
   */
  async turnSwitch(name) {
    await this.press(this.words.menu.title);
    await this.rest();
    await this.page.getByRole("switch", { name }).click();
    await this.press(this.words.site.close);
  }

  async #pass() {
    const { done, done_and_advance, stay, no_theft } = this.words.act;
    const button = [done_and_advance, done, stay, no_theft].map((name) => this.button(name)).reduce((one, other) => one.or(other));
    const meaning = await button.getAttribute("data-meaning");
    const press = () => (meaning.startsWith(done_and_advance) ? this.pickWhoRuns() : this.hand.press(button));
    await press();
    // Passing asks once when it would waste something. The button then stays, with a higher count of questions.
    const outcome = await this.page.waitForFunction((before) => {
      const now = document.querySelector(`[data-meaning^="${before.replace(/\d+$/, "")}"]`)?.dataset.meaning;
      return now !== before && { hasAsked: Boolean(now) };
    }, meaning);
    if ((await outcome.jsonValue()).hasAsked) {
      await this.rest();
      await press();
    }
  }

  /**
   * Makes a step, checks that the server stored it, and gives the record so far.
   * @param {string} [step] by default, the one that the adept would make
   */
  async playOne(step) {
    await this.catchUp();
    const before = await this.record();
    step ??= await nextStep(before);
    await this.enter(step);
    await expect.poll(async () => stepsOf(await this.record())[stepsOf(before).length], QUICKLY).toBe(step);
    return this.record();
  }

  /** Waits until this device is to play or the game is over, and gives the phase. */
  turn() {
    return this.page.locator("main[data-acting], main[data-phase=over]").getAttribute("data-phase");
  }
}
