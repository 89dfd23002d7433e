import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab } from "./harness.js";

test("the board is drawn with its solution, and the rules change the count", async (t) => {
  const { panel, says, press } = await openTab(t, "equation");
  await says("Unique solution");
  const blanks = () => panel.locator(".blank").allInnerTexts();
  assert.deepEqual(await blanks(), ["2", "11", "4", "1", "0", "2", "7", "5"]);

  await panel.getByLabel("Worked out").selectOption("left to right");
  await says("exactly 25 solutions");
  const first = await blanks();
  await press("Previous solution");
  assert.equal(await panel.locator(".place").innerText(), "25 of 25");
  assert.notDeepEqual(await blanks(), first);
});

test("a suggestion is applied with one click", async (t) => {
  const { panel, says, press } = await openTab(t, "equation");
  await press("No solution");
  await says("No solution");
  await press("Work from left to right");
  await says("exactly 2 solutions");
  assert.ok(await panel.locator(".verdict").evaluate((banner) => banner === document.activeElement));
  assert.equal(await panel.getByLabel("Worked out").inputValue(), "left-to-right");
});

test("markup in an error stays text", async (t) => {
  const { panel, says } = await openTab(t, "equation");
  await panel.locator(".text").fill("?,+,<img src=x>,=,4");
  await says("Invalid grid");
  await says("“<img src=x>” is not a number");
  assert.equal(await panel.locator("img").count(), 0);
});

test("an example's tiles leave with it, and the user's own rules stay in sight", async (t) => {
  const { panel, says, press, rule, rulesInForce } = await openTab(t, "equation");
  await press("Crossword tiles");
  await press("Solve");
  await rule("evaluation").selectOption("left to right");
  assert.deepEqual(await rulesInForce(), ["Worked out: left to right", "Tiles: 2 2 3 7 8 12"]);
  await panel.locator(".text").fill("? + 1 × 2 = 100");
  await says("Unique solution");
  assert.deepEqual([await panel.locator(".blank").innerText(), await rulesInForce()], ["49", ["Worked out: left to right"]]);
  await panel.locator(".in-force button").click();
  await panel.locator(".blank", { hasText: "98" }).waitFor();
});

test("a list that is cut says so, and decimals stay decimals", async (t) => {
  const { panel, says, rule } = await openTab(t, "equation");
  await panel.locator(".text").fill("? + ? = ?");
  await panel.getByText("Steps, fractions and the search").click();
  await rule("count_all").check();
  await says("exactly 5,151 solutions");
  await says("Only 1,000 are listed");

  await panel.locator(".text").fill("? + 0.25 = 1.75");
  await rule("max_denominator").fill("2");
  await says("Unique solution");
  assert.deepEqual(await panel.locator(".token").allInnerTexts(), ["1.5", "0.25", "1.75"]);
});

test("a board is played with tiles, and Check finds a mistake before its line is full", async (t) => {
  const { panel, says, press, cell, type } = await openTab(t, "equation");
  await press("Crossword tiles");
  await cell(3).click();
  await press("12", panel.locator(".pad"));
  assert.deepEqual(await panel.locator(".spent").allInnerTexts(), ["12"]);
  await says("No false equation so far");
  await press("Check");
  await says("1 mistake");
  await type(2, "2");
  await says("Row 3 has 14 on one side and 9 on the other");
  await press("Start again");
  await says("6 blanks");
});

for (const example of ["Garam", "Blank operators", "Pictures", "Letters"]) {
  test(`hints play out the example “${example}”`, async (t) => {
    const { press, verdict, says } = await openTab(t, "equation");
    await press(example);
    await press("Play");
    await press("Grade");
    await says(/Easy|Medium|Hard|Diabolical/);
    while (!(await verdict()).includes("Solved")) {
      for (const label of ["Hint", "Explain", /^Apply/]) await press(label);
    }
  });
}

test("a letter has its value wherever it stands, and an operator can be typed", async (t) => {
  const { panel, press, type, cell } = await openTab(t, "equation");
  await press("Pictures");
  await type(0, "12");
  assert.deepEqual(await panel.locator('[data-spot="0"] .value').allInnerTexts(), ["12", "12", "12"]);
  await press("Blank operators");
  await type(0, "x5");
  assert.equal(await cell(0).innerText(), "×");
});
