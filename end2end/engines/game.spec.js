// A short race in the two engines that the other specs do not run in.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "../support/fixtures.js";
import { onPath } from "../support/machine.js";
import { SPRINT } from "../support/records.js";
import { ENGINES, PATIENCE, Programs } from "./drivers.js";
import { Player } from "./player.js";
import { watchPages } from "./watcher.js";

const test = base.extend({
  engine: ["", { option: true }],

  webDriver: async ({ engine }, use, testInfo) => {
    const { needs, start } = ENGINES[engine];
    const lacking = needs.filter((names) => !onPath(names)).map((names) => names.at(-1));
    if (lacking.length > 0) {
      const cause = `PATH has no ${lacking.join(" and no ")}`;
      if (process.env.FAIRY_RACE_ENGINES === "required") throw new Error(`${engine} is required, but ${cause}`);
      console.log(`${engine} was skipped: ${cause}.`);
      testInfo.skip(true, cause);
    }

    const home = await mkdtemp(join(tmpdir(), "fairy-race-"));
    const programs = new Programs(home);
    let browser;
    try {
      browser = await start(programs, needs.map(onPath));
      await browser.manage().setTimeouts({ script: PATIENCE });
      await browser.manage().window().setRect({ width: 1280, height: 900 });
      await use(browser);
      if (testInfo.status !== testInfo.expectedStatus) {
        const path = testInfo.outputPath("failure.png");
        await writeFile(path, await browser.takeScreenshot(), "base64");
        await testInfo.attach("screenshot", { path });
      }
      await browser.quit();
    } finally {
      await programs.end();
      await rm(home, { recursive: true, maxRetries: 10 });
      if (!browser || testInfo.status !== testInfo.expectedStatus) await testInfo.attach("driver log", { body: programs.log });
    }
  },
});

for (const engine of Object.keys(ENGINES)) {
  test.describe(() => {
    test.use({ engine });

    test(`${engine} fetches the WASM once, drags a gift and plays to the end`, async ({ webDriver, relay, server }) => {
      watchPages(relay);
      const player = new Player(webDriver, server.url);
      await player.open(relay.url, SPRINT);

      await player.drag("pink gnome", "blue", "pink ogre");
      await player.rest();
      expect((await player.steps()).at(-1)).toBe("pink gnome gives ogre blue");
      expect(await player.fiole("pink ogre")).toEqual(["blue", "yellow", "yellow"]);

      expect((await player.finish()).winner).toBe("pink");
      expect(await player.steps()).toContain("pink ogre advances");

      // WebDriver's WebKit has no HTTP cache, from which the service worker would take its copy.
      const fetched = (engine === "WebKit" ? relay.pagePaths : relay.paths).filter((path) => path.endsWith(".wasm"));
      expect(fetched, "requests for WASM").not.toEqual([]);
      expect(fetched, "requests for WASM").toEqual([...new Set(fetched)]);
    });
  });
}
