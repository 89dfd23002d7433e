import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, openTab } from "./harness.js";

const playing = (grid, rules) => addressOf("equation", { puzzle: { grid, ...rules }, mode: "play" });
const entriesIn = (panel) => panel.locator(".picture .entry-fill").allTextContents();

test("the board is drawn with its solution, which Grade leaves there, and the rules change the count", async (t) => {
  const { panel, says, press, set } = await openTab(t, "equation");
  await says("Unique solution");
  assert.match(await panel.locator(".legend").innerText(), /from 0 to 100/);
  await press("Grade");
  await says("Its effort is");
  assert.deepEqual(await entriesIn(panel), ["2", "11", "4", "1", "0", "2", "7", "5"]);
  await press("Back to the puzzle");
  await says("Unique solution");

  await set("rules", { evaluation: "left-to-right" });
  const first = await entriesIn(panel);
  await press("←");
  await says("exactly 25 solutions");
  assert.equal(await panel.locator(".place").innerText(), "25 of 25");
  assert.notDeepEqual(await entriesIn(panel), first);
});

test("a suggestion is applied with one click", async (t) => {
  const { panel, says, press, control } = await openTab(t, "equation");
  await press("No solution");
  await says("No solution");
  await press("Work from left to right");
  await says("exactly 2 solutions");
  assert.ok(await panel.locator(".verdict").evaluate((banner) => banner === document.activeElement));
  assert.equal(await control("rules", "evaluation").inputValue(), "left-to-right");
});

test("an edit of the text keeps the rules, and another text starts with none", async (t) => {
  const { page, panel, says, press, set, load, rulesInForce } = await openTab(t, "equation");
  await load("? + 1 × 2 = 10");
  await set("rules", { evaluation: "left-to-right", max: "50" });
  await panel.locator("textarea.text").press("End");
  await page.keyboard.type("0");
  await says("Unique solution");
  assert.deepEqual([await entriesIn(panel), await rulesInForce()], [["49"], ["Greatest value: 50", "Worked out: left to right"]]);
  await load("? + 60 = 200");
  assert.deepEqual([await entriesIn(panel), await rulesInForce()], [["140"], []]);
  await load('{"grid": "TO + GO = OUT", "letters": true, "digits": true}');
  assert.ok((await rulesInForce()).includes("No number is used twice"));
  await load("SEND + MORE = MONEY");
  await press(/^Read it with/);
  await says("Unique solution");
  await press("No number is used twice");
  await says("Multiple");
  await press("Each blank is one digit");
  await says("Multiple");
  assert.match(await panel.locator(".fault").innerText(), /^Not applied/);
});

test("a list that is cut says so, and decimals are taken as people write them", async (t) => {
  const { panel, says, set, load, drawn, game } = await openTab(t, "equation");
  await load("? + ? = ?");
  await set("rules", { count_all: true });
  await says("exactly 5,151 solutions");
  await says("Only 1,000 are listed");

  await load("? + .25 = 1,75");
  await set("rules", { tiles: "0,5 1,5 .75" });
  await says("Unique solution");
  assert.deepEqual(
    [Object.values(await drawn()), game().puzzle.tiles],
    [
      ["1.5", "+", "0.25", "=", "1.75"],
      ["0.5", "1.5", "0.75"],
    ],
  );
  assert.equal(await panel.locator(".fault").count(), 0);
});

test("the text of a board of fractions reads back as the same board", async (t) => {
  const grid = [["?", "+", "1/3", "=", "2/3"]];
  const { panel, load, game } = await openTab(t, playing(grid));
  await load(await panel.locator("textarea.text").inputValue());
  assert.deepEqual([game().puzzle.grid, await panel.locator(".fault").count()], [grid, 0]);
});

test("the pad has a decimal point", async (t) => {
  const { panel, cell, press, says } = await openTab(t, playing("? + 0.25 = 0.75", { max_denominator: 4 }));
  await cell(0).click();
  for (const key of ".5") await press(key, panel.locator(".pad"));
  await says("Solved");
});

test("a board of whole numbers within bounds has only digits on its pad", async (t) => {
  const { panel, press, set } = await openTab(t, "equation");
  const keys = async () => (await panel.locator(".pad button").allTextContents()).join("");
  await press("New puzzle");
  assert.equal(await keys(), "1234567890✓");
  await set("rules", { min: "-5" });
  assert.equal(await keys(), "1234567890−./✓");
});

test("a key after Undo starts a new number, and the space bar erases only on the board", async (t) => {
  const { page, type, press, game, settled } = await openTab(t, playing("? + ? = 50"));
  await type(0, "7");
  await type(0, "12");
  await press("Undo");
  await page.keyboard.type("3");
  await page.locator("h1").click();
  await page.keyboard.press("Space");
  await settled();
  assert.deepEqual(game().entries, { 0: "3" });
  await type(0, " ");
  assert.equal(game().entries, undefined);
});

test("the first digit of a right answer is not judged, and a wrong number is once it is finished", async (t) => {
  const { page, panel, type, says, cell } = await openTab(t, playing("? + 3 = 15\n+ . . . .\n? . . . .\n= . . . .\n20 . . . ."));
  await type(0, "1");
  await says("Go on typing");
  assert.deepEqual([await cell(0).innerText(), await panel.locator(".violation").count()], ["1", 0]);
  await page.keyboard.type("2");
  await says("1 blank to go");
  await type(1, "7");
  await page.keyboard.press("Enter");
  await says("12 + 7 = 20 is false: one side is 19, and the other 20");
  await page.keyboard.type("9");
  await cell(0).click();
  await says("12 + 9 = 20 is false");
  await type(1, "8");
  await says("Solved");
});

test("a number out of range names the rule, and offers to lift it", async (t) => {
  const { type, says, press } = await openTab(t, playing("? - 30 = 100", { max: 100 }));
  await type(0, "130");
  await says("130 is above the greatest value, 100");
  await press("Allow values up to 130");
  await says("Solved");
});

test("a board is played with tiles, and Check finds a mistake before its line is full", async (t) => {
  const { panel, says, press, cell } = await openTab(t, "equation");
  await press("Crossword tiles");
  await cell(3).click();
  await press("12", panel.locator(".pad"));
  assert.deepEqual(await panel.locator(".spent").allInnerTexts(), ["12"]);
  await says("No false equation so far");
  await press("Check");
  await says("1 mistake");
  await press("Start again");
  await says("6 blanks");
});

test("the letters example opens unsolved, its first hint keeps the answer, and hints play it out", async (t) => {
  const { panel, press, verdict, game } = await openTab(t, "equation");
  await press("Letters");
  assert.deepEqual(await entriesIn(panel), []);
  await press("Hint");
  await press("Explain");
  assert.doesNotMatch(await verdict(), /6 \+ 16 = 22|6 × 7 = 42/);
  await press(/^Apply/);
  assert.equal(Object.keys(game().entries).length, 1);
  while (!(await verdict()).includes("Solved")) for (const label of ["Hint", "Explain", /^Apply/]) await press(label);
});

test("a hint's names for blanks stand in those blanks", async (t) => {
  const { panel, press } = await openTab(t, playing("? + ? = 5\n* . - . .\n? + ? = 5\n= . = . .\n8 . 2 . ."));
  await press("Hint");
  await press("Explain");
  const labels = JSON.parse(await panel.locator(".reply").textContent()).steps[0].because.flatMap(({ label }) => label ?? []);
  assert.ok(labels.length > 0);
  assert.deepEqual((await panel.locator(".marks .label").allTextContents()).toSorted(), labels.toSorted());
});

test("a letter has its value wherever it stands, and an operator can be typed", async (t) => {
  const { panel, press, type } = await openTab(t, "equation");
  await press("Pictures");
  await type(0, "12");
  assert.deepEqual(await entriesIn(panel), ["12", "12", "12"]);
  await press("Blank operators");
  await type(0, "x5");
  assert.deepEqual(await entriesIn(panel), ["×"]);
});
