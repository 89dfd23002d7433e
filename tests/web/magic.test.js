import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, openTab, post } from "./harness.js";

/** The sums beside the lines, by line. */
const sumsIn = (panel, selector) =>
  panel
    .locator(`.marks ${selector}`)
    .evaluateAll((all) => Object.fromEntries(all.map((sum) => [sum.dataset.line, sum.textContent])));

test("each square in a pasted grid is outlined, and can be chosen and inspected", async (t) => {
  const { panel, says, load, marked, press, set } = await openTab(t, "magic");
  await load("0,0,0,0\n0,4,3,8\n0,9,5,1\n0,2,7,6");
  await says("1 magic square");
  assert.deepEqual(
    await marked(".found"),
    [2, 3, 4].flatMap((row) => [2, 3, 4].map((col) => `r${row}c${col}`)),
  );

  await load(`${"5 ".repeat(13)}\n`.repeat(13));
  await set("rules", { numbers: "any", max_order: "3" });
  await says("121 magic squares");
  await says("Only the first 100 are listed");
  for (const chosen of [1, 0, 1]) {
    await press("3×3 at row 4, column 4: sum 15");
    assert.equal(await panel.locator(".picked").count(), chosen);
  }
  await press("Inspect it");
  await says("Magic: order 3, sum 15");
});

test("a count of 0 names the rule, and a square whose only fault is its numbers says so; both offer the option", async (t) => {
  const { says, press, load } = await openTab(t, "magic");
  await load("4 14 12\n18 10 2\n8 6 16");
  await says("has none of order 3 or more that holds each number from 1 to n² once");
  await press("Allow any different numbers");
  await says("1 magic square");
  await press("Undo");
  await press("Play");
  await says("Every line reaches 30, but the numbers are not 1 to 9");
  await press("Allow any different numbers");
  await says("Magic: order 3, sum 30");
});

test("one square shows the sum of each line, and its properties", async (t) => {
  const { panel, says, press } = await openTab(t, "magic");
  await press("Dürer's square");
  await says("Magic: order 4, sum 34");
  await says("associative");
  assert.equal(await panel.locator(".sum", { hasText: "34" }).count(), 10);
  await press("A near miss");
  assert.deepEqual(await sumsIn(panel, ".miss"), { "column 2": "20", "column 3": "10", "diagonal 1": "↘10" });
});

test("a pupil's too-small entry is shown in its own line, and the printed row stays right", async (t) => {
  // The column that the pupil fills comes to 140, and the printed row to 150.
  const grid = "40 90 20\n30 ? ?\n? ? ?";
  for (const rules of [{ numbers: "any" }, { tiles: [10, 50, 60, 70, 80] }]) {
    const { panel, says } = await openTab(
      t,
      addressOf("magic", { puzzle: { grid, ...rules }, entries: { r3c1: "70" }, mode: "play" }),
    );
    await says("not every line reaches 150");
    await says("Column 1 adds up to 140");
    assert.deepEqual(
      [await sumsIn(panel, ".miss"), await sumsIn(panel, ".sum:not(.miss)")],
      [{ "column 1": "140" }, { "row 1": "150" }],
    );
    assert.deepEqual(await panel.locator(".violation").evaluateAll((cells) => cells.map(({ dataset }) => dataset.col)), [
      "0",
      "0",
      "0",
    ]);
  }
});

test("a square has Hint, Check and Grade, and a sum that its text states is one of its rules", async (t) => {
  const { says, press, type, load, marked, verdict, rulesInForce, set } = await openTab(t, "magic");
  await load("4 9 ?\n? 5 ?\n? ? ?");
  await type("r3c1", "2");
  await says("No line is off");
  await press("Check");
  await says("1 mistake");
  assert.deepEqual(await marked("[aria-invalid]"), ["r3c1"]);
  await press("Erase it");
  await press("Grade");
  await says(/Easy|Medium|Hard/);
  while (!(await verdict()).includes("Magic: order 3, sum 15")) {
    for (const label of ["Hint", "Explain", /^Apply/]) await press(label);
  }

  await load("sum = 30\n8 18 ?\n? ? ?\n? ? ?");
  await set("rules", { numbers: "any" });
  assert.deepEqual(await rulesInForce(), ["Numbers: any", "Sum: 30"]);
  await press("Solve");
  await says("Unique solution");
});

test("a new square in decimals is played to its end, and stays in decimals", async (t) => {
  const { panel, says, press, set, type } = await openTab(t, "magic");
  await set("wish", { seed: "1", first: ".5", step: "0,25" });
  await press("New puzzle");
  const [{ grid, solution }] = (
    await post("/magic-squares/generate", { seed: "1", first: "0.5", step: "0.25", order: 4, difficulty: "easy" })
  ).puzzles;
  for (const [row, numbers] of solution.entries()) {
    for (const [col, number] of numbers.entries()) {
      const [above, below = 1] = String(number).split("/");
      if (grid[row][col] === null) await type(`r${row + 1}c${col + 1}`, String(above / below));
    }
  }
  await says("Magic: order 4, sum 9.5");
  await press("Solve");
  await says("Unique solution");
  assert.doesNotMatch(await panel.locator(".stage").textContent(), /\d\/\d/);
});

test("a grid that is too large to draw is still searched, or judged", async (t) => {
  const { says, load, panel, set, press } = await openTab(t, "magic");
  await load(["4 3 8 ", "9 5 1 ", "2 7 6 "].map((row) => row + "0 ".repeat(4000)).join("\n"));
  await says("1 magic square");
  assert.match(await panel.locator(".picture").textContent(), /too large to draw/);
  await set("wish", { order: "101", difficulty: "" });
  await press("New puzzle");
  await says("Magic: order 101");
});
