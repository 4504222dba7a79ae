// A slow line between a browser and a server on loopback. Chromium's own slows a page, but none of its workers.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** @typedef {import("node:net").Socket} Socket */

/** As Chromium takes it: milliseconds there and back, and bytes a second. */
export const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

const PACKET_BYTES = 1460;

/** One direction of the line. Its connections take turns, a packet each. */
class Lane {
  /** @type {Map<Socket, Buffer>} */
  #waiting = new Map();
  /** @type {{ packet: Buffer, to: Socket, arrival: number }[]} */
  #inFlight = [];
  #bytesPerMillisecond;
  /** When the last packet will have left. */
  #freeAt = 0;
  /** @type {NodeJS.Timeout | undefined} */
  #timer;

  /** @param {number} bytesPerSecond */
  constructor(bytesPerSecond) {
    this.#bytesPerMillisecond = bytesPerSecond / 1000;
  }

  /** @type {(bytes: Buffer, to: Socket) => void} */
  send(bytes, to) {
    if (!this.#waiting.size) this.#freeAt = Math.max(this.#freeAt, performance.now());
    this.#waiting.set(to, Buffer.concat([this.#waiting.get(to) ?? Buffer.alloc(0), bytes]));
    this.#advance();
  }

  /** By the clock, so that a late timer does not slow the line. */
  #advance() {
    clearTimeout(this.#timer);
    while (this.#waiting.size && this.#freeAt <= performance.now()) {
      const [[to, bytes]] = this.#waiting;
      this.#waiting.delete(to);
      if (to.destroyed) continue;
      const packet = bytes.subarray(0, PACKET_BYTES);
      if (bytes.length > packet.length) this.#waiting.set(to, bytes.subarray(packet.length));
      this.#freeAt += packet.length / this.#bytesPerMillisecond;
      this.#inFlight.push({ packet, to, arrival: this.#freeAt + SLOW_LINE.latency / 2 });
    }
    while (this.#inFlight[0]?.arrival <= performance.now()) {
      const { packet, to } = this.#inFlight.shift();
      to.write(packet);
    }
    if (this.#waiting.size || this.#inFlight.length) this.#timer = setTimeout(() => this.#advance(), 2);
  }
}

/**
 * Gives another address for the server at `url`, and what closes it. A connection lasts until the browser ends it.
 * @param {string} url
 */
export async function openSlowLine(url) {
  const { hostname, port } = new URL(url);
  const down = new Lane(SLOW_LINE.downloadThroughput);
  const up = new Lane(SLOW_LINE.uploadThroughput);
  const line = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    browser.on("data", (bytes) => up.send(bytes, server));
    server.on("data", (bytes) => down.send(bytes, browser));
    browser.on("close", () => server.destroy());
    for (const socket of [browser, server]) socket.on("error", () => browser.destroy());
  });
  await once(line.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${line.address().port}`, close: () => line.close() };
}
