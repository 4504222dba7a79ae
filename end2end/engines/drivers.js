// Starts Firefox and WebKit through their WebDriver programs: Playwright can only drive its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { expect } from "../support/fixtures.js";
import { reservePort } from "../support/machine.js";

/** @typedef {import("selenium-webdriver").WebDriver} WebDriver */
/** @typedef {{ needs: string[][], start: (programs: Programs, paths: string[]) => Promise<WebDriver> }} Engine */

/** A cold browser on a busy machine. */
export const PATIENCE = 120_000;

/** The programs that one test has started, with a home folder of their own. */
export class Programs {
  /** All that they have printed. */
  log = "";
  #home;
  /** @type {import("node:child_process").ChildProcess[]} */
  #children = [];

  /** @param {string} home */
  constructor(home) {
    this.#home = home;
  }

  /**
   * Each leads a process group, so that the browser ends with its driver.
   * @param {string} program
   * @param {string[]} args
   * @param {Record<string, string>} [env]
   */
  start(program, args, env = {}) {
    const own = { PATH: process.env.PATH, HOME: this.#home, TMPDIR: this.#home, LANG: "C.UTF-8" };
    const child = spawn(program, args, { env: { ...own, ...env }, stdio: ["ignore", "pipe", "pipe"], detached: true });
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (this.log += text));
    this.#children.push(child);
    return child;
  }

  async end() {
    for (const child of this.#children.reverse()) {
      if (hasEnded(child)) continue;
      const exit = once(child, "exit");
      process.kill(-child.pid, "SIGTERM");
      await exit;
    }
  }
}

/** @param {import("node:child_process").ChildProcess} child */
const hasEnded = (child) => child.exitCode !== null || child.signalCode !== null;

/**
 * Waits until `child` prints `pattern`, and gives its first group.
 * @param {import("node:child_process").ChildProcess} child
 * @param {RegExp} pattern
 * @returns {Promise<string>}
 */
function printed(child, pattern) {
  return new Promise((resolve, reject) => {
    let text = "";
    child.stdout.on("data", (more) => {
      const found = (text += more).match(pattern);
      if (found) resolve(found[1]);
    });
    child.once("error", reject).once("exit", () => reject(new Error(`${child.spawnfile} ended as it started`)));
  });
}

/**
 * Given a server's address, the client neither looks for a browser nor downloads one.
 * @param {string} url
 * @param {object} capabilities
 */
const connect = (url, capabilities) => new Builder().disableEnvironmentOverrides().usingServer(url).withCapabilities(capabilities).build();

/** @type {Record<string, Engine>} */
export const ENGINES = {
  Firefox: {
    needs: [["geckodriver"], ["firefox-esr", "firefox"]],
    async start(programs, [geckodriver, binary]) {
      const driver = programs.start(geckodriver, ["--port=0", "--websocket-port=0"]);
      const address = await printed(driver, /Listening on (\S+)\n/);
      return connect(`http://${address}`, { browserName: "firefox", "moz:firefoxOptions": { binary, args: ["-headless"] } });
    },
  },
  WebKit: {
    needs: [["WebKitWebDriver"], ["Xvfb"]],
    async start(programs, [webDriver, xvfb]) {
      const screen = programs.start(xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]);
      // Without a graphics card, compositing only makes each frame slower.
      const env = { DISPLAY: `:${await printed(screen, /(\d+)\n/)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
      // This driver cannot choose its own port.
      const port = await reservePort();
      const url = `http://127.0.0.1:${port}`;
      programs.start(webDriver, [`--port=${port}`, "--host=127.0.0.1"], env);
      const isReady = () => fetch(`${url}/status`).then((answer) => answer.json()).then(({ value }) => value.ready, () => false);
      await expect.poll(isReady, { message: "WebKitWebDriver answers", timeout: PATIENCE }).toBe(true);
      return connect(url, { browserName: "MiniBrowser" });
    },
  },
};
