// Joining by a code, and making tables for others.
import { Board } from "./support/board.js";
import { call, createGame, expect, test, visit } from "./support/fixtures.js";

test.use({ serverEnv: { FAIRY_RACE_PUBLIC_URL: "http://play.test" } });

async function type(page, text) {
  await page.getByLabel("A game’s code or link").fill(text);
  await page.keyboard.press("Enter");
}

test("a host shows a code and a large QR code, a child types it, and the host seats a bot and keeps order", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(/404.*\/j\?code=/);
  await page.setViewportSize({ width: 1920, height: 1080 });
  const [host, child] = [new Board(page), new Board(await newDevice())];
  const { id } = await createGame(page, { pink: "invite", brown: "invite", black: "invite" });
  await visit(page, `/g/${id}`);
  await expect(host.sheet).toContainText("You are the host.");
  expect((await page.locator(".qr").boundingBox()).width).toBeGreaterThan(500);

  await visit(child.page, "/");
  await type(child.page, "oops");
  await expect(child.page.getByText("No game with an open seat has this code.")).toBeVisible();
  await type(child.page, (await page.locator("[data-code]").textContent()).toLowerCase());
  await child.arrive();
  await child.page.getByLabel("Name").fill("Rude");
  await child.press("Join as Pink");

  const seat = (team) => page.locator(`[data-seat=${team}]`);
  await seat("black").getByRole("button", { name: "Seat a bot" }).click();
  await expect(seat("black")).toContainText("Adept");
  await host.press("Play here");
  await expect(seat("brown")).toContainText("You will no longer be the host");
  await host.press("Cancel");
  await host.press("Clear the name");
  await expect(seat("pink")).not.toContainText("Rude");
  await host.press("Remove");
  await seat("pink").getByRole("button", { name: "Free the seat" }).click();
  await child.press("Just watch");
  await expect(child.page.getByText("The host has taken you off this table (Pink).")).toBeVisible();
});

test("a link pasted on the home page leads to its game, and a private one's key reaches no server", async ({ page, newDevice }) => {
  const { id } = await createGame(page, { pink: "here", brown: "invite" });
  const { link } = await call(page, "seat-link", { id });
  const phone = new Board(await newDevice());
  const asked = [];
  phone.page.on("request", (request) => asked.push(request.url().split("#")[0]));
  await visit(phone.page, "/");
  await type(phone.page, `Here: ${link} !`);
  await expect(phone.sheet).toContainText("you play Pink on this device");
  expect(asked.join()).not.toContain(link.split("=")[1]);
});
