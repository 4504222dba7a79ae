// Read aloud: what is said, by which voice, and when it stops.
import { openStage } from "./support/adventure.js";
import { Board } from "./support/board.js";
import { asVeteran, expect, hydrated, test, visit } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { firstVisit, test as offlineTest } from "./support/offline.js";
import { CALL, GIFTS, SUPPLY, sample } from "./support/records.js";
import { LOCAL_VOICES, REMOTE_VOICES, Speech } from "./support/speech.js";

/** @type {(page: import("@playwright/test").Page, hidden: boolean) => Promise<void>} */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

test("it is off and unfetched at first, is remembered, stops with its switch, and ends with “Forget me”", async ({ page }) => {
  const speech = await new Speech(page).install();
  const scripts = [];
  page.on("request", (request) => request.url().includes("read-aloud") && scripts.push(request.url()));
  const board = await new Board(page).open(GIFTS);
  await board.rest();
  expect(scripts).toEqual([]);
  expect(await speech.said()).toEqual([]);

  await board.turnSwitch("Read aloud");
  await speech.expectReading(board.prompt);
  await page.reload();
  await hydrated(page);
  await speech.expectReading(board.prompt);
  await board.turnSwitch("Read aloud");
  await speech.expectSilence();
  await board.turnSwitch("Read aloud");
  await speech.expectReading(board.prompt);

  await visit(page, "/me");
  for (const name of ["Forget me", "Erase it all"]) await board.press(name);
  await expect(page.getByText(board.words.home.forgotten)).toBeVisible();
  await visit(page, "/learn");
  await board.press("Menu");
  await expect(page.getByRole("switch", { name: "Read aloud" })).not.toBeChecked();
});

test("a newer message cuts an older one off, and an unchanged one is not said again", async ({ page }) => {
  const speech = await new Speech(await asVeteran(page)).install({ isOn: true });
  const board = await new Board(page).open(GIFTS);
  await speech.expectReading(board.prompt);
  const before = await board.prompt.textContent();
  await board.mana("pink ogre", "red").click();
  await expect(board.prompt).not.toHaveText(before);
  await speech.expectReading(board.prompt);

  await speech.finishLine();
  const said = await speech.said();
  // Late voices have the screen read afresh, there and then.
  await speech.loadVoices(LOCAL_VOICES);
  expect(await speech.said()).toEqual(said);
});

test("how a theft ended is said to its end, though the game has gone on, unless the player acts", async ({ newDevice }) => {
  const page = await newDevice({ reducedMotion: "no-preference" });
  const speech = await new Speech(await asVeteran(page)).install({ isOn: true });
  const board = await new Board(page).open(CALL);
  const outcome = [expect.stringMatching(/^(The bag shows|Nobody called)/)];
  await board.press("Call blue");
  await expect.poll(() => speech.queue()).toEqual(outcome);
  await expect(board.root).toHaveAttribute("data-busy", "false");
  await expect(board.prompt).not.toHaveText((await speech.queue())[0]);
  // Late voices have the screen read afresh, there and then.
  await speech.loadVoices(LOCAL_VOICES);
  expect(await speech.queue()).toEqual(outcome);
  await page.keyboard.press("Shift");
  await speech.expectReading(board.prompt);
});

test("a task is not begun again when the turn that it planned comes", async ({ page, newDevice }) => {
  const guest = await asVeteran(await newDevice());
  const speech = await new Speech(guest).install({ isOn: true });
  const [pink, brown] = await twoFriends(page, guest, SUPPLY);
  await expect(async () => {
    if (!(await speech.queue())[0]?.startsWith("Plan your turn")) await speech.finishLine();
    expect((await speech.queue())[0]).toMatch(/^Plan your turn/);
  }).toPass();
  const said = await speech.said();
  await pink.enter("pink passes");
  await expect(brown.prompt).toContainText("Your turn:");
  await speech.loadVoices(LOCAL_VOICES);
  await speech.finishLine();
  expect(await speech.said()).toEqual(said);
});

test("a rival's line and the message are both heard, one after the other", async ({ page }) => {
  const speech = await new Speech(page).install({ isOn: true });
  const board = await openStage(new Board(page), 1);
  await speech.expectReading(page.locator("[data-line]"));
  await speech.finishLine();
  await speech.expectReading(board.prompt);
});

test("a lesson is read from its title to its praise, by a voice of the device in the page's language", async ({ newDevice }) => {
  for (const [locale, voice] of [["fr-FR", "local fr_CA"], ["en-GB", "local en-GB"]]) {
    const page = await newDevice({ locale });
    const speech = await new Speech(page).install({ isOn: true });
    const board = new Board(page, { language: locale.slice(0, 2) });
    await visit(page, "/learn");
    await speech.expectReading(page.locator(".task"));
    await speech.finishLine();
    await speech.expectReading(board.prompt);
    for (const step of ["pink gnome advances", "pink ogre advances"]) await board.enter(step);
    await expect(board.button(board.words.learn.race)).toBeVisible();
    await speech.expectReading(board.prompt);
    expect(new Set((await speech.said()).map((line) => line.voice))).toEqual(new Set([voice]));
  }
});

test("the winner is named, without the marks that set a name's direction", async ({ page }) => {
  const speech = await new Speech(page).install({ isOn: true });
  await new Board(page, { names: ["נועה", "נועם"] }).open(sample("whole-game"));
  const title = await page.locator("[data-result]").textContent();
  expect(title).toContain("\u2068");
  await expect.poll(() => speech.queue()).toEqual([title.replace(/[\u2068\u2069]/g, "")]);
});

test("with remote voices alone it says so and stays silent, until a voice of the device has loaded", async ({ page }) => {
  const speech = await new Speech(page).install({ voices: REMOTE_VOICES });
  const board = await new Board(page).open(GIFTS);
  await board.press("Menu");
  await board.rest();
  await page.getByRole("switch", { name: "Read aloud" }).click();
  const note = page.getByText(board.words.menu.no_voice);
  await expect(note).toBeVisible();
  expect(await speech.said()).toEqual([]);

  await speech.loadVoices(LOCAL_VOICES);
  await expect(note).toBeHidden();
  await speech.expectReading(board.prompt);
});

test("a browser with no speech at all says that it has no voice", async ({ page }) => {
  await page.addInitScript('delete window.speechSynthesis; localStorage.setItem("read-aloud", "on")');
  const board = await new Board(page).open(GIFTS);
  await board.press("Menu");
  await expect(page.getByText(board.words.menu.no_voice)).toBeVisible();
});

for (const refusal of ["error", "silence"]) {
  test(`a line that is met with ${refusal} before the first tap is said at that tap`, async ({ page }) => {
    const speech = await new Speech(await asVeteran(page)).install({ isOn: true, refusal });
    const board = await new Board(page).open(GIFTS);
    await page.waitForFunction(() => speechSynthesis.refused > 0);
    expect(await speech.said()).toEqual([]);
    await board.prompt.click();
    await speech.expectReading(board.prompt);
  });
}

test("a page that is hidden or left falls silent, and on its return follows the switch of another tab", async ({ page }) => {
  const speech = await new Speech(page).install({ isOn: true });
  await visit(page, "/learn");
  await speech.expectReading(page.locator(".task"));
  await setHidden(page, true);
  expect(await speech.queue()).toEqual([]);
  await setHidden(page, false);
  await speech.expectReading(new Board(page).prompt);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(await speech.queue()).toEqual([]);

  await page.evaluate(() => localStorage.clear());
  await setHidden(page, false);
  await expect(page.locator("html")).toHaveAttribute("data-read-aloud", "false");
});

offlineTest("it can first be switched on with no network", async ({ page, server }) => {
  const speech = await new Speech(page).install();
  await firstVisit(page);
  await server.kill();
  await visit(page, "/learn");
  await new Board(page).turnSwitch("Read aloud");
  await speech.expectReading(page.locator(".task"));
});
