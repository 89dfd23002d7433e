// A sudoku, as its player meets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { addressOf, openTab, post } from "./harness.js";

const CLASSIC = "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3";

const replyIn = async (panel) => JSON.parse(await panel.locator(".reply").textContent());
const spotOf = ({ row, col }) => `r${row + 1}c${col + 1}`;

test("a clash lights up as it is typed and goes when it is erased, and a given stays", async (t) => {
  const { page, says, cell, marked, type, drawn } = await openTab(t, "sudoku");
  await cell("r2c1").click();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("34");
  await says("4 repeats in row 1");
  assert.deepEqual(await marked("[aria-invalid]"), ["r1c1", "r1c8"]);
  await page.keyboard.press("Backspace");
  await type("r1c2", "2");
  await says("No clash so far");
  assert.deepEqual([await marked("[aria-invalid]"), (await drawn()).r1c2], [[], "6"]);
});

test("solving says unique, none or multiple, and true candidates show what is open, or that time ran out", async (t) => {
  const { page, panel, says, press, drawn, marked } = await openTab(t, "sudoku");
  await press("Solve");
  await says("Unique solution");
  assert.deepEqual(
    Object.values(await drawn())
      .slice(0, 9)
      .toSorted(),
    [..."123456789"],
  );
  await press("A clash");
  await press("Solve");
  await says("No solution");

  await press("Not unique");
  await press("True candidates");
  const open = (await replyIn(panel)).candidates
    .flat()
    .filter((values) => values.length > 1)
    .map((values) => values.join(" "));
  const cells = await drawn();
  assert.deepEqual(
    (await marked(".differs")).map((spot) => cells[spot]),
    open,
  );
  await says(`Each of the ${open.length} tinted cells`);

  const outOfTime = async (route) => route.fulfill({ json: { ...(await (await route.fetch()).json()), candidates: null } });
  await page.route("**/solutions", outOfTime, { times: 1 });
  await press("True candidates");
  await says("The time ran out");
  assert.deepEqual(await marked(".differs"), []);
  await press("Search longer");
  await says(`Each of the ${open.length} tinted cells`);
});

test("a hint first points, then explains, then applies, on a board with labels", async (t) => {
  const { panel, says, press, verdict, marked } = await openTab(t, addressOf("sudoku", { puzzle: { grid: "12343412214343.." } }));
  assert.equal((await panel.locator(".picture > svg > text.note-fill").allTextContents()).join(""), "12341234");
  await press("Hint");
  assert.doesNotMatch(await verdict(), /r\dc\d/);
  assert.deepEqual([(await marked(".unit")).length > 0, await marked(".badge")], [true, []]);
  await press("Explain");
  await says((await replyIn(panel)).steps[0].text);
  await press("Apply");
  await says("1 blank");
  for (const label of ["Hint", "Explain", "Apply"]) await press(label);
  await says("Solved");
});

test("notes are filled in with one press, and a placed digit leaves those that see it", async (t) => {
  const { press, type, drawn, game } = await openTab(t, "sudoku");
  const plain = async () => {
    const grid = game().puzzle.grid.map((values, row) =>
      values.map((given, col) => given || Number(game().entries?.[spotOf({ row, col })] ?? 0)),
    );
    const { notes } = await post("/sudoku/validate", { grid, notes: true });
    return notes.flatMap((cells, row) => cells.map((values, col) => values.join(" ") || String(grid[row][col])));
  };
  await press("Fill in notes");
  const before = await plain();
  assert.deepEqual(Object.values(await drawn()), before);
  await type("r1c1", "1");
  assert.deepEqual(Object.values(await drawn()), await plain());
  await press("Undo");
  assert.deepEqual(Object.values(await drawn()), before);
});

test("“Erase it” keeps the notes under a digit, and unfinished notes are no mistake", async (t) => {
  const { press, type, says, drawn, marked, verdict } = await openTab(t, "sudoku");
  await press("Notes");
  await type("r1c1", "1");
  await press("Hint");
  await says("the notes in r1c1 lack the right value");
  assert.doesNotMatch(await verdict(), /mistake/);
  await press("Complete them");
  await press("Notes");
  await type("r1c1", "1");
  await says("No clash");
  await press("Check");
  await says("1 mistake");
  assert.deepEqual(await marked("[aria-invalid]"), ["r1c1"]);
  await press("Erase it");
  assert.equal((await drawn()).r1c1, "1 5");
  await press("Check");
  await says("No mistakes");
});

/** Plays until the hint is one that is wanted, and opens the game there. */
async function openBefore(t, puzzle, isWanted) {
  const { grid: givens, ...rules } = puzzle;
  const { grid } = (await post("/sudoku/validate", { ...puzzle, echo: true })).echo;
  const entries = {};
  for (;;) {
    const { steps } = await post("/sudoku/hint", { grid, givens, ...rules });
    if (isWanted(steps)) return { steps, ...(await openTab(t, addressOf("sudoku", { puzzle, entries }))) };
    const [placed] = steps.at(-1).place;
    [grid[placed.row][placed.col], entries[spotOf(placed)]] = [placed.value, String(placed.value)];
  }
}

const NEEDS_A_CHAIN = { grid: "..3.52........9.6..1......4..7.41...2..89...5..92.....6....71.9.24....8.........6" };

test("each step shows what the earlier ones removed, and one can go back, or apply a single step", async (t) => {
  const { steps, press, marked, says, game } = await openBefore(t, NEEDS_A_CHAIN, (own) => own.length > 1);
  const removed = steps[0].remove.map(spotOf);
  await press("Hint");
  await press("Explain");
  assert.deepEqual([await marked(".badge.out"), await marked(".badge.gone")], [removed, []]);
  await press("Next");
  await says(steps[1].text);
  assert.deepEqual(await marked(".badge.gone"), removed);
  await press("Back");
  await says(steps[0].text);
  await press("Apply step");
  await says(steps[1].text);
  assert.deepEqual(Object.keys(game().notes), [...new Set(removed)]);
  for (const candidate of steps[0].remove) assert.ok(!game().notes[spotOf(candidate)].includes(candidate.value));
  await press("Apply all");
  const [placed] = steps.at(-1).place;
  assert.equal(game().entries[spotOf(placed)], String(placed.value));
});

test("a chain is drawn with an arrow for each link", async (t) => {
  const hasChains = ({ chains }) => chains.length > 0;
  const { steps, panel, press } = await openBefore(t, NEEDS_A_CHAIN, (own) => own.some(hasChains));
  await press("Hint");
  await press("Explain");
  for (let index = 0; index < steps.findIndex(hasChains); index += 1) await press("Next");
  const { chains } = steps.find(hasChains);
  assert.equal(await panel.locator(".marks .link").count(), chains.flat().length - chains.length);
});

test("neither notes nor a hint's badges cover a cage's sum", async (t) => {
  const { panel, press } = await openTab(t, "sudoku");
  for (const label of ["Killer", "Fill in notes", "Hint", "Explain"]) await press(label);
  const overlaps = await panel.locator(".board").evaluate((board) => {
    // A text's own box has room for letters that no digit needs.
    const inked = (text) => {
      const { x, width } = text.getBBox();
      const height = 0.72 * text.getAttribute("font-size");
      return { x, width, y: text.getAttribute("y") - height, height };
    };
    const sums = [...board.querySelectorAll(".picture > svg > text.line-fill")].map(inked);
    const marks = [
      ...[...board.querySelectorAll("[data-row] .note-fill")].map(inked),
      ...[...board.querySelectorAll(".badge circle")].map((ring) => ring.getBBox()),
    ];
    const meets = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    return {
      sums: sums.length,
      hasMarks: marks.length > 81,
      covered: sums.filter((sum) => marks.some((mark) => meets(sum, mark))).length,
    };
  });
  assert.deepEqual(overlaps, { sums: 32, hasMarks: true, covered: 0 });
});

test("a broken constraint says how it is broken", async (t) => {
  const { press, type, says } = await openTab(t, "sudoku");
  await press("Killer");
  await type("r1c1", "4");
  await type("r1c2", "7");
  await says("The cage at r1c1 must add up to 9, but holds 4 + 7 = 11.");
  await type("r4c1", "2");
  await says("The cage at r4c1 must add up to 17. It holds 2, and its last cell cannot make 15.");
  await press("Mixed variant");
  await type("r3c1", "9");
  await says("The thermometer at r3c1 reads 9 _ _ _ _");
  await says("rise from the bulb");
});

test("the effort is a time only on a classic 9×9", async (t) => {
  const { press, says, verdict, panel } = await openTab(t, "sudoku");
  await press("Grade");
  await says(`about ${Math.round((await replyIn(panel)).effort / 60)} minutes`);
  await press("Killer");
  await press("Grade");
  await says(`Its effort is ${(await replyIn(panel)).effort.toLocaleString("en")}`);
  await says("Rule of 45 ×");
  assert.doesNotMatch(await verdict(), /minute/);
});

test("the paste box changes nothing until its text is loaded, and junk changes nothing at all", async (t) => {
  const { panel, says, load, drawn } = await openTab(t, "sudoku");
  const before = await drawn();
  await panel.locator("textarea.text").fill("1..4.4..2..3..2.");
  await load("1 2 junk");
  assert.match(await panel.locator(".fault").innerText(), /Not loaded/);
  assert.deepEqual(await drawn(), before);
  await load(readFileSync(new URL("../../samples/sudoku.txt", import.meta.url), "utf8"));
  await says("1 repeats in row 9");
});

test("edited rules leave with their puzzle unless they are asked for, and diagonals ticked before a paste count once", async (t) => {
  const { page, panel, press, set, load, says, rulesInForce, settled } = await openTab(t, "sudoku");
  await press("Killer");
  await set("rules", { diagonals: true, constraints: '[{"type": "cage", "cells": "r1c1 r1c2", "sum": 3}]' });
  await load(CLASSIC);
  assert.deepEqual(await rulesInForce(), []);
  await press("Use them here");
  assert.deepEqual(await rulesInForce(), ["Diagonals", "All constraints"]);
  await load(CLASSIC);
  await press("Solve");
  await says("Unique solution");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CLASSIC);
  await set("reading", { diagonals: true, grid: "" });
  await panel.locator("textarea.text").press("Control+v");
  await settled();
  assert.deepEqual(await rulesInForce(), ["Diagonals"]);
  await load(CLASSIC);
  assert.deepEqual(await rulesInForce(), []);
});

test("the board and its verdicts use the symbols", async (t) => {
  const { set, load, says, type, drawn, rulesInForce, press } = await openTab(t, "sudoku");
  await set("reading", { symbols: "0123456789ABCDEF" });
  await load(`0F${".".repeat(254)}`);
  await type("r1c9", "0");
  await says("0 repeats in row 1");
  assert.deepEqual([(await drawn()).r1c2, await rulesInForce()], ["F", ["Symbols: 0123456789ABCDEF"]]);
  await press("16×16");
  assert.equal((await drawn()).r1c2, "B");
});
