import { execFileSync, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { reservePort } from "./machine.js";

export const PROGRAM = process.env.FAIRY_RACE_PROGRAM || fileURLToPath(new URL("../../dist/fairy-race", import.meta.url));

/** The real program, serving on a port that it keeps from one start to the next. */
export class Server {
  /** Such as `http://127.0.0.1:40123`, once started. */
  url = "";
  /** All that it has printed, over every start. */
  log = "";
  #program;
  #folder;
  #env;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;
  /** @type {Promise<number | null>} */
  #ended = Promise.resolve(null);

  /**
   * @param {string} program
   * @param {string} folder where it runs, and keeps its database
   * @param {Record<string, string>} env
   */
  constructor(program, folder, env) {
    this.#program = program;
    this.#folder = folder;
    this.#env = env;
  }

  async start() {
    const address = this.url ? new URL(this.url).host : `127.0.0.1:${await reservePort()}`;
    // It inherits no variable: not a developer's own settings, and no PATH to Rust or Node.
    const child = spawn(this.#program, ["serve", "--addr", address, "--database", "sqlite:games.db"], {
      cwd: this.#folder,
      env: this.#env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#child = child;
    this.#ended = new Promise((resolve) => child.once("close", resolve));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));

    this.url = await new Promise((resolve, reject) => {
      let printed = "";
      child.stdout.setEncoding("utf8").on("data", (text) => {
        this.log += text;
        printed += text;
        const url = printed.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
        if (url) resolve(url[0]);
      });
      child.once("error", (error) => reject(new Error(`${error.message}. Run scripts/build first.`)));
      child.once("close", () => reject(new Error(`${this.#program} ended before it printed an address:\n${this.log}`)));
    });
  }

  /** Asks it to shut down, and gives its exit code. */
  stop() {
    this.#child?.kill("SIGTERM");
    return this.#ended;
  }

  /** Ends it as a crash would. */
  async kill() {
    this.#child?.kill("SIGKILL");
    await this.#ended;
  }

  /** @param {string} file a new one, for every game */
  backUp(file) {
    execFileSync(this.#program, ["backup", file, "--database", "sqlite:games.db"], { cwd: this.#folder });
  }

  async restart() {
    await this.stop();
    await this.start();
  }
}
