// The theft's scene, its outcome, and the two orders that concern it.
import { Board } from "./support/board.js";
import { asVeteran, expect, hydrated, test } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { CALL, SUPPLY, THEFT, scene, stepsOf } from "./support/records.js";

const parties = (page) => page.locator("[data-party]").evaluateAll((both) => both.map((one) => one.dataset.party));

test("a theft is two figures, and gold is Rob! only for loot worth having", async ({ page }) => {
  const board = await new Board(await asVeteran(page)).open(THEFT);
  expect(await parties(page)).toEqual(["pink ogre", "brown gnome"]);
  await expect(board.prompt).toHaveText("Pink: the brown gnome holds the red that the ogre needs. Rob it?");
  await expect(board.party("brown gnome")).toHaveAccessibleName("Rob the brown gnome, who holds 1 red and 1 blue");
  await expect(board.gold).toHaveText("Rob!");

  await page.locator('[data-runner="brown ogre"] .touch').click();
  await expect(board.prompt).toHaveText("Pink: the brown ogre holds nothing that the ogre lacks for its corridor.");
  await expect(board.gold).toHaveText("No theft");
  await board.party("pink ogre").click();
  await board.press("Call yellow");
  await expect(board.prompt).toHaveText("Calling yellow, you win 33% of the time, and lose 33%.");
  await board.press("Rob!");
  await board.expectStored("pink gnome robs brown ogre calling yellow");
});

test("a victim in another room brings the thief that can reach it", async ({ page }) => {
  const board = await new Board(page).open(scene({ pink: ["1 red", "5 red", "3 red"], brown: ["1 blue", "7 red", "3 blue"] }, "theft"));
  await expect(page.locator(".token.lit")).toHaveCount(2);
  expect(await parties(page)).toEqual(["pink ogre", "brown ogre"]);
  await board.party("brown ogre").click();
  await expect.poll(() => parties(page)).toEqual(["pink gnome", "brown gnome"]);
});

test("the victim is asked by name, and the two colours left are the only choice, with the commoner in gold", async ({ page }) => {
  const board = await new Board(page, { names: ["Zoé", "de Vries"] }).open(CALL);
  await expect(board.prompt).toHaveText("de Vries: the pink ogre is robbing you! Call a colour: if the bag shows it, you win.");
  await expect(page.locator(".actions .choice")).toHaveText(["Call blue", "Call yellow"]);
  await expect(board.gold).toHaveAccessibleDescription("11 in the bag");
  await expect(board.gold).toHaveAccessibleName("Call blue");
  await board.press("Call yellow");
  await expect(board.events).toContainText("de Vries calls yellow.");
  expect((await board.view()).orders.filter(({ defend }) => defend)).toEqual([]);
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

test("on a flat tablet a duel stays with its duellists", async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 1180, height: 820 }, reducedMotion: "no-preference" });
  await page.addInitScript('localStorage.setItem("flat", "on")');
  const together = ["0 red", "0 red", "0 red"];
  const board = await new Board(page).open(`${scene({ pink: together, brown: together, black: together }, "theft")}pink gnome robs black gnome calling red\n`);
  await page.locator(".desk").evaluate((desk) => {
    window.hosts = new Set();
    new MutationObserver(() => desk.querySelector(".duel") && window.hosts.add(desk.dataset.team)).observe(desk, { attributes: true, childList: true, subtree: true });
  });
  await board.press("Call blue");
  await expect(board.root).toHaveAttribute("data-acting", "brown");
  expect(await page.evaluate(() => [...window.hosts])).toEqual(["black"]);
});

test("defend for me says that it lasts, stays on the board through a reload, and is turned off there", async ({ page, newDevice }) => {
  const [, brown] = await twoFriends(page, await newDevice(), CALL);
  const shield = brown.button("Defend for me, all game");
  await expect(shield).toBeHidden();
  await brown.turnSwitch("Defend for me, all game");
  await expect(brown.events).toContainText("Brown calls");
  await brown.rest();
  await brown.page.reload();
  await hydrated(brown.page);
  await brown.press("Defend for me, all game");
  await expect(shield).toBeHidden();
  await expect.poll(async () => (await brown.view()).orders[0].defend).toBe(false);
});

test("no theft this round goes with Done, is in view while it is in force, and lasts for that round alone", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  const order = brown.button("No theft this round");
  await brown.turnSwitch("No theft this round");
  await brown.enter("brown passes");
  await expect(order).toBeVisible();
  for (const step of ["pink passes", "pink passes"]) await pink.enter(step);
  for (const [board, step] of [[brown, "brown passes"], [pink, "pink passes"]]) await board.enter(step);
  await expect.poll(async () => (await pink.view()).position.round).toBe(2);
  expect(stepsOf(await pink.record()).filter((step) => step === "brown passes")).toHaveLength(3);
  await expect(order).toBeHidden();
});
