// Stands between a browser and the server, where it sees every request, those of a service worker too.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

export class Proxy {
  /** Such as `http://127.0.0.1:40123`, once started. */
  url = "";
  /** @type {string[]} The path of every request that was passed on. */
  paths = [];
  /** @type {string[]} The same, without those that the service worker made for its own store. */
  pagePaths = [];
  /** @type {Record<string, [status: number, type: string, body: string]>} What it answers in the server's name, by path. */
  own = {};
  /** @type {(path: string) => boolean} Whether it answers with a page of its own, as a hotel's portal does. */
  isPortal = () => false;
  /** @type {(path: string) => "request" | "reply" | "silence" | undefined} What is lost of a request, if anything. */
  loses = () => undefined;
  /** @type {((text: string, path: string) => string) | undefined} Changes pages and scripts on their way. */
  editsReply = undefined;
  /** @type {(address: string) => string} */
  editsAddress = (address) => address;
  #target;
  #server = createServer((asked, answer) => this.#pass(asked, answer));
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();

  /** @param {string} url the server's */
  constructor(url) {
    const { hostname, port } = new URL(url);
    this.#target = { host: hostname, port: Number(port) };
  }

  async start() {
    this.#server.on("connection", (socket) => this.#sockets.add(socket));
    this.#server.on("upgrade", (asked, socket) => this.#tunnel(asked, socket));
    // A connection that this closed just as the browser used it again would show as an error of the page.
    this.#server.keepAliveTimeout = 0;
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /**
   * @param {import("node:http").IncomingMessage} asked
   * @param {import("node:http").ServerResponse} answer
   */
  #pass(asked, answer) {
    const { pathname } = new URL(asked.url, this.url);
    const [own, lost, edit] = [this.own[pathname], this.loses(pathname), this.editsReply];
    if (own) return void answer.writeHead(own[0], { "content-type": own[1], "fairy-race": "1" }).end(own[2]);
    if (this.isPortal(pathname)) return void answer.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=3600" }).end("<h1>Sign in</h1>");
    // As Cloud Run does, so that no page comes to depend on it.
    if (pathname === "/healthz") return void answer.writeHead(404).end();
    if (lost === "silence") return;
    if (lost === "request") return void answer.destroy();

    this.paths.push(pathname);
    if (!asked.headers.referer?.endsWith("/sw.js")) this.pagePaths.push(pathname);
    const headers = edit ? { ...asked.headers, "accept-encoding": "identity" } : asked.headers;
    const onward = request({ ...this.#target, agent: false, method: asked.method, path: this.editsAddress(asked.url), headers }, (reply) => {
      if (lost === "reply") return void answer.destroy();
      const isText = /html|javascript/.test(reply.headers["content-type"] ?? "");
      if (!edit || !isText) return void pipeline(reply, answer.writeHead(reply.statusCode, reply.headers), () => {});
      delete reply.headers["content-length"];
      delete reply.headers.link;
      text(reply).then((body) => answer.writeHead(reply.statusCode, reply.headers).end(edit(body, pathname)), () => answer.destroy());
    });
    asked.pipe(onward.on("error", () => answer.destroy()));
  }

  /**
   * @param {import("node:http").IncomingMessage} asked
   * @param {import("node:stream").Duplex} socket
   */
  #tunnel(asked, socket) {
    if (this.loses(asked.url)) return void socket.destroy();
    const onward = connect(this.#target);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    const hears = async function* (news) {
      for await (const bytes of news) if (!this.loses(asked.url)) yield bytes;
    };
    pipeline(socket, onward, hears.bind(this), socket, () => {});
  }
}
