// Deciding a round ahead of one's turn.
import { Board } from "./support/board.js";
import { asVeteran, createGame, expect, hydrated, test, visit } from "./support/fixtures.js";
import { join, twoFriends } from "./support/friends.js";
import { holdBack, tapSockets } from "./support/network.js";
import { CALL, SUPPLY, THEFT, scene, stepsOf } from "./support/records.js";

/** The lutin has a red to spare, and the ogre needs one. */
const NEEDY = ["0 red", "0 red red", "0 yellow"];
const GIFT = "brown gnome gives lutin blue";

test("four friends plan a round at the same time, and it is played with their pages closed", async ({ page, newDevice, consoleErrors }) => {
  // A plan that meets another is sent again.
  consoleErrors.allow(/409.*api\/plan/);
  const record = scene({ pink: NEEDY, brown: NEEDY, black: NEEDY, white: NEEDY });
  const { id } = await createGame(page, { pink: "here", brown: "invite", black: "invite", white: "invite" }, { record });
  const friends = {};
  for (const team of ["Brown", "Black", "White"]) friends[team.toLowerCase()] = await join(await asVeteran(await newDevice()), id, team);
  const pink = new Board(await asVeteran(page));
  await visit(page, `/g/${id}`);

  await Promise.all(Object.entries(friends).map(async ([team, board]) => {
    await board.sheet.waitFor({ state: "hidden" });
    await board.enter(`${team} lutin gives ogre red`);
    await board.press("Done and advance");
    await expect(board.prompt).toHaveText("You are ready. Waiting for Pink…");
    await board.expectFiole(`${team} ogre`, "red yellow");
    await board.rest();
    await board.page.close();
  }));
  await expect(page.locator("[data-ready]")).toHaveCount(3);
  await pink.expectFiole("brown ogre", "yellow");
  expect(JSON.stringify(await pink.view())).not.toContain("gives");

  await pink.enter("pink lutin gives ogre red");
  await pink.press("Done and advance");
  await expect.poll(async () => stepsOf(await pink.record()).filter((step) => step.endsWith("advances")).length).toBe(12);
});

test("a plan outlives a reload, and can be changed until its turn comes", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  const reload = async () => (await brown.rest(), await brown.page.reload(), hydrated(brown.page));
  await brown.enter(GIFT);
  await reload();
  await brown.expectFiole("brown lutin", "red blue yellow");
  await brown.enter("brown passes");
  await expect(page.locator("[data-ready]")).toBeVisible();
  await reload();

  await brown.press("Change my plan");
  await expect(page.locator("[data-ready]")).toBeHidden();
  await brown.expectFiole("brown lutin", "red blue yellow");
  await brown.press("Undo");
  await brown.enter("brown gnome gives ogre red");
  await brown.enter("brown passes");
  await brown.rest();
  await pink.enter("pink passes");
  await expect.poll(async () => stepsOf(await pink.record()).slice(6)).toEqual(["pink passes", "brown gnome gives ogre red", "brown passes"]);
});

test("gifts made ahead become the turn when it comes, and what is held stays held", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  await brown.enter(GIFT);
  await brown.mana("brown ogre", "yellow").click();
  await pink.enter("pink gnome gives lutin blue");
  await pink.enter("pink passes");
  await expect(brown.root).toHaveAttribute("data-acting", "brown");
  await brown.expectStored(GIFT);
  await expect(brown.mana("brown ogre", "yellow")).toHaveAttribute("aria-pressed", "true");
});

test("a friend's plan does not make a step fail", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(/409.*api\/play/);
  const line = await tapSockets(page);
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  line.hears = (message) => (message.includes("hello") ? message : undefined);
  const release = await holdBack(page, "**/api/play");
  await pink.enter("pink gnome gives lutin blue");
  await brown.enter("brown passes");
  await brown.rest();
  release();
  await pink.expectStored("pink gnome gives lutin blue");
  await pink.rest();
  await expect(pink.prompt).toContainText("Your turn");
});

test("done and advance is one undo", async ({ page }) => {
  // The ogre meets a rival in room 1, so that the round stops at pink's theft.
  const record = scene({ pink: ["0 red", "0 red", "0 red blue"], brown: ["1 red", "1 red", "1 red"] });
  const board = await new Board(await asVeteran(page)).open(record, { brown: "adept" });
  await board.press("Done and advance");
  await expect(board.root).toHaveAttribute("data-phase", "theft");
  await board.press("Undo");
  await expect(board.root).toHaveAttribute("data-phase", "supply");
  await board.rest();
  expect(stepsOf(await board.record())).toEqual(stepsOf(record));
});

test("defend for me answers with the page closed", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), THEFT);
  await brown.press("Menu");
  await brown.page.getByRole("switch", { name: "Defend for me" }).click();
  await expect.poll(async () => (await brown.view()).orders[0]?.defend).toBe(true);
  await brown.page.close();
  await pink.enter(stepsOf(CALL).at(-1));
  await expect(pink.events).toContainText("Brown calls");
});

test("every tab agrees on defend for me", async ({ page, context, newDevice }) => {
  const [pink, brown] = await twoFriends(await newDevice(), page, THEFT);
  const second = new Board(await context.newPage());
  await visit(second.page, page.url());
  const [one, other] = [brown, second].map((board) => board.page.getByRole("switch", { name: "Defend for me" }));
  for (const board of [brown, second]) await board.press("Menu");
  await one.click();
  await expect(other).toBeChecked();
  await other.click();
  await expect(one).not.toBeChecked();
  await pink.enter(stepsOf(CALL).at(-1));
  await expect(brown.prompt).toContainText("is robbing you");
  expect((await pink.view()).position.to_act).toBe("brown");
});
