import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab, post } from "./harness.js";

test("each square in a pasted grid is outlined", async (t) => {
  const { panel, says } = await openTab(t, "magic");
  await panel.locator(".text").fill("0,0,0,0\n0,4,3,8\n0,9,5,1\n0,2,7,6");
  await says("In a grid of 4×4");
  await says("1 magic square");
  const outline = await panel.locator(".outline").boundingBox();
  const [first, last] = await Promise.all([5, 15].map((at) => panel.locator(".cell").nth(at).boundingBox()));
  assert.deepEqual([outline.x, outline.y], [first.x, first.y]);
  assert.ok(Math.abs(outline.x + outline.width - last.x - last.width) < 1);
});

test("one square shows the sum of each line, and its properties", async (t) => {
  const { panel, says, press } = await openTab(t, "magic");
  await press("Dürer's square");
  await says("Magic: order 4, sum 34");
  assert.ok((await panel.locator(".tag").allInnerTexts()).includes("associative"));
  assert.equal(await panel.locator(".sum", { hasText: "34" }).count(), 10);

  await press("A near miss");
  await says("Broken");
  assert.deepEqual(await panel.locator(".sum.miss").allInnerTexts(), ["20", "10", "↘10"]);
});

test("with both orders left empty, every order from 3 is searched", async (t) => {
  const { says, press, rule } = await openTab(t, "magic");
  await press("Square in a square");
  await rule("min_order").fill("4");
  await says("1 magic square");
  await rule("min_order").fill("");
  await says("2 magic squares");
});

test("a square whose only fault is its numbers says so, and offers the option", async (t) => {
  const { panel, says, press } = await openTab(t, "magic");
  await press("Play or judge");
  await panel.locator(".text").fill("4 14 12\n18 10 2\n8 6 16");
  await says("Every line reaches 30, but the numbers are not 1 to 9");
  await press("Allow any different numbers");
  await says("Magic: order 3, sum 30");
});

test("every square found can be chosen, unchosen and inspected, and a cut list says so", async (t) => {
  const { panel, says, press, rule } = await openTab(t, "magic");
  await panel.locator(".text").fill("5 5 5 5 5 5\n".repeat(6));
  await rule("numbers").selectOption("any");
  await rule("max_order").fill("3");
  await says("16 magic squares");
  assert.equal(await panel.locator(".verdict button").count(), 16);
  for (const chosen of [1, 0, 1]) {
    await press("3×3 at row 4, column 4: sum 15");
    assert.equal(await panel.locator(".chosen").count(), chosen);
  }
  await press("Inspect it");
  await says("Magic: order 3, sum 15");

  await press("Find squares");
  await panel.locator(".text").fill(`${"5 ".repeat(13)}\n`.repeat(13));
  await says("121 magic squares");
  await says("Only the first 100 are listed");
});

test("a new square in decimals is played to its end, and stays in decimals", async (t) => {
  const { panel, says, press, wish, type } = await openTab(t, "magic");
  await panel.getByText("Numbers and properties").click();
  const request = { seed: "1", first: "0.5", step: "0.25" };
  for (const [name, value] of Object.entries(request)) await wish(name).fill(value);
  await press("New puzzle");
  const [{ grid, solution }] = (await post("/magic-squares/generate", { ...request, order: 4, difficulty: "easy" })).puzzles;
  for (const [row, numbers] of solution.entries()) {
    for (const [col, number] of numbers.entries()) {
      const [above, below = 1] = String(number).split("/");
      if (grid[row][col] === null) await type(`r${row + 1}c${col + 1}`, String(above / below));
    }
  }
  await says("Magic: order 4, sum 9.5");
  await press("Solve");
  await says("Unique solution");
  assert.doesNotMatch(await panel.locator(".stage").innerText(), /\d\/\d/);
});
