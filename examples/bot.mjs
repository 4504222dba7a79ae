// A bot for Node.js 20 or later, which advances whenever it can and never gives or robs. Change `choose` to do better.
//
//   fairy-race simulate --games 20 "exec:node bot.mjs" apprentice    measures it, with fairy-race on PATH
//   node bot.mjs LINK                                                takes an open seat in the game at LINK
import { execFileSync } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** @type {(position: { legal: string[] }) => string} */
const choose = ({ legal }) => legal.find((step) => step.endsWith("advances")) ?? legal.find((step) => step.endsWith("passes")) ?? legal[0];

/** Each line in is a record, as a JSON string. Each line out is a step. */
async function answerSimulate() {
  for await (const line of createInterface({ input: process.stdin })) {
    const position = execFileSync("fairy-race", ["replay", "-", "--json"], { input: JSON.parse(line), encoding: "utf8" });
    console.log(choose(JSON.parse(position)));
  }
}

/** @param {string} link */
async function playByLink(link) {
  // The game's page gives the cookie by which the server knows who holds a seat.
  const page = await fetch(link);
  const id = new URL(page.url).pathname.split("/").at(-1);
  const headers = { cookie: page.headers.getSetCookie().map((cookie) => cookie.split(";")[0]).join("; "), "content-type": "application/json" };

  /** @type {(route: string, body?: object) => Promise<any>} */
  async function call(route, body) {
    const answer = await fetch(new URL(`/api/${route}`, link), { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
    // 409 means that the game has changed since it was read, so the next look will say what to do.
    if (!answer.ok && answer.status !== 409) throw new Error(`${route}: ${answer.status} ${await answer.text()}`);
    return answer.json();
  }

  for (;;) {
    const { version, mine, seats, position } = await call(`game?id=${id}&legal=true`);
    const open = seats.find((/** @type {{ holder: string }} */ seat) => seat.holder === "open");
    if (position.phase === "over") return console.log(`${position.winner} wins`);
    if (mine.length === 0 && !open) throw new Error("no seat is open");
    if (mine.length === 0) await call("join", { id, team: open.team, name: "Example bot" });
    else if (mine.includes(position.to_act)) await call("play", { id, version, step: choose(position) });
    else await sleep(500);
  }
}

await (process.argv[2] ? playByLink(process.argv[2]) : answerSimulate());
