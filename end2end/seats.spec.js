// A seat belongs to a person: leaving it, losing it, moving it, and keeping it for the rematch.
import { Board } from "./support/board.js";
import { call, createGame, expect, hydrated, test, visit } from "./support/fixtures.js";
import { join, openPlayers, twoFriends } from "./support/friends.js";
import { GIFT, SUPPLY, sample } from "./support/records.js";

const expectMine = (board, teams) => expect.poll(async () => (await board.view()).mine).toEqual(teams);

test("leaving asks first, and someone who gives their seat away can no longer play", async ({ page, newDevice }) => {
  await page.clock.install();
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  await openPlayers(pink);
  await pink.doubleTap(pink.button("Leave"));
  await pink.press("Cancel");
  await expectMine(pink, ["pink"]);
  for (const name of ["Leave", "Give my seat away"]) await pink.press(name);
  await expect(brown.page.getByText("Nobody plays Pink yet.")).toBeVisible();
  await expect(pink.root).not.toHaveAttribute("data-acting");
});

test("someone who gives up to a bot is reminded, can close that for good, and can come back", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  const [address, banner] = [page.url(), page.locator("[data-former-seat]")];
  await openPlayers(pink);
  for (const name of ["Leave", "Let a bot play on", "Just watch"]) await pink.press(name);
  await expect(brown.prompt).toContainText("Your turn");
  await banner.getByRole("button", { name: "Close" }).click();
  await visit(page, "/");
  await expect(page.locator("a.summary")).toContainText("You can take your seat back (Pink)");
  await visit(page, address);
  await expect(banner).toBeHidden();
  await openPlayers(pink);
  await pink.press("Take my seat back");
  await expectMine(pink, ["pink"]);
});

test("a refusal at the table ends with the next step", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(/ERR_FAILED/);
  const pink = await new Board(page).open(SUPPLY, { brown: "invite" });
  await pink.press("To the board");
  const guest = new Board(await newDevice());
  await visit(guest.page, page.url());
  await guest.page.route("**/api/join", (route) => route.abort());
  await guest.press("Join as Brown");
  await expect(guest.sheet).toContainText("The server did not answer.");
  await pink.enter(GIFT);
  await expect(guest.sheet).not.toContainText("The server did not answer.");
});

test("Enter submits a name, for joining and for changing it, unless nothing in it shows", async ({ page, newDevice }) => {
  const pink = await new Board(page).open(SUPPLY, { brown: "invite" });
  const brown = new Board(await newDevice());
  await visit(brown.page, page.url());
  const type = (name) => brown.page.getByLabel("Name").fill(name).then(() => brown.page.keyboard.press("Enter"));
  await type("Léa");
  await expect(pink.panel("brown")).toContainText("Léa");
  await expect(pink.events).toContainText("Léa takes Brown’s seat.");
  await openPlayers(brown);
  await brown.press("Name");
  await type("\u2800\u00ad");
  await expect(brown.sheet).toContainText("invisible marks");
  await type("Léo");
  await expect(pink.panel("brown")).toContainText("Léo");
  for (const name of ["Name", "Clear the name"]) await brown.press(name);
  await expect(page.locator("main")).not.toContainText("Léo");
});

test.describe("with little patience", () => {
  test.use({ serverEnv: { FAIRY_RACE_PATIENCE: "4" } });

  test("a player is warned, a bot stands in when they walk away, and gives the seat back", async ({ page, newDevice }) => {
    const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
    const address = page.url();
    await expect(page.getByText("Still there?")).toBeVisible();
    await page.goto("about:blank");
    await expect(brown.panel("pink")).toContainText("away");
    await brown.press("Seat a bot");
    await expect(brown.prompt).toContainText("Your turn");

    await visit(page, address);
    await expect(page.getByText("A bot is playing for you (Pink).")).toBeVisible();
    await pink.press("Take my seat back");
    await expectMine(pink, ["pink"]);
  });

  test("the only person at a hosted table is warned, and the host's bot keeps their seat", async ({ page, newDevice }) => {
    const [host, { id }] = [new Board(page), await createGame(page, { pink: "invite", brown: "adept" }, { record: SUPPLY })];
    const child = await join(await newDevice(), id, "Pink");
    await visit(page, `/g/${id}`);
    await expect(child.page.getByText("Still there?")).toBeVisible();
    await host.press("Seat a bot");
    await child.page.locator("[data-former-seat]").getByRole("button", { name: "Take my seat back" }).waitFor({ state: "attached" });
    expect((await child.view()).lost).toEqual(["pink"]);
  });
});

test("a private link is alone in its sheet, names its seat, outlasts a reload, and tells the old device", async ({ page, newDevice }) => {
  const [first, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  await openPlayers(first);
  await first.press("Move my seat to another device");
  await expect(first.sheet.locator("[data-link]")).toHaveText(/#seat=\w+$/);
  const second = new Board(await newDevice());
  await visit(second.page, `${await first.sheet.locator("[data-link]").textContent()}.`);
  await expect(second.page).toHaveURL(page.url());
  await second.page.reload();
  await expect(second.sheet).toContainText("With this link, you play Pink on this device.");
  await expectMine(first, ["pink"]);
  await second.press("Bring my seat to this device");
  await second.enter("pink gnome gives lutin blue");
  await brown.expectFiole("pink lutin", "red blue yellow");
  await expect(page.getByText("Your seat (Pink) is now on another device.")).toBeVisible();
  await expect(first.sheet).toBeHidden();
});

test("a link that went to the wrong chat is ended by a new one", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(/403.*linked-seats/);
  const board = await new Board(page).open(SUPPLY, { brown: "adept" });
  await openPlayers(board);
  await board.press("Move my seat to another device");
  const link = board.sheet.locator("[data-seat-link] [data-link]");
  const leaked = await link.textContent();
  await board.press("Make a new link");
  await expect(board.sheet).toContainText("The earlier ones no longer work.");
  await expect(link).not.toHaveText(leaked);
  const stranger = await newDevice();
  await visit(stranger, leaked);
  await expect(stranger.getByText("This private link no longer works.").first()).toBeVisible();
});

test("after a turn in a slow game, the next game that waits is offered", async ({ page, newDevice }) => {
  const friend = await newDevice();
  const ids = [];
  for (const name of ["Léa", "Tom"]) {
    ids.push((await createGame(page, { pink: "here", brown: "invite" }, { record: SUPPLY, pace: "slow" })).id);
    await call(friend, "join", { id: ids.at(-1), team: "brown", name });
  }
  await visit(page, "/");
  await expect(page.locator("a.summary").first()).toContainText(/Your turn · Round 1 · 7[12] h left/);
  await visit(page, `/g/${ids[0]}`);
  await new Board(page).enter("pink passes");
  await expect(page.locator("[data-next-game]")).toContainText("It is your turn in another game: Pink and Tom.");
  await page.getByRole("link", { name: "Next game" }).click();
  await expect(page).toHaveURL(new RegExp(ids[1]));
});

test("of two seats on one device, the player picks the one that moves", async ({ page, newDevice }) => {
  const tablet = await new Board(page, { names: ["Zoé", "Tom"] }).open(SUPPLY);
  await openPlayers(tablet);
  for (const name of ["Move my seat to another device", "Tom (Brown)"]) await tablet.press(name);
  const phone = new Board(await newDevice());
  await visit(phone.page, await page.locator("[data-seat-link] [data-link]").textContent());
  await expect(phone.sheet).toContainText("you play Tom (Brown) on");
  await phone.press("Bring my seat to this device");
  await expectMine(tablet, ["pink"]);
});

test("a rematch says who asked for it, and who has not come yet", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), sample("whole-game", 2));
  await brown.playOne();
  await pink.press("Rematch");
  await expect(brown.page.locator(".ending")).toContainText("Pink wants a rematch!");
  const waiting = page.getByText("Pink asked for this rematch. Not here yet: Brown.");
  await expect(waiting).toBeVisible();
  await brown.press("Join the rematch");
  await expect(waiting).toBeHidden();
});

test("a friend who asks for the rematch first does not lock the button under my finger", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), sample("whole-game", 2));
  await brown.playOne();
  await expect(brown.button("Rematch")).toBeVisible();
  await brown.rest();
  await brown.page.locator(".onward").evaluate((buttons) => {
    window.locks = 0;
    new MutationObserver(() => window.locks++).observe(buttons, { subtree: true, attributeFilter: ["aria-disabled"] });
  });
  await pink.press("Rematch");
  await expect(brown.button("Join the rematch")).toBeVisible();
  expect(await brown.page.evaluate(() => window.locks)).toBe(0);
});

test("a player whose seat a bot held at the end joins the rematch in that seat", async ({ page, newDevice }) => {
  const [, brown] = await twoFriends(page, await newDevice(), sample("whole-game", 2));
  const old = brown.id;
  await call(brown.page, "free", { id: old, team: "brown", bot: "adept" });
  await brown.press("Rematch");
  await brown.page.waitForURL((url) => !url.pathname.includes(old));
  await expectMine(brown, ["brown"]);
});

test("a page asked for without its cookie costs a browser none of its games", async ({ page, context }) => {
  await visit(page, "/");
  const { id } = await createGame(page, { pink: "here", brown: "here" });
  const cookies = await context.cookies();
  // The request goes out with no cookie, and the browser takes the one in its answer.
  await page.route("**/rules", async (route) => {
    const answer = await fetch(route.request().url(), { headers: { "user-agent": route.request().headers()["user-agent"] } });
    await route.fulfill({ headers: { "set-cookie": answer.headers.get("set-cookie"), "content-type": "text/html" }, body: "" });
  });
  await page.goto("/rules");
  expect(await context.cookies()).not.toEqual(cookies);
  await page.goto(`/g/${id}`);
  await hydrated(page);
  await new Board(page).enter("pink passes");
  await new Board(page).expectStored("pink passes");
});
