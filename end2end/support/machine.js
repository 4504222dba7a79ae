// What this machine has to offer.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer } from "node:net";
import { delimiter, join } from "node:path";

/**
 * The first of `names` that is on PATH.
 * @param {string[]} names
 */
export function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * A loopback port that the system gives to nobody else while this process lives, though a server may listen on it.
 * An open connection to it is what keeps it taken.
 * @returns {Promise<number>}
 */
export async function reservePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const client = connect(port, "127.0.0.1").unref();
  const [[accepted]] = await Promise.all([once(server, "connection"), once(client, "connect")]);
  accepted.unref();
  server.close();
  return port;
}
