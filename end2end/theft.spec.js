// The theft's scene, its outcome, and the two orders that concern it.
import { Board } from "./support/board.js";
import { expect, hydrated, test } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { CALL, SUPPLY, THEFT, scene, stepsOf } from "./support/records.js";

const gold = (board) => board.page.locator("[aria-keyshortcuts=d]");

test("a good pair is picked and named, with its loot, its risk and the bag's odds", async ({ page }) => {
  const board = await new Board(page).open(THEFT);
  await expect(board.prompt).toHaveText("Pink: the ogre can rob the brown gnome. Win 67%, lose 33%.");
  await expect(page.locator(".party[aria-pressed=true]")).toHaveText(["Risk", "Loot"]);
  await expect(board.party("brown gnome")).toHaveAccessibleName("Rob the brown gnome, who holds 1 red and 1 blue");
  await expect(page.locator(".call")).toHaveText(["Your call", "You lose", "You win"]);
  await expect(board.button("Call red").locator(".mana")).toHaveCount(11);
  await expect(gold(board)).toHaveText("Rob!");

  await board.party("pink lutin").click();
  await board.party("brown ogre").click();
  await board.press("Call yellow");
  await expect(board.prompt).toHaveText("Pink: the lutin can rob the brown ogre. Win 33%, lose 33%.");
  await expect(page.locator(".call")).toHaveText(["You lose", "Nothing", "Your call"]);
  await expect(gold(board)).toHaveText("No theft");
  await board.press("Rob!");
  await board.expectStored("pink lutin robs brown ogre calling yellow");
});

test("a victim in another room brings the thief that can reach it", async ({ page }) => {
  const board = await new Board(page).open(scene({ pink: ["1 red", "5 red", "3 red"], brown: ["1 blue", "7 red", "3 blue"] }, "theft"));
  await expect(page.locator(".party")).toHaveCount(4);
  await board.party("brown gnome").click();
  await expect(board.party("pink gnome")).toHaveAttribute("aria-pressed", "true");
});

test("the victim is asked by name, and only for the two colours left", async ({ page }) => {
  const board = await new Board(page, { names: ["Zoé", "de Vries"] }).open(CALL);
  await expect(board.prompt).toHaveText("de Vries: the pink ogre is robbing you! Call a colour.");
  await expect(page.getByRole("button", { name: /^Call/ })).toHaveText([/blue/, /yellow/]);
  await board.press("Call yellow");
  await expect(board.events).toContainText("de Vries calls yellow.");
});

for (const [shown, prompt, told] of [
  ["red", "well called!", "The bag shows red, as the pink ogre called."],
  ["yellow", "nobody called yellow, so your ogre wins!", "Nobody called yellow, so the pink ogre wins: that is an ogre’s power."],
]) {
  test(`the outcome says why the ogre wins on ${shown}`, async ({ page }) => {
    const board = await new Board(page).open(`${CALL}brown calls blue\nbag shows ${shown}\n`);
    await expect(board.prompt).toContainText(prompt);
    await expect(board.events).toContainText(told);
  });
}

test("defend for me says that it lasts, stays on the board through a reload, and is turned off there", async ({ page, newDevice }) => {
  const [, brown] = await twoFriends(page, await newDevice(), CALL);
  const shield = brown.button("Defend for me, all game");
  await expect(shield).toBeHidden();
  await expect(gold(brown)).toContainText("all game");
  await brown.press("Defend for me");
  await brown.rest();
  await brown.page.reload();
  await hydrated(brown.page);
  await brown.press("Defend for me, all game");
  await expect(shield).toBeHidden();
  await expect.poll(async () => (await brown.view()).orders[0].defend).toBe(false);
});

test("no theft this round goes with Done, and lasts for that round alone", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  const order = brown.button("No theft this round");
  await brown.press("No theft this round");
  await brown.press("Decide later");
  await expect(order).toHaveAttribute("aria-pressed", "true");
  for (const step of ["pink passes", "pink passes"]) await pink.enter(step);
  for (const [board, step] of [[brown, "brown passes"], [pink, "pink passes"]]) await board.enter(step);
  await expect.poll(async () => (await pink.view()).position.round).toBe(2);
  expect(stepsOf(await pink.record()).filter((step) => step === "brown passes")).toHaveLength(3);
  await expect(order).toHaveAttribute("aria-pressed", "false");
});
