import { createGame, expect, test, visit } from "./support/fixtures.js";

const LIMIT = 365_000;

for (const locale of ["en-GB", "fr-FR"]) {
  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: "allow" });

    test("a first visit to a game page needs 365 KB at most", async ({ page, context }) => {
      const game = await createGame(page, { pink: "here", brown: "invite", black: "here", white: "here" });
      const devtools = await context.newCDPSession(page);
      const urls = new Map();
      const files = [];
      devtools.on("Network.requestWillBeSent", ({ requestId, request }) => urls.set(requestId, request.url));
      devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
        files.push({ url: urls.get(requestId), bytes: encodedDataLength });
      });
      await devtools.send("Network.enable");

      await visit(page, `/g/${game.id}`);
      await page.waitForLoadState("networkidle");

      const total = files.reduce((sum, file) => sum + file.bytes, 0);
      for (const { url, bytes } of files) console.log(String(bytes).padStart(8), url.slice(0, 100));
      console.log(String(total).padStart(8), `bytes received, headers included, of ${LIMIT} allowed`);
      expect(files.find(({ url }) => url.endsWith(".wasm"))?.bytes, "the WASM was counted").toBeGreaterThan(0);
      expect(total).toBeLessThanOrEqual(LIMIT);
    });
  });
}
