// What a browser kept under each release, opened by this one. scripts/browser-fixture.js made each.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Board } from "./support/board.js";
import { call, expect, visit } from "./support/fixtures.js";
import { firstVisit, test } from "./support/offline.js";
import { stepsOf } from "./support/records.js";

const FIXTURES = fileURLToPath(new URL("../tests/fixtures", import.meta.url));
const releases = readdirSync(FIXTURES, { recursive: true }).filter((path) => path.endsWith("browser.json")).map(dirname);

for (const release of releases) {
  const { expected, storage } = JSON.parse(readFileSync(join(FIXTURES, release, "browser.json"), "utf8"));

  test.describe(`a browser from release ${release}`, () => {
    test.use({
      database: join(FIXTURES, release, "browser.db"),
      timezoneId: "UTC",
      // Its server had another port, and its cookie would run out a year after it was made.
      storageState: ({ baseURL }, use) =>
        use({
          cookies: storage.cookies.map((cookie) => ({ ...cookie, expires: -1 })),
          origins: storage.origins.map((kept) => ({ ...kept, origin: baseURL })),
        }),
    });

    test("sends the games that it played with no network, and their addresses lead to them", async ({ page }) => {
      const board = new Board(page);
      const listed = await call(page, "games", {});
      await firstVisit(page);
      for (const { id, steps } of [...expected.unsent, expected.uploaded]) {
        await visit(page, `/g/${id}`);
        await expect.poll(async () => stepsOf(await board.record())).toEqual(steps);
      }
      await visit(page, `/g/${expected.unsent[0].id}`);
      expect(board.id, "a game that the server had keeps its address").toBe(expected.unsent[0].id);
      expect(await call(page, "games", {}), "only the game that was begun with no network is new").toHaveLength(listed.length + 1);
    });

    test("sends the step in its outbox, once", async ({ page }) => {
      const board = new Board(page);
      await visit(page, `/g/${expected.outbox.id}`);
      await board.expectStored(expected.outbox.step);
      await board.rest();
      expect(stepsOf(await board.record()).slice(6)).toEqual([expected.outbox.step]);
    });

    test("keeps its score, its puzzle, its lesson, its level and its box", async ({ page }) => {
      await page.clock.setFixedTime(`${expected.day}T12:00:00Z`);
      // The worker reloads the page once, as it takes over the games that were kept.
      await firstVisit(page);
      await expect(page.getByRole("link", { name: "Today’s puzzle solved" })).toBeVisible();
      const board = new Board(page);
      await expect(board.level).toHaveValue("archmage");
      await expect(page.getByRole("button", { name: "(4 corridors) · No theft on the start line" })).toBeVisible();

      await visit(page, "/me");
      const counts = page.locator("tr[data-level=apprentice] td");
      const score = async () => {
        const all = (await counts.allTextContents()).map(Number);
        return `${all.slice(0, -1).reduce((sum, wins) => sum + wins)} won, ${all.at(-1)} lost`;
      };
      await expect.poll(score).toBe(expected.score);
      await visit(page, "/learn");
      await board.press("All the lessons");
      await expect(board.sheet.locator("a:has(.done)")).toHaveText([/Pay for a corridor/, /Give a mana/, /Give from afar/]);
    });
  });
}
