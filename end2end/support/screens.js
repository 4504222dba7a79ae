// Every page and state, for the checks that must hold on all of them. Each takes a board, and brings its page there.
import { earn, lose, openStage, win } from "./adventure.js";
import { call, createGame, expect, visit } from "./fixtures.js";
import { openPlayers } from "./friends.js";
import { finish } from "./race.js";
import { CALL, CHOSEN_BONUS, GIFTS, KINDS, MOVEMENT, RUNAWAY, STUCK_FULL, TAKE, THEFT, positionOf, sample, scene } from "./records.js";
import { HEAT_BOARDS, TOURNAMENT_PAGES } from "./tournament-screens.js";

/** @typedef {(board: import("./board.js").Board) => Promise<unknown>} Screen */

const TOGETHER = ["4 red blue", "4 blue yellow", "4 yellow red"];
const FOUR = { pink: TOGETHER, brown: TOGETHER, black: TOGETHER, white: TOGETHER };
export const CROWD = scene(FOUR);

/** @type {(path: string) => Screen} */
const at = (path) => (board) => visit(board.page, path);

/** @type {(board: import("./board.js").Board, ...names: string[]) => Promise<void>} */
async function through(board, ...names) {
  for (const name of names) await board.press(name);
}

/** @type {Screen} */
async function review(board) {
  await board.open(sample("whole-game"));
  await visit(board.page, `/g/${board.id}/replay#review`);
  await expect(board.page.locator("[data-review]:visible")).toBeVisible();
}

/** The rivals of pink, for a game against bots. */
const BOTS = { brown: "adept", black: "apprentice", white: "archmage" };

/** Every rival has given, run and robbed, and pink is to give in round 2. */
export const EVENTFUL = `${CROWD}pink passes
${["brown", "black", "white"].map((team) => `${team} gnome gives ogre blue\n${team} passes`).join("\n")}
pink passes
${["brown", "black", "white"].map((team) => `${team} gnome advances\n${team} passes`).join("\n")}
pink passes
${["brown", "black", "white"].map((team, index) => `${team} lutin robs pink ${KINDS[index]} calling red\npink calls blue\nbag shows yellow`).join("\n")}
`;

/** Three teams are level to the last runner, and the fourth is far behind. */
export const THREE_WAY_TIE = sample("three-way-tie");

/**
 * Comes back to a game of which this browser has shown `count` steps.
 * @type {(board: import("./board.js").Board, count: number) => Promise<void>}
 */
export async function lastSeen(board, count) {
  const { page, id } = board;
  await page.goto("/privacy");
  await page.evaluate((seen) => localStorage.setItem("seen", seen), `${id.slice(-6)}${count}`);
  await visit(page, `/g/${id}`);
}

/** @type {(screen: Screen) => Screen} */
const watching = (screen) => async (board) => {
  await screen(board);
  await board.page.context().clearCookies();
  await visit(board.page, board.page.url());
};

/** @type {(screen: Screen) => Screen} */
const asBeginner = (screen) => async (board) => {
  await screen(board);
  await board.page.evaluate("localStorage.clear()");
  await visit(board.page, board.page.url());
  await expect(board.prompt).toContainText(board.words.tip.theft.split("}").at(-1));
};

/** @type {Screen} */
async function hosting({ page, names }) {
  const { id } = await createGame(page, { pink: "invite", brown: "invite", black: "adept", white: "invite" }, { record: CROWD });
  const body = JSON.stringify({ id, team: "pink", name: names[0] ?? "Zoé" });
  await fetch(new URL("/api/join", (await page.request.get("/healthz")).url()), { method: "POST", body });
  await visit(page, `/g/${id}`);
}

/**
 * Those that fill the window, and never scroll.
 * @type {Record<string, Screen>}
 */
export const BOARDS = {
  supply: (board) => board.open(GIFTS),
  "one rival": (board) => board.open(GIFTS, { brown: "adept" }),
  "twelve runners": (board) => board.open(CROWD),
  "against three bots": (board) => board.open(CROWD, BOTS),
  async recap(board) {
    await board.open(EVENTFUL, BOTS);
    await lastSeen(board, 12);
    await expect(board.page.locator("[data-recap]").nth(2)).toBeVisible();
  },
  tip: asBeginner((board) => board.open(THEFT)),
  watching: watching((board) => board.open(EVENTFUL)),
  "watching a duel": watching((board) => board.open(CALL)),
  async orders(board) {
    await board.open(GIFTS, { brown: "invite" });
    await call(board.page, "defend", { id: board.id, team: "pink", on: true });
    await through(board, board.words.table.to_the_board);
    await board.turnSwitch(board.words.act.forgo_theft);
  },
  async "given up"(board) {
    await board.open(GIFTS, { brown: "invite" });
    await call(board.page, "free", { id: board.id, team: "pink", bot: "adept" });
    await visit(board.page, board.page.url());
    await expect(board.page.locator("[data-former-seat]")).toBeVisible();
  },
  "empty seat": async (board) => (await board.open(CALL, { brown: "invite" }), through(board, board.words.table.to_the_board)),
  holding: async (board) => (await board.open(GIFTS)).mana("pink ogre", "red").click(),
  fee: async (board) => (await board.open(GIFTS)).hand.carry(board.mana("pink ogre", "red"), board.card("pink gnome")),
  overflow: async (board) => (await board.open(GIFTS)).enter("pink gnome gives ogre red red blue"),
  refusal: async (board) => (await board.open(GIFTS)).hand.carry(board.mana("pink ogre", "red"), board.card("pink lutin")),
  async hint(board) {
    await through(await board.open(sample("rulebook-example", 19)), board.words.board.hint);
    await expect(board.page.locator("[data-advice]")).toBeVisible();
  },
  planning: (board) => board.open(CROWD, { pink: "invite", black: "invite", white: "invite" }).then(() => through(board, board.words.table.to_the_board)),
  async ready(board) {
    await BOARDS.planning(board);
    await board.enter("brown passes");
    await expect(board.button(board.words.act.replan)).toBeVisible();
  },
  movement: (board) => board.open(MOVEMENT),
  bonus: (board) => board.open(sample("overflow-amid-bonus", 1)),
  "chosen bonus": (board) => board.open(CHOSEN_BONUS),
  async "long hint"(board) {
    await through(await board.open(CHOSEN_BONUS), board.words.board.hint);
    await expect(board.page.locator("[data-advice]")).toBeVisible();
  },
  "too full to draw": (board) => board.open(STUCK_FULL),
  async caution(board) {
    await visit(board.page, "/");
    await board.page.evaluate("localStorage.clear()");
    const cautioned = board.page.waitForResponse("**/api/caution");
    await board.open(RUNAWAY);
    await (await cautioned).finished();
    await through(board, board.words.act.done_and_advance);
  },
  theft: (board) => board.open(THEFT),
  "theft among twelve": (board) => board.open(scene(FOUR, "theft")),
  call: (board) => board.open(CALL),
  take: (board) => board.open(TAKE),
  "last round": (board) => board.open(sample("whole-game", 2)),
  victory: (board) => board.open(sample("whole-game"), { [positionOf(sample("whole-game")).winner === "pink" ? "brown" : "pink"]: "adept" }),
  ...HEAT_BOARDS,
  async "victory with no name"(board) {
    board.names = [];
    await board.open(THREE_WAY_TIE, BOTS);
    await expect(board.page.locator(".naming")).toBeVisible();
  },
  async "no undo"(board) {
    await board.open(GIFTS, { brown: "adept" });
    await board.enter("pink gnome gives ogre red");
    await through(board, board.words.board.undo);
    await expect(board.gold).toHaveAccessibleDescription(board.words.act.is_final);
  },
  defeat: (board) => board.open(THREE_WAY_TIE, { pink: "adept", brown: "adept", black: "adept" }),
  async verdict(board) {
    await board.open("fairy-race 1\ndungeon: red blue yellow\nteams: pink brown\n", { brown: "apprentice" });
    await finish([board], 0);
    await expect(board.page.locator("[data-record]")).toBeVisible();
  },
  podium: (board) => board.open(THREE_WAY_TIE),
  lesson: at("/learn"),
  "lesson's hint": async (board) => (await visit(board.page, "/learn?lesson=9"), through(board, board.words.board.hint)),
  "last lesson": at("/learn?lesson=10"),
  stage: (board) => openStage(board, 1),
  "stage of three rivals": (board) => openStage(board, 18),
  async "stage won"(board) {
    await earn(board.page, [0, 2]);
    await win(await openStage(board, 1));
  },
  async "stage lost twice"(board) {
    for (let race = 0; race < 2; race++) await lose(await openStage(board, 2));
  },
  puzzle: at("/puzzle/2026-12-25"),
  replay: async (board) => visit(board.page, `/g/${(await board.open(sample("whole-game"))).id}/replay?step=150`),
  async mistake(board) {
    await review(board);
    await board.page.locator("[data-mistakes] button:visible").first().click();
  },
};

/** The progress of someone who has been playing for some weeks. */
const EARNED = {
  scores: { apprentice: { won: { count: 7, kept: [] } }, adept: { won: { count: 2, kept: [] }, won_with_hints: { count: 3, kept: [] } } },
  trend: [12, 30, 24, 45, 41, 58, 52, 66, 61, 79, 73, 100].map((accuracy, game) => ({ ended: game, game, accuracy })),
  stages: [3, 3, 2, 1, 2].map((stars) => ({ stars })),
  puzzles: { count: 14, kept: [] },
};

/** @type {Record<string, Screen>} */
export const PAGES = {
  "home, empty": async (board) => (await board.page.context().clearCookies(), visit(board.page, "/")),
  home: async (board) => (await board.open(CROWD), visit(board.page, "/")),
  deleting: async (board) => (await PAGES.home(board), await board.rest(), board.button(board.words.home.delete_game).first().click()),
  "forget me": async (board) => (await PAGES["home, unfolded"](board), through(board, board.words.home.forget)),
  "home, unfolded": async (board) => (await visit(board.page, "/"), board.more()),
  map: async (board) => (await earn(board.page, [3, 2, 1, 3, 1, 2, 1, 1, 2]), visit(board.page, "/adventure")),
  looks: async (board) => (await PAGES.map(board), through(board, board.words.adventure.looks)),
  lessons: async (board) => (await visit(board.page, "/learn"), through(board, board.words.learn.all)),
  "home, own box": at("/?dungeon=green-purple-orange-red&rules=safe-start,chosen-bonus"),
  "new game": async (board) => (await visit(board.page, "/"), through(board, board.words.home.here)),
  async "full table"(board) {
    await PAGES["new game"](board);
    for (const seat of await board.page.locator(".empty-seat").elementHandles()) await seat.click();
    await board.page.locator(".seat").last().getByRole("button", { name: board.words.level.adept }).click();
    await board.page.locator(".seat input").first().fill("n".repeat(25));
    await board.page.getByRole("switch", { name: board.words.form.for_a_child }).click();
    await board.page.locator("dialog summary").click();
  },
  "waiting room": (board) => board.open(CROWD, { brown: "invite", black: "adept", white: "invite" }),
  async invited(board) {
    await board.open(CROWD, { brown: "invite", white: "invite" });
    await board.page.context().clearCookies();
    await visit(board.page, board.page.url());
  },
  hosting,
  ...TOURNAMENT_PAGES,
  leaving: async (board) => (await openPlayers(await board.open(GIFTS, { brown: "adept" })), through(board, board.words.table.leave)),
  renaming: async (board) => (await openPlayers(await board.open(GIFTS, { brown: "adept" })), through(board, board.words.table.rename)),
  async moving(board) {
    await openPlayers(await board.open(GIFTS));
    await through(board, board.words.table.move_seat, board.words.table.all_seats);
    await expect(board.page.locator("[data-seat-link]")).toBeVisible();
  },
  "wrong code": at("/j/gone"),
  menu: async (board) => through(await board.open(GIFTS), board.words.menu.title),
  log: async (board) => through(await board.open(sample("whole-game")), board.words.menu.title, board.words.menu.log),
  shortcuts: async (board) => through(await board.open(GIFTS), board.words.menu.title, board.words.keys.title),
  review,
  "my page, empty": at("/me"),
  async "my page"(board) {
    await board.page.goto("/privacy");
    await call(board.page, "progress", { progress: JSON.stringify(EARNED), earlier: ["12 3", "1 4"] });
    await visit(board.page, "/me");
  },
  "new phone": async (board) => (await visit(board.page, "/me"), through(board, board.words.me.moving)),
  async "moving link"(board) {
    await PAGES["new phone"](board);
    await through(board, board.words.me.make_link);
    await expect(board.page.locator("[data-link]")).toBeVisible();
  },
  "moving in": async (board) => (await board.page.goto("/privacy"), visit(board.page, "/me#move=key")),
  rules: at("/rules"),
  privacy: at("/privacy"),
  editor: at("/dungeon"),
  async "refused record"(board) {
    await visit(board.page, "/open");
    await board.page.getByRole("textbox").fill(sample("refused-out-of-reach"));
    await through(board, board.words.open.read);
  },
  "no such game": at("/g/gone"),
};

export const SCREENS = { ...BOARDS, ...PAGES };

/** What the browser prints on the way through them. */
export const NOT_FOUND = /404.*\/[gj]\/gone/;
