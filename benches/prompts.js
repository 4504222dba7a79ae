// How often the game stops to ask, at a table of four on one device who follow the gold button.
import { asVeteran, createGame, visit } from "../end2end/support/fixtures.js";

const GAMES = 8;
const ROUNDS = 4;
/** Where there is no gold button, the first thing that settles the matter. */
const ANSWERS = ["[aria-keyshortcuts=d]", ".actions .peer", ".spilling [data-mana]", ".card.open .card-face"];

/**
 * In the page: makes the next choice once the board is at rest, and gives its phase.
 * @param {string[]} answers
 */
function answer(answers) {
  const root = document.querySelector("main[data-acting][data-busy=false]:not([data-pending])");
  const control = root && answers.map((selector) => root.querySelector(selector)).find(Boolean);
  if (!control) return undefined;
  const { phase } = root.dataset;
  control.click();
  return phase;
}

/** @param {import("../end2end/support/studio.js").NewDevice} newDevice */
export async function prompts(newDevice) {
  const page = await asVeteran(await newDevice({ reducedMotion: "reduce" }));
  const phases = [];
  for (let game = 0; game < GAMES; game++) {
    const { id } = await createGame(page, { pink: "here", brown: "here", black: "here", white: "here" });
    await visit(page, `/g/${id}`);
    const round = async () => (await (await page.request.get(`/api/game?id=${id}`)).json()).position.round;
    while ((await round()) <= ROUNDS) {
      phases.push(await (await page.waitForFunction(answer, ANSWERS)).jsonValue());
      await page.locator("main:not([data-pending])").waitFor();
    }
  }
  await page.close();
  const inTheft = phases.filter((phase) => phase === "theft");
  return { prompts: phases.length / (GAMES * ROUNDS), theft_prompts: inTheft.length / (GAMES * ROUNDS) };
}
