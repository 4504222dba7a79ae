// The real Caddy, with deploy/Caddyfile, on loopback. For `localhost` it takes its certificate from its own authority.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { get } from "node:https";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { reservePort } from "./machine.js";

export class Caddy {
  log = "";
  #folder;
  #domain;
  /** @type {import("node:child_process").ChildProcess} */
  #child;

  /**
   * @param {string} folder for all that it writes
   * @param {string} domain such as `localhost:40123`
   */
  constructor(folder, domain) {
    this.#folder = folder;
    this.#domain = domain;
  }

  /** @param {string} game the server's host and port */
  async start(game) {
    // It listens on loopback alone, and leaves this machine's trusted authorities as they are.
    const forTests = `{\n default_bind 127.0.0.1\n http_port ${await reservePort()}\n skip_install_trust`;
    const shipped = await readFile(new URL("../../deploy/Caddyfile", import.meta.url), "utf8");
    await writeFile(join(this.#folder, "Caddyfile"), shipped.replace(/^\{$/m, forTests));
    const env = { PATH: process.env.PATH, HOME: this.#folder, XDG_DATA_HOME: this.#folder, DOMAIN: this.#domain, GAME: game };
    this.#child = spawn("caddy", ["run"], { cwd: this.#folder, env, stdio: ["ignore", "ignore", "pipe"] });
    this.#child.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));
    await once(this.#child, "spawn");
    await expect(async () => expect(await this.statusOf("/healthz"), this.log).toBe(200)).toPass({ timeout: 20_000, intervals: [100] });
  }

  /**
   * Asks as a client that trusts Caddy's authority and no other.
   * @param {string} path
   */
  async statusOf(path) {
    const ca = await readFile(join(this.#folder, "caddy/pki/authorities/local/root.crt"));
    const [response] = await once(get(`https://${this.#domain}${path}`, { ca, family: 4, agent: false }), "response");
    return response.resume().statusCode;
  }

  async stop() {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "close");
  }
}
