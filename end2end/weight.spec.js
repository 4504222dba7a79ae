import { createGame, expect, test, visit } from "./support/fixtures.js";
import { CROWD } from "./support/screens.js";
import { LOCALES } from "./support/words.js";

const LIMIT = 390_000;

for (const locale of Object.values(LOCALES)) {
  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: "allow" });

    test("a first visit to a game page needs 390 KB at most before it takes input", async ({ page, context }) => {
      const game = await createGame(page, { pink: "here", brown: "invite", black: "here", white: "here" }, { record: CROWD });
      const devtools = await context.newCDPSession(page);
      const files = new Map();
      let takesInput = false;
      // One session hears the page's requests and its signal, in the order in which the page made them.
      devtools.on("Runtime.bindingCalled", () => (takesInput = true));
      devtools.on("Network.requestWillBeSent", ({ requestId, request }) => takesInput || files.set(requestId, { url: request.url }));
      devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => Object.assign(files.get(requestId) ?? {}, { bytes: encodedDataLength }));
      for (const domain of ["Network", "Runtime"]) await devtools.send(`${domain}.enable`);
      await devtools.send("Runtime.addBinding", { name: "takeInput" });
      await page.addInitScript(() => addEventListener("hydrated", () => window.takeInput("")));

      await visit(page, `/g/${game.id}`);
      await expect.poll(() => takesInput).toBe(true);
      await expect.poll(() => [...files.values()].filter((file) => !("bytes" in file)), "files on their way").toEqual([]);

      const total = [...files.values()].reduce((sum, file) => sum + file.bytes, 0);
      for (const { url, bytes } of files.values()) console.log(String(bytes).padStart(8), url.slice(0, 100));
      console.log(String(total).padStart(8), `bytes received, headers included, of ${LIMIT} allowed`);
      expect([...files.values()].find(({ url }) => url.endsWith(".wasm"))?.bytes, "the WASM was counted").toBeGreaterThan(0);
      expect(total).toBeLessThanOrEqual(LIMIT);
    });
  });
}
