// Puts the requests of the service's own tests to the package, and compares the replies byte for byte.
// `LOSHU_RECORDING=FILE cargo test` records them; see tests/service/recording.rs.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { app, importFromApp, load } from "./harness.js";

/**
 * @typedef {object} Exchange
 * @property {string} test
 * @property {string} address
 * @property {number | null} timeoutMs
 * @property {number} status
 * @property {string} type
 * @property {Buffer<ArrayBuffer>} body
 * @property {Buffer} reply
 */

/** Each different request, once. @param {Buffer<ArrayBuffer>} file */
function exchanges(file) {
  /** @type {Map<string, Exchange>} */
  const all = new Map();
  let at = 0;
  const take = (/** @type {number} */ length) => file.subarray(at, (at += length));
  while (at < file.length) {
    const { lengths, ...head } = JSON.parse(take(file.indexOf("\n", at) + 1 - at).toString());
    const [body, reply] = [take(lengths[0]), take(lengths[1])];
    all.set(`${head.address} ${createHash("sha1").update(body).digest("hex")}`, { ...head, body, reply });
  }
  return [...all.values()];
}

/** Whether the service drew a seed, which its reply then tells. @param {Exchange} exchange */
function isRandom({ address, status, body, reply }) {
  if (!address.includes("/generate") || status !== 200) return false;
  return !/[?&]seed=[^&]/.test(address) && !/"seed"\s*:\s*[^n\s]/.test(body.toString()) && reply.includes('"seed"');
}

/**
 * Where two replies part, or nothing if they do not.
 * @param {Exchange} exchange
 * @param {{ status: number, type: string | null, body: ArrayBuffer }} answer
 */
function difference(exchange, { status, type, body }) {
  const [own, served] = [Buffer.from(body), exchange.reply];
  if (status === exchange.status && type === exchange.type && (own.equals(served) || isRandom(exchange))) return;
  const from = Math.max(0, own.findIndex((byte, at) => byte !== served[at]) - 60);
  return [
    `${exchange.test}: ${exchange.address.slice(0, 200)} ${exchange.body.subarray(0, 300)}`,
    `  service ${exchange.status} ${served.subarray(from, from + 200)}`,
    `  package ${status} ${own.subarray(from, from + 200)}`,
  ].join("\n");
}

/**
 * The package is slower, so it may run out of time where the service did not. It is then asked again,
 * behind `fetch` and with a clock that stands still.
 * @param {Exchange} exchange
 */
async function answerWithoutDeadline({ address, body }) {
  /** @type {typeof import("../src/worker.js")} */
  const { answerer } = await importFromApp("node_modules/loshu/src/worker.js");
  const module = await WebAssembly.compile(readFileSync(join(app, "node_modules/loshu/dist/loshu.wasm")));
  const head = `POST ${address.replace(/\?|$/, " ")}`;
  return answerer({ module, memoryMiB: 1024 }, () => 0)({ head, body: new Uint8Array(body).buffer });
}

test("the package answers the service's tests as the service does", async (context) => {
  assert.ok(process.env.LOSHU_RECORDING, "LOSHU_RECORDING must name the file that `cargo test` has written");
  const all = exchanges(readFileSync(process.env.LOSHU_RECORDING)).filter(({ address }) => !address.includes("/print"));
  assert.ok(all.length > 0);
  context.diagnostic(`${all.length} requests`);
  const loshu = await load({ workers: 2 });
  /** @type {string[]} */
  const differences = [];
  const queue = all.values();
  const replay = async () => {
    for (const exchange of queue) {
      const start = performance.now();
      const response = await loshu.fetch(exchange.address, { method: "POST", body: exchange.body });
      const { status, headers } = response;
      let found = difference(exchange, {
        status,
        type: headers.get("Content-Type"),
        body: await response.arrayBuffer(),
      });
      if (found && performance.now() - start >= (exchange.timeoutMs ?? Infinity)) {
        found = difference(exchange, await answerWithoutDeadline(exchange));
      }
      if (found) differences.push(found);
    }
  };
  await Promise.all([replay(), replay()]);
  assert.ok(differences.length === 0, `${differences.length} differ:\n${differences.slice(0, 20).join("\n")}`);
});
