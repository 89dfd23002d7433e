// Addresses: those of the first release, those of today, and those that are not what they should be.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import lzString from "lz-string";

import { addressOf, gameIn, openTab, service } from "./harness.js";

const RELEASED = readFileSync(new URL("fixtures/addresses.txt", import.meta.url), "utf8").matchAll(/^# (.*)\n\/#(.*)$/gm);

/** The cells of a grid in an old address, as the picture must have them. */
function cellsOf(text) {
  const rows = text.startsWith("[") ? JSON.parse(text) : text.split("\n").map((line) => line.trim().split(/ +/));
  const shown = (cell) => ({ 0: "", "?": "", "*": "×", "/": "÷", "-": "−" })[cell] ?? String(cell);
  return rows.flatMap((cells, row) =>
    cells.flatMap((cell, col) => (cell === "." ? [] : [[`r${row + 1}c${col + 1}`, shown(cell), cell === "?"]])),
  );
}

for (const [, about, hash] of RELEASED) {
  test(`the first release's address of ${about} opens whole`, async (t) => {
    const old = gameIn(`${service.url}/#${hash}`);
    const { page, panel, drawn, game, settled, says } = await openTab(t, hash);
    const cells = cellsOf(old.text);
    const expected = Object.fromEntries(cells);
    const blanks = cells.filter((cell) => cell[2]);
    for (const [spot, entry] of Object.entries({ ...old.marks, ...old.entries })) expected[blanks[spot]?.[0] ?? spot] = entry;
    assert.deepEqual(await drawn(), expected);
    assert.equal(await panel.locator(".title").innerText(), old.title);

    const written = (option) => (Array.isArray(option?.[0]) ? option.map((row) => row.join(" ")).join("\n") : String(option));
    const { constraints = "null", ...options } = old.options ?? {};
    assert.deepEqual(Object.keys(game().puzzle).toSorted(), ["grid", ...Object.keys(old.options ?? {})].toSorted());
    assert.deepEqual(game().puzzle.constraints ?? null, JSON.parse(constraints));
    for (const [name, setting] of Object.entries(options)) assert.equal(written(game().puzzle[name]), String(setting));

    await page.reload();
    await settled();
    assert.deepEqual(await drawn(), expected);
    await says(/to go|Broken/);
  });
}

test("an old address of a link keeps its rules and its entries, and one with a slip shows its text", async (t) => {
  const grid = [[{ value: 1, given: true }, { value: 2 }, { value: 3 }, {}], ...Array(3).fill(Array(4).fill({}))];
  const link = `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify({ size: 4, grid, odd: [{ cell: "R4C4" }] }))}`;
  const { game } = await openTab(t, addressOf("sudoku", { text: link, entries: { r1c3: "0", r2c1: "4" } }));
  assert.deepEqual([game().entries, game().puzzle.constraints], [{ r1c2: "2", r2c1: "4" }, [{ type: "odd", cells: "r4c4" }]]);

  const slip = await openTab(t, addressOf("equation", { text: "? + 1 = 3", options: { min: "9", max: "2" } }));
  await slip.says("“Least value” is 9");
  await slip.set("rules", { min: "1" });
  await slip.says("Unique solution");
});

test("an old worksheet's address fills in its options, and says that the puzzles are new ones", async (t) => {
  const worksheet = { seed: "class 4", layout: "full 3", difficulty: "medium", count: "2", operators: "+ -" };
  const { page, says, control, press } = await openTab(t, addressOf("equation", { text: "? + 1 = 3", worksheet }));
  await says("The puzzles will be new ones");
  const shown = await Promise.all(
    Object.keys(worksheet).map((name) => control(name === "count" ? "sheet" : "wish", name).inputValue()),
  );
  assert.deepEqual(shown, Object.values(worksheet));
  await press("Make the PDF", page.locator(".verdict"));
  await says("A worksheet of 2 puzzles");
});

test("a damaged link is called so, and a link of any content stays text", async (t) => {
  const damaged = await openTab(t, "magic/eyJ0ZXh0Ijoi");
  assert.match(await damaged.page.locator(".notice").innerText(), /cut short or damaged/);

  const game = {
    title: "<img src=x>",
    puzzle: { grid: "? + 1 = 3", min: [], overrides: [] },
    mode: "play",
    entries: { 0: "<b>", 7: "1" },
    notes: 4,
    ignored: ["<b>"],
  };
  const { page, panel, says } = await openTab(t, addressOf("equation", game));
  await says("1 blank to go");
  assert.equal(await panel.locator(".title").innerText(), "<img src=x>");
  assert.equal(await page.locator("main img, main b").count(), 0);

  for (const [name, puzzle] of [
    ["sudoku", { grid: 7, marks: 1 }],
    ["sudoku", { constraints: [null] }],
    ["magic", {}],
    ["equation", { grid: [[{}]], tiles: {} }],
  ]) {
    await page.goto(`${service.url}/#${addressOf(name, { puzzle })}`);
    await page.locator(`#${name}-panel .verdict[data-tone=bad]`).waitFor();
  }
});
