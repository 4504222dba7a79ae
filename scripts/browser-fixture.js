// Writes what a well-used browser holds, and its server's database, into the folder that it is given.
// end2end/releases.spec.js opens them.
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { LESSONS } from "../end2end/support/adventure.js";
import { Board } from "../end2end/support/board.js";
import { visit } from "../end2end/support/fixtures.js";
import { twoFriends } from "../end2end/support/friends.js";
import { firstVisit, offlineReady, playHint, stepsHere } from "../end2end/support/offline.js";
import { finish } from "../end2end/support/race.js";
import { GIFT, SHORT, SUPPLY } from "../end2end/support/records.js";
import { inStudio } from "../end2end/support/studio.js";

const folder = process.argv[2];

/**
 * Finishes a game, a puzzle and some lessons, and gives the score against the apprentice.
 * @param {Board} board
 */
async function makeProgress(board) {
  await board.open(`fairy-race 1\ndungeon: ${SHORT}\nteams: pink brown\n`, { brown: "apprentice" });
  const { winner } = await finish([board]);
  await board.page.locator("[data-record]").waitFor();
  await visit(board.page, "/puzzle");
  await board.solvePuzzle();
  for (const [index, steps] of Object.values(LESSONS).slice(0, 3).entries()) {
    await visit(board.page, `/learn?lesson=${index + 1}`);
    for (const step of steps) await board.enter(`pink ${step}`);
    await board.gold.waitFor();
  }
  return winner === "pink" ? "1 won, 0 lost" : "0 won, 1 lost";
}

/** @param {Board} board */
const gameOn = async (board) => ({ id: board.id, steps: await stepsHere(board) });

await inStudio(async (newDevice, server) => {
  const page = await newDevice({ reducedMotion: "reduce", timezoneId: "UTC" });
  const board = new Board(page);
  await firstVisit(page);
  const score = await makeProgress(board);

  await board.open(SUPPLY);
  await offlineReady(page);
  await server.kill();
  await board.enter(GIFT);
  await board.rest();
  const uploaded = await gameOn(board);
  await server.start();
  await board.expectStored(GIFT);

  const withName = SUPPLY.replace(/^teams: .*\n/m, "$&name pink: Zoé\n");
  await board.open(withName, { brown: "adept" });
  const own = board.id;
  await firstVisit(page);
  await twoFriends(page, await newDevice(), SUPPLY);
  const outbox = { id: board.id, step: GIFT };
  await offlineReady(page);
  await server.kill();
  await board.enter(GIFT);
  await page.getByText("1 move is not sent yet.").waitFor();

  await visit(page, `/g/${own}`);
  await playHint(board);
  const goneOn = await gameOn(board);
  await visit(page, "/?dungeon=green-purple-orange-red&rules=safe-start");
  await board.level.selectOption("Archmage");
  await board.press("Play against a bot");
  await playHint(await board.arrive());
  const begun = await gameOn(board);

  const expected = { day: new Date().toISOString().slice(0, 10), score, uploaded, unsent: [goneOn, begun], outbox };
  const storage = await page.context().storageState({ indexedDB: true });
  await writeFile(resolve(folder, "browser.json"), `${JSON.stringify({ expected, storage })}\n`, { flag: "wx" });
  server.backUp(resolve(folder, "browser.db"));
});
