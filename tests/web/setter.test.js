// A sudoku, as its setter meets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import lzString from "lz-string";

import { addressOf, driving, openTab, post } from "./harness.js";

const editing = (grid, rules) => addressOf("sudoku", { puzzle: { grid, ...rules }, mode: "edit" });

/** Adds a constraint as a setter would, and the last cell stays chosen. */
async function add({ panel, cell, page, press }, type, spots, keys = "") {
  await panel.locator(".tool").selectOption(type);
  for (const spot of spots.split(" ").filter(Boolean)) await cell(spot).click();
  await page.keyboard.type(keys);
  await press("Add");
}

test("a setter chooses cells, sees each diagnosis on the board, and gets links that play the puzzle", async (t) => {
  const tab = await openTab(t, "sudoku");
  const { page, panel, press, set, says, marked, type, game, cell } = tab;
  await set("wish", { size: "4" });
  await press("Empty grid");
  await add(tab, "thermometer", "r1c1 r1c2 r1c3 r1c4");
  await add(tab, "cage", "r2c1 r3c1", "5");
  await says("would make it unique");
  assert.ok((await marked(".ghost")).length > 0);

  await add(tab, "odd", "r1c2");
  await says("the thermometer at r1c1 and the odd cell at r1c2");
  assert.deepEqual((await marked(".shades .wrong")).toSorted(), ["r1c1", "r1c2", "r1c3", "r1c4"]);
  await cell("r1c2").click();
  await press("Odd cell at r1c2", panel.locator(".here"));
  await press(/^Add (it|them)$/);
  await says("Unique solution");
  await panel.locator(".tool").selectOption("");
  await type("r1c1", "1");
  await says(/could go.*r1c1/);
  assert.ok((await marked(".spare")).includes("r1c1"));
  const { puzzle } = game();
  assert.deepEqual(puzzle.constraints, [
    { type: "thermometer", cells: "r1c1 r1c2 r1c3 r1c4" },
    { type: "cage", cells: "r2c1 r3c1", sum: 5 },
  ]);

  await panel.getByLabel("Title").fill("Monday");
  await press("Link to play it");
  const [own, ...others] = await panel.locator(".links a").evaluateAll((links) => links.map(({ href }) => href));
  assert.equal(others.length, 2);
  for (const grid of others) {
    const { echo } = await post("/sudoku/validate", { grid, echo: true });
    assert.deepEqual([echo.grid, echo.constraints.length], [puzzle.grid, 2]);
  }
  await page.goto(own);
  await page.reload();
  await driving(page).says("to go");
  assert.deepEqual([game().title, game().puzzle], ["Monday", puzzle]);
});

test("each way of choosing cells makes its constraint, by mouse or by keyboard", async (t) => {
  const tab = await openTab(t, editing(".".repeat(36)));
  await add(tab, "x", "r1c1");
  await tab.says("Choose two cells");
  await add(tab, "arrow", "r1c1 r2c2 r3c3");
  await add(tab, "clone", "r4c1 r4c2 r5c4 r5c5");
  await add(tab, "skyscraper", "r6c2 r5c2", "3");
  await add(tab, "allowed", "r6c6", "12");
  await add(tab, "no-other", "");
  await tab.panel.locator(".tool").selectOption("greater");
  await tab.cell("r1c5").focus();
  for (const key of ["Space", "ArrowRight", "Space", "Enter"]) await tab.page.keyboard.press(key);
  await tab.settled();
  assert.deepEqual(tab.game().puzzle.constraints, [
    { type: "arrow", cells: "r2c2 r3c3", circle: "r1c1" },
    { type: "clone", cells: "r4c1 r4c2", copy: "r5c4 r5c5" },
    { type: "skyscraper", col: 1, reverse: true, value: 3 },
    { type: "allowed", cells: "r6c6", values: [1, 2] },
    { type: "no-other", of: ["consecutive"] },
    { type: "greater", cells: "r1c5 r1c6" },
  ]);
});

test("a stroke of the mouse chooses its cells in order, and no neighbour of a diagonal", async (t) => {
  const { page, panel, cell, press, game } = await openTab(t, editing(".".repeat(36)));
  const stroke = async (...spots) => {
    for (const [index, spot] of spots.entries()) {
      const { x, y, width, height } = await cell(spot).boundingBox();
      await page.mouse.move(x + 0.55 * width, y + 0.45 * height);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  await panel.locator(".tool").selectOption("thermometer");
  await stroke("r3c3", "r1c1", "r1c2");
  await cell("r1c3").click();
  await press("Add");
  await panel.locator(".tool").selectOption("cage");
  await stroke("r5c1", "r5c2", "r6c2", "r6c1", "r5c1");
  await page.keyboard.type("12");
  await press("Add");
  assert.deepEqual(game().puzzle.constraints, [
    { type: "thermometer", cells: "r3c3 r2c2 r1c1 r1c2 r1c3" },
    { type: "cage", cells: "r5c1 r5c2 r6c2 r6c1", sum: 12 },
  ]);
});

test("a constraint that lacks its number, or is there already, is refused in the setter's words", async (t) => {
  const tab = await openTab(t, editing(".".repeat(16)));
  await add(tab, "arithmetic", "r1c1 r1c2");
  await tab.says("The arithmetic cage cannot be added: “Number” is missing.");
  await add(tab, "odd", "r1c1");
  await add(tab, "odd", "r1c1");
  await tab.says("The puzzle already has this odd cell.");
  assert.equal(tab.game().puzzle.constraints.length, 1);
  for (const [type, name] of [
    ["region", "extra region"],
    ["renban", "renban line"],
  ]) {
    await add(tab, type, "r2c1 r2c2");
    await add(tab, type, "r2c2 r2c1");
    await tab.says(`The puzzle already has this ${name}.`);
  }
});

test("a classic sudoku's effort is still a time after a given is edited", async (t) => {
  const { press, type, says } = await openTab(t, "sudoku");
  await press("Edit");
  await type("r1c2", " 6");
  await press("Grade");
  await says("An ordinary player needs");
});

test("the setter has every type of constraint, with fields that the service takes", async () => {
  const { TYPES, constraintOf } = await import("../../src/web/sudoku/types.js");
  const listed = readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8").match(
    /- given\n( +- cage\n(?: +- .*\n)+)/,
  )[1];
  const types = listed.match(/[a-z][a-z-]*/g);
  assert.deepEqual(Object.keys(TYPES).toSorted(), types.toSorted());
  const samples = {
    sum: 7,
    value: 2,
    values: [1],
    operator: "+",
    difference: 2,
    modulus: 2,
    of: "row",
    marks: ["x"],
    slow: true,
    loop: true,
    circle: 1,
  };
  const cells = [
    { row: 0, col: 8 },
    { row: 0, col: 7 },
  ];
  const constraints = Object.entries(TYPES).map(([name, { fields }]) =>
    constraintOf(name, cells, Object.fromEntries(fields.map((field) => [field, samples[field]])), 9),
  );
  const reply = await post("/sudoku/validate", { constraints, echo: true });
  assert.equal(reply.echo?.constraints.length, types.length, reply.detail);
});

test("a link's constraints are listed and can be removed, and what it only draws is not dropped in silence", async (t) => {
  const { panel, load, press, game, says, type } = await openTab(t, "sudoku");
  const puzzle = {
    size: 4,
    grid: Array(4).fill(Array(4).fill({})),
    killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }],
    thermometer: [{ lines: [["R4C1", "R4C2"]] }],
    ruleset: "Anti-knight.",
  };
  await load(`https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(puzzle))}`);
  assert.match(await panel.locator(".fault").innerText(), /knight/);
  await press("Read it with only the rules that were read");
  assert.match(await panel.locator(".ignored").innerText(), /knight/);
  await type("r1c1", "4");
  await says("The cage at r1c1 must add up to 3");
  await panel.getByText("2 constraints").click();
  await press("Cage at r1c1: 3");
  await says("No clash");
  assert.deepEqual(game().puzzle.constraints, [{ type: "thermometer", cells: "r4c1 r4c2" }]);
});

test("a given typed into a grid of pencil marks leaves the other marks, which still bind the solution", async (t) => {
  const marks = ["12 34 12 34", "34 12 34 12", "12 34 12 34", "34 12 34 12"].join("\n");
  const { type, drawn, press, says } = await openTab(t, editing(marks));
  const before = await drawn();
  await type("r1c1", "2");
  assert.deepEqual(await drawn(), { ...before, r1c1: "2" });
  await press("Count solutions");
  await says(`exactly ${(await post("/sudoku/solutions", { grid: marks.replace("12", "2"), count_all: true })).count} solutions`);
});
