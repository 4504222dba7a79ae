// The end of a game, and the reasons to come back.
import { Board } from "./support/board.js";
import { LOST_REQUEST, expect, test, visit } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { finish } from "./support/race.js";
import { sample } from "./support/records.js";
import { THREE_WAY_TIE } from "./support/screens.js";

/** Pink wins both. */
const ALONE = `${sample("whole-game", 2)}brown passes`;
const WON = sample("whole-game");

for (const [name, record, reason] of [
  ["alone", ALONE, "Only Pink brought two runners home."],
  ["three home", sample("tie-third-runner"), "Only White brought all three runners home."],
  ["third runner", THREE_WAY_TIE.replace("start black gnome", "start brown ogre: 1\nstart black gnome"), "Like Pink and Black, Brown has two runners home. But Brown’s third got furthest."],
  ["first home", sample("tie-first-home"), /is level with \w+ to the last runner, but crossed the line first/],
  ["three level", THREE_WAY_TIE, "Pink is level with Brown and Black to the last runner, but crossed the line first."],
]) {
  test(`the end says why the winner won: ${name}`, async ({ page }) => {
    const board = await new Board(page).open(record);
    await expect(page.locator(".reason")).toContainText(reason);
    await expect(board.events).toContainText(reason);
  });
}

test("the podium has every place, and a loser gets a kind word but no trophy and no confetti", async ({ page }) => {
  const board = await new Board(page).open(THREE_WAY_TIE, { pink: "adept", black: "adept", white: "adept" });
  const prizes = board.root.locator('.confetti, [href="#trophy"]');
  await expect(page.locator(".podium li")).toHaveText([/^1Basil2 home/, /^2You2 home/, /^2Otto2 home/, /^4Suki0 home/]);
  await expect(page.locator(".reason")).toContainText("So close!");
  await expect(prizes).toHaveCount(0);
  await board.open(WON, { brown: "adept" });
  await expect(prizes).toHaveCount(2);
  await expect(page.locator(".facts li")).toHaveCount(3);
});

test("the end speaks to whoever is looking, and takes their name, for the podium and for later", async ({ page }) => {
  const board = await new Board(page).open(WON, { brown: "apprentice" });
  await expect(page.locator(".facts li")).toHaveText([/^You|pink/, /^You|pink/, /^You|pink/]);
  await expect(page.locator(".ending")).not.toContainText("Pink");
  await page.getByPlaceholder("Your name, for the podium").fill("Zoé");
  await visit(page, page.url());
  await expect(page.getByPlaceholder("Your name, for the podium")).toHaveValue("Zoé");
  await board.press("Save");
  await expect(page.locator(".podium li").first()).toContainText("Zoé");
  await expect(page.locator(".naming")).toBeHidden();
  await visit(page, "/");
  await board.press("Play against a bot");
  await expect((await board.arrive()).lane("pink")).toContainText("Zoé");
});

test("a whole race against a level is counted once, and one played on from a record is not", async ({ page }) => {
  const board = await new Board(page).open(WON, { brown: "apprentice" });
  await expect(page.locator("[data-result]")).toHaveText("You win!");
  await board.open("fairy-race 1\ndungeon: red blue yellow\nteams: pink brown\n", { brown: "apprentice" });
  const score = (await finish([board], 0)).winner === "pink" ? "1 won, 0 lost" : "0 won, 1 lost";
  await expect(page.locator("[data-record]")).toHaveText(`Against the apprentice: ${score}`);
  await page.reload();
  await expect(page.locator("[data-record]")).toHaveText(`Against the apprentice: ${score}`);
  await visit(page, "/me");
  await expect(page.locator("tr[data-level=apprentice] td")).toHaveText(score.startsWith("1") ? ["1", "0", "0"] : ["0", "0", "1"]);
});

test("a win offers the next level, and a loss does not", async ({ page }) => {
  const board = await new Board(page).open(WON, { pink: "apprentice" });
  await expect(page.locator("[data-result]")).toContainText("wins!");
  await expect(board.button("Try the adept!")).toBeHidden();
  await board.open(WON, { brown: "apprentice" });
  await board.press("Try the adept!");
  await expect(page.locator(".team .name:visible")).toHaveText("Mira");
  await visit(page, "/");
  await expect(board.level).toHaveValue("adept");
});

test("the score runs across rematches", async ({ page }) => {
  const board = await new Board(page).open(THREE_WAY_TIE, { brown: "adept", black: "adept", white: "adept" });
  await expect(page.locator("[data-series]")).toBeHidden();
  const first = page.url();
  await board.press("Rematch");
  await page.waitForURL((url) => url.href !== first);
  const { winner } = await finish([await board.arrive()], 0);
  const scores = Object.entries({ pink: "You", brown: "Mira", black: "Otto", white: "Suki" }).map(([team, name]) => `${name} ${(team === "pink") + (team === winner)}`);
  await expect(page.locator("[data-series]")).toHaveText(`Games won: ${scores.join(" · ")}`);
});

test("a daily puzzle earns a tick, and days running a streak, which a missed day ends", async ({ page }) => {
  const board = new Board(page);
  const tile = page.getByRole("link", { name: /Today’s puzzle/ });
  const homeOn = async (day) => (await page.clock.setFixedTime(`${day}T12:00:00Z`), visit(page, "/"));
  for (const day of ["2026-03-01", "2026-03-02"]) {
    await homeOn(day);
    await expect(tile).toHaveAccessibleName("Today’s puzzle");
    await visit(page, `/puzzle/${day}`);
    await board.solvePuzzle();
  }
  await homeOn("2026-03-02");
  await expect(tile).toHaveAccessibleName("Today’s puzzle solved 2 days running!");
  await homeOn("2026-03-03");
  await expect(tile).toHaveAccessibleName("Today’s puzzle 2 days running!");
  await homeOn("2026-03-04");
  await expect(tile).toHaveAccessibleName("Today’s puzzle");
});

test("the end still shows a last move that is not sent yet, and a friend's reaction", async ({ page, context, newDevice, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  const [pink, brown] = await twoFriends(await newDevice(), page, sample("whole-game", 2));
  await context.setOffline(true);
  await brown.enter("brown passes");
  await expect(page.locator(".ending [data-connection]")).toContainText("1 move is not sent yet.");
  await context.setOffline(false);
  await expect(pink.page.locator("[data-result]")).toHaveText("You win!");
  await expect(page.locator(".ending [data-connection]")).toBeHidden();
  await brown.press("React");
  await brown.press("Well played!");
  await expect(pink.page.locator(".ending .reaction")).toHaveText("Brown: Well played!");
});
