// What the three tabs share: one puzzle in view, the ways back, the forms, and failures.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";

import { openTab } from "./harness.js";

test("Back returns to the first page's puzzle, and to each one since", async (t) => {
  const { page, panel, press, drawn, settled, type } = await openTab(t, "sudoku");
  await page.goto(new URL("/", page.url()).href);
  await settled();
  const first = await drawn();
  await press("Jigsaw");
  await type("r1c1", "5");
  const second = await drawn();
  await page.getByRole("link", { name: "API reference" }).click();
  await page.waitForURL("**/docs");
  for (const [title, cells] of [
    ["Jigsaw", second],
    ["Classic", first],
  ]) {
    await page.goBack();
    await panel.locator(".title", { hasText: title }).waitFor();
    await settled();
    assert.deepEqual(await drawn(), cells);
  }
});

test("Back to another tab's earlier puzzle takes back no move, even after a reload", async (t) => {
  const { page, panel, press, type, settled, game } = await openTab(t, "equation");
  const view = (name) => page.locator(`#${name}-tab`).click().then(settled);
  const backTo = async (title) => {
    await page.goBack();
    await panel.locator(".title", { hasText: title }).waitFor();
    await view("sudoku");
  };
  await press("Letters");
  await press("Garam");
  await view("sudoku");
  await type("r1c1", "5");
  await page.reload();
  await settled();
  await type("r2c1", "1");
  await backTo("Letters");
  assert.deepEqual(game().entries, { r1c1: "5", r2c1: "1" });
  await press("Undo");
  await backTo("All fours");
  assert.deepEqual(game().entries, { r1c1: "5" });
});

test("a look at an older copy of a game does not make it the newer one", async (t) => {
  const { page, panel, press, settled, type, game } = await openTab(t, "sudoku");
  const view = (name) => page.locator(`#${name}-tab`).click().then(settled);
  await view("equation");
  await press("Letters");
  await view("sudoku");
  await type("r1c1", "5");
  await press("Jigsaw");
  await page.evaluate(() => history.go(-2));
  await page.locator("#equation-tab[aria-selected=true]").waitFor();
  await view("sudoku");
  await page.goForward();
  await panel.locator(".title", { hasText: "Classic" }).waitFor();
  await settled();
  assert.deepEqual(game().entries, { r1c1: "5" });
});

test("Undo stops at the start of a puzzle, and Redo brings the moves back", async (t) => {
  const { page, press, type, drawn, settled, game } = await openTab(t, "sudoku");
  await type("r1c1", "1");
  await press("Jigsaw");
  const start = await drawn();
  await type("r1c1", "5");
  await press("Notes");
  await type("r2c1", "46");
  const end = await drawn();
  await press("Undo");
  assert.equal((await drawn()).r2c1, "4");
  for (let times = 0; times < 5; times += 1) await page.keyboard.press("Control+z");
  await settled();
  assert.deepEqual([game().title, await drawn()], ["Jigsaw", start]);
  await press("Redo");
  await page.keyboard.press("Control+Shift+Z");
  await page.keyboard.press("Control+y");
  await settled();
  assert.deepEqual(await drawn(), end);
});

test("a reload keeps the forms, and the other tabs' games", async (t) => {
  const { page, set, control, settled, press, game } = await openTab(t, "magic");
  await press("Decimals");
  await page.getByRole("tab", { name: "Sudoku" }).click();
  await set("wish", { size: "6", killer: true, seed: "kept" });
  await set("sheet", { title: "Class 4" });
  await page.reload();
  await settled();
  assert.deepEqual([await control("wish", "size").inputValue(), await control("wish", "killer").isChecked()], ["6", true]);
  assert.deepEqual([await control("wish", "seed").isVisible(), await control("sheet", "title").inputValue()], [true, "Class 4"]);
  await page.getByRole("tab", { name: "Magic" }).click();
  await settled();
  assert.equal(game().title, "Decimals");
});

for (const name of ["sudoku", "equation", "magic"]) {
  test(`Enter in the seed box makes the ${name} puzzle of that seed, and the curl line is the one that made it`, async (t) => {
    const { panel, set, control, settled, game, says } = await openTab(t, name);
    const grids = [];
    for (const seed of ["monday", "tuesday", "monday"]) {
      await set("wish", { seed, difficulty: "easy" });
      await control("wish", "seed").press("Enter");
      await settled();
      assert.match(game().title, new RegExp(`^Easy .*, seed ${seed}$`));
      grids.push(JSON.stringify(game().puzzle.grid));
    }
    await says("to go");
    assert.deepEqual([grids[0] === grids[1], grids[0] === grids[2]], [false, true]);
    const { puzzles } = JSON.parse(execSync(`${await panel.locator(".curl").innerText()} -sS --noproxy '*'`));
    assert.equal(JSON.stringify(puzzles[0].grid), grids[2]);
  });
}

test("hints start in the browser's language, and a choice of another is kept", async (t) => {
  const { page, panel, press, says, settled } = await openTab(t, "sudoku", { locale: "de-AT" });
  await press("Hint");
  await press("Explain");
  await says(/Zeile|Spalte|Block/);
  assert.equal(await panel.locator(".details p").getAttribute("lang"), "de");
  await page.getByLabel("Hints and PDFs in").selectOption("es");
  await page.reload();
  await settled();
  await press("Hint");
  await press("Explain");
  await says(/fila|columna|caja|bloque|región/);
  assert.match(await panel.locator(".legend").innerText(), /fila/);
});

test("the chosen cell has the keyboard after a click elsewhere, but not while a box has it", async (t) => {
  const { page, panel, cell, settled, game, press } = await openTab(t, "sudoku");
  await cell("r1c1").click();
  await page.locator("h1").click();
  await page.keyboard.type("5");
  await press("Grade");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("1");
  await panel.locator("textarea.text").pressSequentially("2");
  await settled();
  assert.deepEqual(game().entries, { r1c1: "5", r2c1: "1" });
});

test("a service that is down, or a proxy's page, is put in plain words, with a way to try again", async (t) => {
  const { page, panel, press, says, type, cell } = await openTab(t, "sudoku");
  await page.route("**/hint", (route) => route.fulfill({ status: 502, body: "<html>Bad Gateway" }), { times: 1 });
  await press("Hint");
  await says("such as a proxy, answered in its place with status 502");
  await press("Try again");
  await says("Look at the shaded cells");

  await page.route("**/draw", (route) => route.abort(), { times: 1 });
  await type("r1c1", "5");
  await says("The service cannot be reached");
  assert.equal(await cell("r1c1").innerText(), "5");
  await press("Try again");
  await says("51 blanks");
  assert.equal(await panel.locator(".pending").count(), 0);
});

test("a long search can be cancelled, and leaves no earlier grid or verdict beside the new puzzle", async (t) => {
  const { page, panel, press, says, verdict } = await openTab(t, "equation");
  await page.route("**/draw", () => {});
  await panel.locator(".examples button", { hasText: "Garam" }).click();
  await panel.locator(".title", { hasText: "Garam" }).waitFor();
  assert.doesNotMatch(await verdict(), /solution/);
  const abandoned = page.waitForEvent("requestfailed");
  await press("Cancel");
  await says("Cancelled");
  assert.match((await abandoned).url(), /draw$/);
  assert.ok((await panel.locator(".board").evaluate((board) => getComputedStyle(board).opacity)) < 0.2);
  assert.ok(await panel.locator(".verdict").evaluate((banner) => banner.contains(document.activeElement)));
});

test("an example that is chosen while the first puzzle is still being read is not lost", async (t) => {
  const { page, panel, settled, game } = await openTab(t, "sudoku");
  const held = [];
  await page.route("**/equation-grid/validate", (route) => held.push(route), { times: 2 });
  await page.locator("#equation-tab").click();
  const second = page.waitForRequest((request) => request.postData()?.includes("digits"));
  await panel.locator(".examples button", { hasText: "Garam" }).click();
  await second;
  await held[0].continue();
  await panel.locator(".picture [data-row]").first().waitFor();
  await held[1].continue();
  await settled();
  assert.equal(game().title, "Garam");
});

test("a move made while a change of the rules is being read is kept", async (t) => {
  const { page, panel, control, cell, settled, game } = await openTab(t, "sudoku");
  const held = new Promise((hold) => page.route("**/validate", hold, { times: 1 }));
  await panel.getByText("Change the rules").click();
  await control("rules", "diagonals").check();
  const reading = await held;
  await cell("r1c1").click();
  await page.keyboard.type("5");
  await reading.continue();
  await settled();
  assert.deepEqual([game().entries, game().puzzle.diagonals], [{ r1c1: "5" }, true]);
});

test("a slow action that changes nothing does not go on “Searching…”", async (t) => {
  const { page, panel, press, says } = await openTab(t, "sudoku");
  await press("Fill in notes");
  const held = new Promise((hold) => page.route("**/validate", hold, { times: 1 }));
  await panel.locator(".fill").click();
  await panel.getByText("Searching…").first().waitFor();
  await (await held).continue();
  await says("No clash so far");
});

test("a late reply never overwrites a newer one", async (t) => {
  const { page, panel, says, press } = await openTab(t, "sudoku");
  // The next reply is held back, and arrives even though its request is aborted.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = async (url, { method, body }) => {
      window.fetch = real;
      const reply = await (await real(url, { method, body })).json();
      await new Promise((release) => (window.release = release));
      return { ok: true, status: 200, json: async () => reply };
    };
  });
  await panel.locator(".grade").click();
  await page.waitForFunction(() => window.release);
  await press("A clash");
  // Long enough for the old request to have shown as running.
  await page.waitForTimeout(400);
  await page.evaluate(() => new Promise((done) => setTimeout(done, 0, window.release())));
  await says("Broken");
});

const REQUESTS = [
  ["sudoku", { grid: "BD...AD..BC...BD", symbols: "ABCD" }, ["Symbols: ABCD"], "8 blanks"],
  ["equation", { grid: "? + 1 * 2 = 9", evaluation: "left-to-right" }, ["Worked out: left to right"], "No solution"],
  ["equation", { grid: [["?", "+", "?", "=", 4]], rules: { min: 2, distinct: false } }, ["Least value: 2"], "Unique"],
  ["magic", { grid: "12 17 16\n19 15 11\n14 13 18", numbers: "any" }, ["Numbers: any"], "1 magic square"],
];

test("a pasted request keeps its rules", async (t) => {
  const { page, load, says, rulesInForce, settled } = await openTab(t, "sudoku");
  for (const [name, request, rules, verdict] of REQUESTS) {
    await page.locator(`#${name}-tab`).click();
    await settled();
    await load(JSON.stringify(request));
    assert.deepEqual(await rulesInForce(), rules);
    await says(verdict);
  }
});

const ERRORS = {
  magic: [
    ["[[1, 2], [3, 4]", {}, /This is not valid JSON/],
    ['[[4, 3, 8], [9, "min_order", 1]]', {}, /Row 2, column 2: “min_order” is not a number/],
    ["4 3 8\n9 5 1\n2 7 6\n\n4 3 8\n9 5 1\n2 7 6", {}, /This page takes one grid at a time/],
    ["4 3 8 1\n9 ? 1 1\n2 7 6 1", {}, /Line 2, column 2: .* A grid with blanks must be a square/],
    ["1 2\n3 4", { min_order: "5", max_order: "4" }, /“Least order” .* “Greatest order”/],
  ],
  equation: [
    ['{"grid": "? + 1 = 2" "max": 3}', {}, /This is not valid JSON/],
    ['{\n  "grid": "? + 1 = 2",\n  "max": ', {}, /This is not valid JSON/],
    ["?,+,<img src=x>,=,4", {}, /“<img src=x>” is not a number/],
    ["? + 1 = 3", { min: "9", max: "2" }, /“Least value” is 9, which is above the “Greatest value” of 2/],
    ["? + 1 = 3", { overrides: "r1c3 max 4" }, /“Bounds for single blanks”, entry 1, row 1, column 3: this is not a blank/],
  ],
  sudoku: [
    ['{"grid": [[1, 2],', {}, /This is not valid JSON/],
    [".".repeat(16), { constraints: '[{"type": "cage" "cells": "r1c1"}]' }, /“Constraints” is not valid JSON/],
    [".".repeat(16), { constraints: '[{"type": "x", "cells": "r1c1"}]' }, /“Constraints”, entry 1: it needs exactly two cells/],
  ],
};

test("errors use the page's labels, count places from 1, and stay text", async (t) => {
  const { page, panel, load, set, settled, verdict } = await openTab(t, "magic");
  for (const [name, errors] of Object.entries(ERRORS)) {
    await page.locator(`#${name}-tab`).click();
    await settled();
    for (const [text, rules, wording] of errors) {
      await load(text);
      await set("rules", rules);
      const said = [await verdict(), ...(await panel.locator(".fault").allInnerTexts())].join(" ");
      assert.match(said, wording);
      assert.doesNotMatch(said, /\/[a-z]|\[\d|`|query string/);
    }
  }
  assert.equal(await page.locator("main img").count(), 0);
});
