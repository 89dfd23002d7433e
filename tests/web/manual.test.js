// The code in docs/puzzle-app.md, run as it is printed but for the address of the service.
// js/test/puzzle-app.test.js runs it in a browser, and on the npm package too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { service } from "./harness.js";

function app() {
  const page = readFileSync(new URL("../../docs/puzzle-app.md", import.meta.url), "utf8");
  const [engine, , code] = [...page.matchAll(/```js\n(.*?)```/gs)].map((block) => block[1]);
  const asModule = (text) => `data:text/javascript;base64,${Buffer.from(text).toString("base64")}`;
  return import(asModule(code.replace("./engine.js", asModule(engine.replace("http://localhost:8080", service.url)))));
}

const SECRET = "one secret";

test("each day has its own puzzle", async () => {
  const { dailyGame } = await app();
  assert.deepEqual(await dailyGame(SECRET, "2026-01-01"), await dailyGame(SECRET, "2026-01-01"));
  assert.notDeepEqual(await dailyGame(SECRET, "2026-01-01"), await dailyGame(SECRET, "2026-01-02"));
  assert.equal((await dailyGame(SECRET)).givens.length, 9);
});

test("nobody gets a puzzle before its day, or without the secret", async () => {
  const { dailyGame } = await app();
  for (const day of ["9999-01-01", " 9999-01-01", ["2026-01-01"]]) {
    await assert.rejects(dailyGame(SECRET, day), /no puzzle for that day/);
  }
  const game = await dailyGame(SECRET, "2026-01-01");
  assert.ok(!JSON.stringify(game).includes("secret"));
  await assert.rejects(dailyGame(undefined, "2026-01-01"), /secret is missing/);
  await assert.rejects(dailyGame("x".repeat(200), "2026-01-01"), /seed/);
  assert.notDeepEqual(await dailyGame("another secret", "2026-01-01"), game);
});

test("a wrong move is a mistake, and a repeated value is a clash", async () => {
  const { dailyGame, hint, play } = await app();
  const game = await dailyGame(SECRET, "2026-01-01");
  const row = game.grid.findIndex((cells) => cells.includes(0) && cells.some(Boolean));
  const col = game.grid[row].indexOf(0);
  const { isWon, clashes } = await play(game, { row, col, value: game.grid[row].find(Boolean) });
  assert.ok(!isWon && clashes.some((cell) => cell.row === row && cell.col === col));
  assert.deepEqual((await hint(game)).shade, [{ row, col }]);
});

test("hints alone win the game", async () => {
  const { dailyGame, hint, play } = await app();
  const game = await dailyGame(SECRET, "2026-01-01");
  for (let left = game.grid.flat().filter((value) => value === 0).length; left > 0; left--) {
    assert.deepEqual(await play(game, (await hint(game)).move), { isWon: left === 1, clashes: [] });
  }
  assert.equal((await hint(game)).text, "You have solved it.");
});
