// Does random things, and checks after each that the board, the rules shown, the address and the verdict agree.
// The address is taken at its word, and the service says what the rest must then be. SEED and STEPS make other runs.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab, post } from "./harness.js";

const SEED = Number(process.env.SEED ?? 1);
const STEPS = Number(process.env.STEPS ?? 120);

const TEXTS = {
  sudoku: [
    "1..4.4..2..3..2.",
    "56..2.1.......6..23..5.......3.3..51",
    "12 34 12 34\n34 12 34 12\n12 34 12 34\n34 12 34 12",
    "junk",
  ],
  equation: ["? + 1 = 3", "? + ? = 5\n* . - . .\n? + ? = 5\n= . = . .\n8 . 2 . .", "8 ? 2 = ?", "? + + ="],
  magic: ["4 9 ?\n? 5 ?\n? ? ?", "4 3 8 4\n9 5 1 9\n2 7 6 2", "? 1.5 ?\n2 ? ?\n? ? 1", "1 2\n3"],
};

const RULES = {
  sudoku: [
    { diagonals: true },
    { diagonals: false },
    { constraints: '[{"type": "cage", "cells": "r1c1 r1c2", "sum": 5}]' },
    { constraints: "" },
  ],
  equation: [{ evaluation: "left-to-right" }, { evaluation: "" }, { negative_steps: false }, { negative_steps: true }],
  magic: [{ diagonals: "none" }, { diagonals: "" }, { diagonals: "all" }],
};

/** Examples whose searches or diagnoses are slow on a busy machine. */
const SLOW = ["1 to 25", "16×16", "Killer", "Mixed variant"];

const spotOf = (row, col) => `r${row + 1}c${col + 1}`;
const mapCells = (grid, change) => grid.map((cells, row) => cells.map((cell, col) => change(cell, spotOf(row, col))));
const valuesIn = (written) => written?.split(" ").map(Number) ?? [];

const HEADLINES = {
  broken: /Broken|Every line reaches/,
  solved: /Solved|Magic: order/,
  none: /No solution/,
  unique: /Unique/,
  multiple: /Multiple/,
};
const judged = ({ status, blanks }) => HEADLINES[status] ?? new RegExp(`so far\\s+${blanks} blanks? to go`);

/** For a game in a mode: the request that draws it, and what its verdict must say. */
const EXPECTED = {
  async sudoku({ puzzle: { grid: givens, marks, ...rules }, entries = {}, notes = {} }, mode) {
    const isPlay = mode === "play";
    const grid = mapCells(givens, (given, spot) => given || Number((isPlay && entries[spot]) || 0));
    const candidates = mapCells(grid, (_, spot) => valuesIn((isPlay && notes[spot]) || marks?.[spot]));
    const allowed = Object.entries(marks ?? {}).map(([cells, values]) => ({ type: "allowed", cells, values: valuesIn(values) }));
    const search = () => post("/sudoku/solutions", { grid, ...rules, constraints: [...(rules.constraints ?? []), ...allowed] });
    const verdict = isPlay ? judged(await post("/sudoku/validate", { grid, ...rules })) : HEADLINES[(await search()).verdict];
    return { picture: ["/sudoku/draw", { grid, givens, candidates, ...rules }], verdict };
  },
  async equation({ puzzle, entries = {} }, mode) {
    const search = await post("/equation-grid/solutions", puzzle);
    const bounds = puzzle.tiles
      ? {}
      : { min: 0, max_denominator: 1, max: mode === "solve" || puzzle.digits ? search.rules.max : undefined };
    const values = mode === "solve" ? search.solutions[0]?.values : search.positions.map((_, index) => entries[index] ?? null);
    const request = { ...bounds, ...puzzle, values };
    return {
      picture: ["/equation-grid/draw", request],
      verdict: mode === "solve" ? HEADLINES[search.verdict] : judged(await post("/equation-grid/validate", request)),
    };
  },
  async magic({ puzzle, entries = {} }, mode) {
    if (mode === "find") {
      const { grid, numbers, diagonals } = puzzle;
      const { count } = await post("/magic-squares/count", { grid, numbers, diagonals, min_order: 3 });
      return { cells: grid.flat().map(String), verdict: new RegExp(`\\b${count} magic square`) };
    }
    const search = mode === "solve" && (await post("/magic-squares/solutions", puzzle));
    const grid = search
      ? (search.solutions[0]?.grid ?? puzzle.grid)
      : mapCells(puzzle.grid, (given, spot) => given ?? entries[spot] ?? null);
    const request = { ...puzzle, grid, givens: puzzle.grid.flat().includes(null) ? puzzle.grid : undefined };
    const verdict = search ? HEADLINES[search.verdict] : judged(await post("/magic-squares/validate", request));
    return {
      picture: ["/magic-squares/draw", { ...request, notation: /\.\d/.test(JSON.stringify(puzzle)) ? "decimals" : undefined }],
      verdict,
    };
  },
};

/** All that is on the page and says which puzzle it is. */
const readPage = (page) =>
  page.evaluate(() => {
    const panel = document.querySelector("[role=tabpanel]:not([hidden])");
    const texts = (selector) => [...panel.querySelectorAll(selector)].map((own) => own.textContent);
    return {
      name: panel.id.replace("-panel", ""),
      mode: panel.querySelector(".modes [aria-pressed=true]").value,
      title: texts(".title")[0],
      cells: texts(".picture [data-row]"),
      rules: texts(".legend li"),
      chips: texts(".in-force button").length,
      constraints: texts(".constraints button").length,
      verdict: panel.querySelector(".words").innerText,
    };
  });

test(`the board, the rules, the address and the verdict agree after each of ${STEPS} random steps from seed ${SEED}`, async (t) => {
  const { page, panel, press, load, set, settled, game } = await openTab(t, "sudoku");
  let state = SEED;
  const below = (bound) => (state = (state * 48271 + 11) % 2147483647) % bound;
  const pick = (items) => items[below(items.length)];
  const offered = (selector) => panel.locator(`${selector}:visible:enabled`);
  const clickAny = async (selector) => {
    const count = await offered(selector).count();
    if (count > 0) await offered(selector).nth(below(count)).click();
    await settled();
    return count > 0;
  };
  const entryOf = () => page.evaluate(() => [window.navigation.currentEntry.index, window.navigation.entries().length]);
  const [firstEntry] = await entryOf();
  const travel = async (by) => {
    const [index, count] = await entryOf();
    if (index + by >= firstEntry && index + by < count) await (by < 0 ? page.goBack() : page.goForward());
  };
  const play = async () => {
    if (!(await clickAny(".spots button"))) return;
    await page.keyboard.type(pick(["1", "2", "3", "4", "12", "+", " "]));
    await page.keyboard.press("Enter");
  };
  const hint = async () => {
    if (!(await clickAny("button.hint"))) return;
    for (let presses = 0; presses < 12 && (await clickAny(".verdict > .choices .primary")); presses += 1);
    // This takes down an answer that had no button, and changes nothing else.
    await page.locator("#language").dispatchEvent("change");
  };
  const actions = {
    tab: () => page.getByRole("tab").nth(below(3)).click(),
    example: async () =>
      press(pick((await panel.locator(".examples button").allInnerTexts()).filter((title) => !SLOW.includes(title)))),
    load: ({ name }) => load(pick(TEXTS[name])),
    rule: ({ name }) => set("rules", pick(RULES[name])),
    removeRule: () => clickAny(".in-force button"),
    mode: () => clickAny(".modes button"),
    play,
    playAgain: play,
    playOn: play,
    notes: () => clickAny(pick(["button.notes", "button.fill"])),
    hint,
    undo: () => panel.locator(".undo").dispatchEvent("click"),
    redo: () => panel.locator(".redo").dispatchEvent("click"),
    back: () => travel(-1),
    forward: () => travel(1),
    reload: () => page.reload(),
  };

  const done = [];
  let shown = await readPage(page);
  while (done.length < STEPS) {
    const [before, action] = [shown, pick(Object.keys(actions))];
    done.push(action);
    await actions[action](shown);
    await settled();
    shown = await readPage(page);
    const own = game();
    const context = `after ${done.slice(-8)}, at step ${done.length}, in ${JSON.stringify(own)}`;
    const { picture, cells, verdict } = await EXPECTED[shown.name](own, shown.mode);
    assert.ok(new URL(page.url()).hash.startsWith(`#${shown.name}/`), context);
    assert.equal(shown.title, own.title ?? "Your puzzle", context);
    assert.match(shown.verdict, verdict, `“${shown.verdict}” ${context}`);
    assert.equal(shown.chips, Object.keys(own.puzzle).filter((name) => name !== "grid" && name !== "marks").length, context);
    assert.equal(shown.constraints, own.puzzle.constraints?.length ?? 0, context);
    const svg = picture && (await post(...picture));
    assert.deepEqual(
      shown.cells,
      cells ?? Array.from(svg.matchAll(/<g data-row.*<\/g>/g), ([cell]) => cell.replace(/<.*?>/g, "")),
      context,
    );
    if (svg) {
      assert.deepEqual(
        shown.rules,
        svg
          .match(/<desc>(.*)<\/desc>/s)[1]
          .split("\n")
          .slice(0, -1),
        context,
      );
    }
    if (action === "reload") assert.deepEqual(shown, before, context);
  }
  assert.deepEqual(new Set(done), new Set(Object.keys(actions)));
});
