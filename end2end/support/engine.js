// One `fairy-race engine` for all the tests of a worker. It ends with its input, when the worker does.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { PROGRAM } from "./server.js";

/** @type {import("node:child_process").ChildProcessWithoutNullStreams | undefined} */
let engine;
/** @type {AsyncIterator<string>} */
let answers;
let unanswered = 0;

/**
 * The step that the adept would make next.
 * @param {string} record
 */
export async function nextStep(record) {
  if (!engine) {
    engine = spawn(PROGRAM, ["engine", "--bot", "adept"], { stdio: ["pipe", "pipe", "inherit"] });
    engine.unref();
    answers = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  }
  // It keeps a script alive only while an answer is awaited.
  if (unanswered++ === 0) engine.stdout.ref();
  engine.stdin.write(`${JSON.stringify(record)}\n`);
  const { value: answer = "error: the engine has ended" } = await answers.next();
  if (--unanswered === 0) engine.stdout.unref();
  if (answer.startsWith("error: ")) throw new Error(answer);
  return answer;
}
