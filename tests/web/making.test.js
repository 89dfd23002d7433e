// New puzzles and worksheets, as a teacher asks for them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { openTab } from "./harness.js";

/** Presses the button, and gives the text of the PDF that it downloads. */
async function pdfOf({ page, press }, label) {
  const download = page.waitForEvent("download");
  await press(label);
  return execFileSync("pdftotext", ["-layout", await (await download).path(), "-"]).toString();
}

test("a 4×4 at the default difficulty is made, and so is a jigsaw of 7×7", async (t) => {
  const { set, press, game, rulesInForce, says } = await openTab(t, "sudoku");
  await set("wish", { size: "4", seed: "1" });
  await press("New puzzle");
  assert.deepEqual([game().title, game().puzzle.grid.length], ["Easy sudoku, seed 1", 4]);
  await set("wish", { difficulty: "hard" });
  await press("New puzzle");
  await says("4×4 with boxes is easy");
  await set("wish", { size: "7", difficulty: "easy" });
  await press("New puzzle");
  assert.deepEqual([game().puzzle.grid.length, await rulesInForce()], [7, ["Jigsaw regions"]]);
});

test("the generators' further options are folded away, and reach the service", async (t) => {
  const { page, set, press, game, control } = await openTab(t, "equation");
  assert.equal(await control("wish", "step").isVisible(), false);
  await set("wish", { seed: "1", operators: "+ -", step: "0,5", min_blanks: "7", max_blanks: "7" });
  await press("New puzzle");
  const cells = game().puzzle.grid.flat();
  assert.deepEqual([cells.filter((cell) => cell === "?").length, cells.some((cell) => /\.5$/.test(cell))], [7, true]);

  await page.getByRole("tab", { name: "Magic" }).click();
  await set("wish", { seed: "1", min_blanks: "3", max_blanks: "3" });
  await press("New puzzle");
  assert.equal(
    game()
      .puzzle.grid.flat()
      .filter((cell) => cell === null).length,
    3,
  );
});

test("a new sudoku has the givens, the pattern or the cages that are asked for", async (t) => {
  const { set, press, game } = await openTab(t, "sudoku");
  await set("wish", { seed: "1", difficulty: "", min_givens: "40", max_givens: "41" });
  await press("New puzzle");
  assert.ok([40, 41].includes(game().puzzle.grid.flat().filter(Boolean).length));
  const pattern = "xx..\n.xx.\n..xx\nx..x";
  await set("wish", { min_givens: "", max_givens: "", pattern });
  await press("New puzzle");
  const rows = game().puzzle.grid.map((givens) => givens.map((given) => (given ? "x" : ".")).join(""));
  assert.equal(rows.join("\n"), pattern);
  await set("wish", { pattern: "", size: "6", killer: true, max_cage: "3" });
  await press("New puzzle");
  assert.equal(Math.max(...game().puzzle.constraints.map(({ cells }) => cells.split(" ").length)), 3);
});

test("a new sudoku has invented clues, or the constraints of the puzzle in view", async (t) => {
  const { set, press, game, says } = await openTab(t, "sudoku");
  await set("wish", { seed: "1", difficulty: "", size: "5", box_rows: true, clues: "greater" });
  await press("New puzzle");
  const { box_rows, constraints } = game().puzzle;
  assert.deepEqual([box_rows, new Set(constraints.map(({ type }) => type))], [1, new Set(["greater"])]);
  await set("wish", { seed: "2", size: "9", clues: "", constraints: "in-view" });
  await press("New puzzle");
  assert.deepEqual([game().title.endsWith("seed 2"), game().puzzle.constraints], [true, constraints]);
  await set("wish", { size: "6", box_rows: false, constraints: "anti-king" });
  await press("New puzzle");
  assert.deepEqual(game().puzzle.constraints, [{ type: "anti-king" }]);
  await press("Solve");
  await says("Unique solution");
});

for (const name of ["sudoku", "equation", "magic"]) {
  test(`the ${name} worksheet is the service's PDF, with its heading and its answers`, async (t) => {
    const tab = await openTab(t, name);
    await tab.set("wish", { seed: "class 4", difficulty: "easy" });
    await tab.set("sheet", { title: "Class 4", count: "4", per_page: "4" });
    const pages = (await pdfOf(tab, "Make the PDF")).split("\f").slice(0, -1);
    await tab.says("A worksheet of 4 puzzles");
    assert.deepEqual(
      pages.map((text) => [text.includes("Class 4"), text.includes("Answers")]),
      [
        [true, false],
        [true, true],
      ],
    );
  });
}

test("a “Find the sum” sheet has another sum in each square, and the puzzle in view can be printed", async (t) => {
  const tab = await openTab(t, "magic");
  await tab.set("wish", { seed: "1", difficulty: "", first: ".5" });
  const text = await pdfOf(tab, "Make the PDF");
  assert.match(text, /Find the sum/);
  assert.equal(new Set(text.match(/Sum: [\d.]+/g)).size, 6);
  assert.match(text, /\b0\.5\b/);
  await tab.press("Decimals");
  assert.match(await pdfOf(tab, "Print"), /0\.5 +3\.75 +1\.25 +4/);
});
