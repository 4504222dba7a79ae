// What a player is told of the steps that they did not see.
import { Board } from "./support/board.js";
import { nextStep } from "./support/engine.js";
import { call, createGame, expect, test, visit } from "./support/fixtures.js";
import { join } from "./support/friends.js";
import { SUPPLY, stepsOf } from "./support/records.js";

/** Brown's line, as it follows from the lines of a record. */
function expected(steps) {
  const count = (verb) => steps.filter((step) => step.startsWith("brown") && step.includes(verb)).length;
  return [[count("gives"), "gift"], [count("advances"), "corridor"]].filter(([n]) => n).map(([n, noun]) => new RegExp(`\\b${n} ${noun}`));
}

/** Plays for whoever is to act, with no page, until `isDone`. */
async function playUntil(boards, id, isDone) {
  for (;;) {
    const view = await (await boards.pink.request.get(`/api/game?id=${id}`)).json();
    const record = await (await boards.pink.request.get(`/g/${id}/record`)).text();
    if (isDone(view.position)) return stepsOf(record);
    await call(boards[view.position.to_act], "play", { id, version: view.version, step: await nextStep(record) });
  }
}

async function slowGame(page, newDevice) {
  const { id } = await createGame(page, { pink: "here", brown: "invite" }, { record: SUPPLY, pace: "slow" });
  const brown = await join(await newDevice(), id, "Brown");
  await visit(page, `/g/${id}`);
  return { id, pink: new Board(page), brown };
}

test("each visit tells what has happened since the last, ahead of any tip, and only once", async ({ page, newDevice }) => {
  const { id, pink, brown } = await slowGame(page, newDevice);
  await pink.enter("pink passes");
  await pink.rest();
  await page.goto("about:blank");
  await brown.enter("brown gnome gives lutin blue");
  await brown.enter("brown lutin gives ogre red");
  await brown.enter("brown passes");
  await brown.rest();
  await visit(page, `/g/${id}`);
  await expect(pink.prompt).toHaveText("While you were away: Brown: 2 gifts. Your turn!");
  await pink.press("Advance all");
  await expect(pink.prompt).not.toContainText("away");
  await pink.rest();
  await page.goto("about:blank");
  await brown.press("Advance all");
  await brown.rest();
  await visit(page, `/g/${id}`);
  await expect(pink.prompt).toHaveText("While you were away: Brown: ran 2 corridors. Your turn!");
  await visit(page, `/g/${id}`);
  await expect(pink.prompt).not.toContainText("away");
});

test("after four rounds in which a bot kept the seat, all four are told", async ({ page, newDevice }) => {
  const { id, pink, brown } = await slowGame(page, newDevice);
  await page.goto("about:blank");
  await call(page, "free", { id, team: "pink", bot: "adept" });
  const look = async () => (await brown.view()).position;
  while ((await look()).round < 5) {
    await expect.poll(async () => (await look()).to_act).toBe("brown");
    await call(brown.page, "play", { id, version: (await brown.view()).version, step: await nextStep(await brown.record()) });
  }
  await expect.poll(async () => (await look()).to_act).toBe("brown");
  await visit(page, `/g/${id}`);
  await pink.press("Take my seat back");
  const line = page.locator("[data-recap]", { hasText: "Brown:" });
  const claims = expected(stepsOf(await brown.record()));
  expect(claims).not.toEqual([]);
  for (const claim of claims) await expect(line).toContainText(claim);
});

test("what was played from another device is not told as news", async ({ page, newDevice }) => {
  const { id, pink, brown } = await slowGame(page, newDevice);
  await page.goto("about:blank");
  const pages = { pink: page, brown: brown.page };
  const seen = await playUntil(pages, id, ({ round, phase, to_act }) => round === 3 && phase === "supply" && to_act);
  const all = await playUntil(pages, id, ({ round }) => round === 4);
  await visit(page, `/g/${id}`);
  const told = await pink.prompt.textContent();
  const own = (steps) => steps.filter((step) => step.startsWith("pink") && step.endsWith("advances")).length;
  expect(Number(told.match(/You: ran (\d+)/)?.[1] ?? 0)).toBe(own(all) - own(seen));
  for (const claim of expected(all.slice(seen.length))) expect(told.slice(told.indexOf("Brown:"))).toMatch(claim);
});
