// Moves that the server has not had yet, and what the page says while it cannot be reached.
import { Board } from "./support/board.js";
import { LOST_REQUEST, expect, hydrated, test, visit } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { holdBack, tapSockets } from "./support/network.js";
import { GIFT, SUPPLY, sample, stepsOf } from "./support/records.js";

const SECOND = "pink lutin gives ogre red";
const played = async (board) => stepsOf(await board.record()).slice(stepsOf(SUPPLY).length);
const give = (board, giver, colour, taker) => board.hand.carry(board.mana(giver, colour), board.card(taker));

test.beforeEach(({ consoleErrors }) => consoleErrors.allow(LOST_REQUEST));

test("a gift made offline is marked, outlives the page, and is sent once", async ({ page, context }) => {
  const board = await new Board(page).open(SUPPLY);
  const address = page.url();
  await context.setOffline(true);
  await board.enter(GIFT);
  await expect(page.locator("[data-connection]")).toHaveText(/You are offline\..*1 move is not sent yet\./);
  await page.goto("about:blank");
  await context.setOffline(false);
  await visit(page, address);
  await board.expectFiole("pink lutin", "red blue yellow");
  await board.rest();
  expect(await played(board)).toEqual([GIFT]);
  await expect(page.locator("[data-connection]")).toBeHidden();
});

test("undo drops an unsent gift on the spot", async ({ page, context }) => {
  const board = await new Board(page).open(SUPPLY);
  await context.setOffline(true);
  await board.enter(GIFT);
  await give(board, "pink lutin", "red", "pink ogre");
  await expect(page.getByText("2 moves are not sent yet.")).toBeVisible();
  await board.button("Undo").click();
  await board.expectFiole("pink ogre", "blue yellow");
  await context.setOffline(false);
  await board.rest();
  expect(await played(board)).toEqual([GIFT]);
});

test("an undo made offline shows at once, and takes back one step", async ({ page, context }) => {
  const board = await new Board(page).open(SUPPLY);
  for (const step of [GIFT, SECOND]) await board.enter(step);
  await board.rest();
  await context.setOffline(true);
  await board.button("Undo").click();
  await board.expectFiole("pink ogre", "blue yellow");
  await expect(page.getByText("1 move is not sent yet.")).toBeVisible();
  await context.setOffline(false);
  await board.rest();
  expect(await played(board)).toEqual([GIFT]);
});

test("a slow move is marked, though nothing has failed", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  const release = await holdBack(page, "**/api/play");
  await board.enter(GIFT);
  await expect(page.locator("[data-connection]")).toHaveText("1 move is not sent yet.");
  release();
  await expect(page.locator("[data-connection]")).toBeHidden();
});

test("a database that cannot save is said without a break, until it can", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/503/);
  const board = await new Board(page).open(SUPPLY);
  let refusals = 0;
  await page.route("**/api/play", (route) => (refusals++, route.fulfill({ status: 503, json: { code: "database", message: "" } })));
  await board.enter(GIFT);
  const banner = await page.getByText("The server cannot save").elementHandle();
  await expect.poll(() => refusals).toBeGreaterThan(3);
  expect(await banner.evaluate((it) => it.isConnected), "the first banner is still there").toBe(true);
  await page.unroute("**/api/play");
  await board.expectStored(GIFT);
  await expect(page.getByText("The server cannot save")).toBeHidden();
});

test("a refusal for want of the network goes when the network is back", async ({ page, context }) => {
  const board = new Board(page);
  await visit(page, "/");
  await context.setOffline(true);
  const probed = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/ready"));
  await board.press("Play against a bot");
  await expect(page.getByText("The server did not answer.")).toBeVisible();
  await probed;
  await context.setOffline(false);
  await expect(page.getByText("The server did not answer.")).toBeHidden();

  await board.open(SUPPLY);
  await context.setOffline(true);
  await board.press("Hint");
  await expect(board.prompt).toContainText("The server did not answer.");
  await expect(page.getByText("You are offline.")).toBeVisible();
  await context.setOffline(false);
  // Sooner than any message goes by itself.
  await expect(board.prompt).toContainText("Pink: the pale figures", { timeout: 8000 });
});

test("a table of one team is refused until another is added", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/");
  await board.press("Play on this device");
  await page.getByRole("button", { name: "Empty this seat" }).last().click();
  await board.press("Start");
  await expect(page.getByText("A game needs 2 to 4 teams")).toBeVisible();
  await board.press("Add Black");
  await expect(page.getByText("A game needs 2 to 4 teams")).toBeHidden();
});

test("a review that failed is asked for again", async ({ page }) => {
  const board = await new Board(page).open(sample("whole-game"));
  await page.route("**/api/review", (route) => route.abort(), { times: 1 });
  await visit(page, `/g/${board.id}/replay`);
  await expect(page.locator(".side [data-review]")).toBeVisible();
});

test("the page keeps polling when the clock is put back", async ({ page, newDevice }) => {
  const guest = await newDevice();
  await guest.routeWebSocket(/live$/, (socket) => socket.close());
  const [pink, brown] = await twoFriends(page, guest, SUPPLY);
  await guest.clock.setSystemTime(Date.now() - 3_600_000);
  await pink.enter(GIFT);
  await brown.expectFiole("pink lutin", "red blue yellow");
});

test.describe("with little patience", () => {
  test.use({ serverEnv: { FAIRY_RACE_PATIENCE: "1" } });

  test("a page that is cut off does not offer to replace a friend", async ({ page, newDevice }) => {
    const guest = await newDevice();
    const line = await tapSockets(guest);
    await twoFriends(page, guest, SUPPLY);
    await expect(guest.getByText("No move for a while.")).toBeVisible();
    line.hears = () => undefined;
    await guest.context().setOffline(true);
    await expect(guest.getByText("You are offline.")).toBeVisible();
    await expect(guest.getByText("No move for a while.")).toBeHidden();
  });

  test("a step lost with its seat is told, until the seat is taken back", async ({ page, newDevice, consoleErrors }) => {
    consoleErrors.allow(/403.*api\/play/);
    const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
    const release = await holdBack(page, "**/api/play");
    await pink.enter(GIFT);
    await brown.press("Free the seat");
    await expect(pink.prompt).toHaveText("You do not play this team any more.");
    release();
    await pink.press("Take my seat back");
    await expect(pink.prompt).toContainText("Your turn", { timeout: 8000 });
    await page.reload();
    await hydrated(page);
    expect(await played(pink)).toEqual([]);
  });
});
