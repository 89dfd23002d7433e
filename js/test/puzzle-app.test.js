// The app of docs/puzzle-app.md in Chromium, on each of its two engines.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { app, launchChromium, own, serveFiles, startService } from "./harness.js";

const manual = readFileSync(own("../docs/puzzle-app.md"), "utf8");
const [onService, onPackage, code] = [...manual.matchAll(/```js\n(.*?)```/gs)].map((block) => block[1]);

/**
 * Runs in the page. It makes a move that clashes, takes it back, and then follows hints to the end.
 * @param {any} puzzleApp
 */
async function playThrough({ dailyGame, hint, play }) {
  const game = await dailyGame("a secret", "2026-01-01");
  /** @type {number[][]} */
  const grid = game.grid;
  const row = grid.findIndex((cells) => cells.includes(0) && cells.some(Boolean));
  const col = grid[row].indexOf(0);
  const wrong = [await play(game, { row, col, value: grid[row].find(Boolean) }), await hint(game)];
  await play(game, { row, col, value: 0 });
  const turns = [];
  for (let next = await hint(game); next.move; next = await hint(game)) {
    turns.push({ ...next, ...(await play(game, next.move)) });
  }
  return { game, wrong, turns };
}

test("the same game is played on the service, and on the package with the network off", async (context) => {
  const [browser, service] = [await launchChromium(), await startService()];
  context.after(() => Promise.all([browser.close(), service.close()]));
  writeFileSync(join(app, "puzzle-app.js"), code);

  const playOn = async (/** @type {string} */ engine, /** @type {boolean} */ isOffline) => {
    writeFileSync(join(app, "engine.js"), engine);
    const [files, page] = [await serveFiles(app), await browser.newPage()];
    await page.goto(`${files.url}/plain.html`);
    const puzzleApp = await page.evaluateHandle((source) => import(source), "/puzzle-app.js");
    files.close();
    await page.context().setOffline(isOffline);
    return puzzleApp.evaluate(playThrough);
  };
  const served = await playOn(onService.replace("http://localhost:8080", service.url), false);
  assert.ok(served.wrong[0].clashes.length > 0 && served.turns.at(-1).isWon);
  service.close();
  assert.deepEqual(await playOn(onPackage, true), served);
});
