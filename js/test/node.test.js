// The installed package in Node.js.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { ENDLESS, PACKED, PUZZLE, app, importFromApp, load, own, post } from "./harness.js";

/** @param {string} path */
const installed = (path) => readFileSync(join(app, "node_modules/loshu", path));

/** @param {import("../src/index.js").Loshu} loshu */
async function assertWorks(loshu) {
  const response = await loshu.fetch("/sudoku/solutions", post({ grid: PUZZLE }));
  assert.equal((await response.json()).verdict, "unique");
}

/** @param {Response} response */
async function problem(response) {
  assert.equal(response.headers.get("Content-Type"), "application/problem+json");
  return [response.status, (await response.json()).code];
}

test("the packed file is under 1.6 MB, has the licences, and has the version of the service", () => {
  assert.ok(statSync(PACKED).size < 1_600_000, `${statSync(PACKED).size} bytes`);
  assert.deepEqual(installed("LICENSE"), readFileSync(own("../LICENSE")));
  assert.match(installed("NOTICES.txt").toString(), /\bbatsat\b/);
  assert.doesNotMatch(installed("NOTICES.txt").toString(), /tokio|Swagger/);
  const { version } = JSON.parse(installed("package.json").toString());
  assert.ok(readFileSync(own("../Cargo.toml"), "utf8").includes(`\nversion = "${version}"\n`));
  assert.ok(!installed("dist/loshu.wasm").includes(own("../src")));
});

test("a script ends by itself, once its calls are answered", () => {
  const example = installed("README.md")
    .toString()
    .split(/```(?:js)?/)[1];
  const script = `${example} console.log(Array.isArray(puzzles));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: app, timeout: 60_000 });
  assert.equal(printed.toString(), "true\n");
});

test("it takes what fetch takes", async () => {
  const { fetch } = await load();
  const address = "https://puzzles.example/sudoku/solutions/?limit=0#part";
  const bodies = [PUZZLE, Buffer.from(`\ufeff${PUZZLE}`, "utf16le"), new Blob([PUZZLE]), new Blob([PUZZLE]).stream()];
  const responses = await Promise.all([
    ...bodies.map((body) => fetch(address, /** @type {RequestInit} */ ({ method: "post", body, duplex: "half" }))),
    fetch(new URL(address), { method: "POST", body: PUZZLE }),
    fetch(new Request(address, { method: "POST", body: PUZZLE })),
    fetch(new Request(address), { method: "POST", body: PUZZLE }),
  ]);
  for (const response of responses) {
    assert.ok(response instanceof Response);
    const { verdict, solutions } = await response.json();
    assert.deepEqual([verdict, solutions], ["unique", []]);
  }
});

test("it refuses as the service does", async () => {
  const { fetch } = await load();
  const got = await fetch("/sudoku/solutions");
  assert.equal(got.headers.get("Allow"), "POST");
  assert.deepEqual(await problem(got), [405, "method_not_allowed"]);
  assert.deepEqual(await problem(await fetch("/health")), [404, "not_found"]);
  assert.deepEqual(await problem(await fetch("/sudoku/print", post({ grids: [PUZZLE] }))), [404, "not_found"]);
  const padded = (/** @type {number} */ length) => ({ method: "POST", body: `{"grid":"${PUZZLE}"}`.padEnd(length) });
  assert.equal((await fetch("/sudoku/solutions", padded(32 << 20))).status, 200);
  const small = await load({ memoryMiB: 16 });
  assert.deepEqual(await problem(await small.fetch("/sudoku/solutions", padded((32 << 20) + 1))), [413, "too_large"]);
  assert.deepEqual(await problem(await small.fetch("/nowhere", padded((32 << 20) + 1))), [404, "not_found"]);
  await assert.rejects(load({ workers: 0 }), /workers must be a whole number from 1 to 128/);
  await assert.rejects(load({ memoryMiB: 1.5 }), RangeError);
  await assert.rejects(load(/** @type {object} */ ({ memoryMib: 16 })), /no option memoryMib; it has workers, memoryMiB/);
});

test("puzzles with no seed differ from one load to the next", async () => {
  const made = async () => (await (await load()).fetch("/sudoku/generate", { method: "POST" })).json();
  const [first, second] = [await made(), await made()];
  assert.notEqual(first.seed, second.seed);
  assert.notDeepEqual(first.puzzles, second.puzzles);
});

test("the time budget ends a search", async () => {
  const response = await (await load()).fetch("/sudoku/solutions", post({ ...ENDLESS, timeout_ms: 50 }));
  assert.equal((await response.json()).stopped_by, "timeout");
});

test("a long search holds up no other call, and closing ends it", async () => {
  const loshu = await load();
  const search = loshu.fetch("/sudoku/solutions", post(ENDLESS));
  const stream = /** @type {RequestInit} */ ({ method: "POST", body: new ReadableStream(), duplex: "half" });
  const stalled = loshu.fetch("/sudoku/solutions", stream);
  await assertWorks(loshu);
  loshu.close();
  await Promise.all([search, stalled].map((call) => assert.rejects(call, { name: "TypeError", message: /closed/ })));
  await assert.rejects(assertWorks(loshu), /closed/);
});

test("an abort ends a call before it starts, as it waits and as it runs", { timeout: 30_000 }, async () => {
  const loshu = await load({ workers: 1 });
  const search = (/** @type {AbortSignal} */ signal) => loshu.fetch("/sudoku/solutions", { ...post(ENDLESS), signal });
  await assert.rejects(search(AbortSignal.abort()), { name: "AbortError" });
  const [running, waiting] = [new AbortController(), new AbortController()];
  const [first, second, third] = [search(running.signal), search(waiting.signal), assertWorks(loshu)];
  await sleep(100);
  waiting.abort(new Error("no longer wanted"));
  await assert.rejects(second, /no longer wanted/);
  running.abort();
  await assert.rejects(first, { name: "AbortError" });
  await third;
  // The compiler may be at work for a while. A search that goes on lets this wait until the test's time is up.
  for (let microseconds = Infinity; microseconds > 20_000; ) {
    const before = process.cpuUsage();
    await sleep(500);
    microseconds = process.cpuUsage(before).user;
  }
});

test("a call that runs out of memory is overloaded, and the next one works", async () => {
  const loshu = await load({ workers: 1, memoryMiB: 16 });
  const response = await loshu.fetch("/sudoku/solutions/batch", { method: "POST", body: `${PUZZLE}\n`.repeat(50_000) });
  assert.equal(response.headers.get("Retry-After"), "1");
  assert.deepEqual(await problem(response), [503, "overloaded"]);
  await assertWorks(loshu);
});

test("a panic is an internal error with its cause in the log, and the next call works", async (context) => {
  // No request is known to cause one, so this goes behind `fetch` and breaks a rule of the module.
  /** @type {typeof import("../src/worker.js")} */
  const { answerer } = await importFromApp("node_modules/loshu/src/worker.js");
  const answer = answerer({ module: new WebAssembly.Module(installed("dist/loshu.wasm")), memoryMiB: 64 });
  const log = context.mock.method(console, "error", () => {});
  const { status, type, body } = answer({ head: "broken", body: new ArrayBuffer(0) });
  assert.deepEqual(await problem(new Response(body, { status, headers: { "Content-Type": type } })), [500, "internal"]);
  assert.match(log.mock.calls[0].arguments[1], /panicked at .*a head has three parts/s);
  assert.equal(answer({ head: "POST /sudoku/generate ", body: new ArrayBuffer(0) }).status, 200);
});

test("it has types, and is the fetch of the typed client", async () => {
  symlinkSync(own("node_modules/openapi-fetch"), join(app, "node_modules/openapi-fetch"));
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022"];
  execFileSync(own("node_modules/.bin/tsc"), [...flags, "client.ts"], { cwd: app, stdio: "inherit" });
  const { verdict } = await importFromApp("client.js");
  assert.equal(await verdict(PUZZLE), "unique");
  await assert.rejects(verdict("123"), /invalid_grid/);
});
