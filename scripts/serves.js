// Fails unless the program that is named serves a page and that page's WASM. It needs no browser, so it runs wherever
// a package is made.
import { ok } from "node:assert";
import { dirname } from "node:path";
import { Server } from "../end2end/support/server.js";

const program = process.argv[2];
const server = new Server(program, dirname(program), {});
try {
  await server.start();
  const wasm = (await (await fetch(server.url)).text()).match(/"(\/site\/[^"]+\.wasm)"/);
  ok(wasm, "the home page names no WASM");
  ok(WebAssembly.validate(await (await fetch(server.url + wasm[1])).arrayBuffer()), `${wasm[1]} is not WASM`);
} finally {
  await server.kill();
}
