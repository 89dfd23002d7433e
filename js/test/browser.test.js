// The installed package in Chromium, with and without a bundler.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { build, createServer } from "vite";

import { ENDLESS, PUZZLE, app, launchChromium, post, serveFiles } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("../src/index.js")} Package */

const browser = await launchChromium();
after(() => browser.close());

/** @param {string} address */
async function open(address) {
  const page = await browser.newPage();
  await page.goto(address);
  return page;
}

/**
 * Loads the package, from `source` or else as the page has imported it.
 * @param {Page} page
 * @param {{ source?: string, options?: import("../src/index.js").Options }} how
 */
function load(page, how = {}) {
  return page.evaluateHandle(async ({ source, options }) => {
    /** @type {Package} */
    const { load } = source ? await import(source) : globalThis;
    return load(options);
  }, how);
}

/** @param {Awaited<ReturnType<typeof load>>} loshu */
async function assertWorks(loshu) {
  const reply = await loshu.evaluate(
    async ({ fetch }, init) => (await fetch("/sudoku/solutions", init)).json(),
    post({ grid: PUZZLE }),
  );
  assert.equal(reply.verdict, "unique");
}

test(
  "with the network off, a page goes on during a search, aborts it, and calls again",
  { timeout: 50_000 },
  async () => {
    const files = await serveFiles(app);
    const page = await open(`${files.url}/plain.html`);
    const loshu = await load(page, { options: { workers: 1 } });
    files.close();
    await page.context().setOffline(true);
    const ending = await loshu.evaluate(async ({ fetch }, init) => {
      const controller = new AbortController();
      const search = fetch("/sudoku/solutions", { ...init, signal: controller.signal });
      for (let frames = 0; frames < 20; frames++) await new Promise(requestAnimationFrame);
      controller.abort();
      return search.then(
        () => "answered",
        (error) => error.name,
      );
    }, post(ENDLESS));
    assert.equal(ending, "AbortError");
    await assertWorks(loshu);
  },
);

test("a call that runs out of memory is overloaded, and the next one works", async () => {
  const page = await open(`${(await serveFiles(app)).url}/plain.html`);
  const loshu = await load(page, { options: { workers: 1, memoryMiB: 16 } });
  const status = await loshu.evaluate(
    async ({ fetch }, line) =>
      (await fetch("/sudoku/solutions/batch", { method: "POST", body: line.repeat(50_000) })).status,
    `${PUZZLE}\n`,
  );
  assert.equal(status, 503);
  await assertWorks(loshu);
});

test("it works from another origin", async () => {
  const [own, other] = [await serveFiles(app), await serveFiles(app, { "Access-Control-Allow-Origin": "*" })];
  const source = `${other.url}/node_modules/loshu/src/browser.js`;
  await assertWorks(await load(await open(`${own.url}/plain.html`), { source }));
});

test("it works under a policy that allows workers only from files", async () => {
  const files = await serveFiles(app, { "Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'" });
  const source = "/node_modules/loshu/src/browser.js";
  await assertWorks(await load(await open(`${files.url}/plain.html`), { source }));
});

test("its files may be moved and have any media type, and a missing one is named", async () => {
  const page = await open(`${(await serveFiles(app)).url}/plain.html`);
  const headers = { "Access-Control-Allow-Origin": "*", "Content-Type": "application/octet-stream" };
  const { url } = await serveFiles(join(app, "node_modules/loshu"), headers);
  await assertWorks(await load(page, { options: { wasm: `${url}/dist/loshu.wasm`, worker: `${url}/src/worker.js` } }));
  await assert.rejects(load(page, { options: { wasm: "/gone.wasm" } }), /cannot load \/gone.wasm: HTTP 404/);
});

test("it works in a Vite build, with no settings, and its worker stays a file", async () => {
  await build({ root: app, logLevel: "warn" });
  assert.match(readdirSync(join(app, "dist/assets")).join(" "), /\bworker-\S+\.js/);
  const files = await serveFiles(join(app, "dist"));
  await assertWorks(await load(await open(`${files.url}/index.html`)));
});

test("it works on Vite's development server", async (context) => {
  const vite = await createServer({ root: app, logLevel: "warn", server: { host: "127.0.0.1" } });
  context.after(() => vite.close());
  await vite.listen();
  await assertWorks(await load(await open(`${vite.resolvedUrls?.local[0]}`)));
});
