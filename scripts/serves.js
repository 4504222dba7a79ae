// Fails unless the program that is named serves a page and that page's WASM. It needs no browser, so it runs wherever
// a package is made.
import { ok } from "node:assert";
import { dirname } from "node:path";
import { Server } from "../end2end/support/server.js";

const program = process.argv[2];
const server = new Server(program, dirname(program), {});
try {
  await server.start();
  const home = await fetch(server.url);
  const path = (await home.text()).match(/"(\/site\/[^"]+\.wasm)"/)?.[1];
  ok(path, "the home page names no WASM");
  const wasm = await fetch(server.url + path);
  ok(WebAssembly.validate(await wasm.arrayBuffer()), `${path} is not WASM`);
} finally {
  await server.kill();
}
