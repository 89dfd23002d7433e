// What the three tabs share: the address, undo, errors, and never a verdict beside another grid.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab } from "./harness.js";

const OWN_TEXTS = {
  sudoku: [".draft", "11..............", "1 repeats in row 1", "11"],
  equation: [".text", "? * 0 = 5", "No solution", "×0=5"],
  magic: [".text", "1 2 3\n4 5 6\n7 8 9", "0 magic squares", "123456789"],
};

const drawn = async (panel) => (await panel.locator(".stage .board").innerText()).replace(/\s/g, "");

for (const [name, [box, text, verdict, board]] of Object.entries(OWN_TEXTS)) {
  test(`Back from the reference page brings the ${name} text, board and verdict together`, async (t) => {
    const { page, panel, says, press } = await openTab(t, name);
    await panel.locator(box).fill(text);
    if (name === "sudoku") await press("Load");
    await says(verdict);
    await page.getByRole("link", { name: "API reference" }).click();
    await page.waitForURL("**/docs");
    await page.goBack();
    await says(verdict);
    assert.equal(await drawn(panel), board);
    if (name !== "sudoku") assert.equal(await panel.locator(box).inputValue(), text);
  });

  test(`a seed gives the same ${name} puzzle again, and Back returns to the one before`, async (t) => {
    const { page, panel, press, wish, settled } = await openTab(t, name);
    const boards = [];
    for (const seed of ["monday", "tuesday", "monday"]) {
      await wish("seed").fill(seed);
      await press("New puzzle");
      assert.match(await panel.locator(".title").innerText(), new RegExp(`seed ${seed}$`));
      boards.push(await drawn(panel));
    }
    assert.deepEqual([boards[0] === boards[1], boards[0] === boards[2]], [false, true]);
    await page.goBack();
    await panel.locator(".title", { hasText: "tuesday" }).waitFor();
    await settled();
    assert.equal(await drawn(panel), boards[1]);
  });

  test(`the ${name} worksheet prints six puzzles on a page, and then their answers`, async (t) => {
    const { page, panel, press, says, wish } = await openTab(t, name);
    await wish("seed").fill("class 4");
    await press("Worksheet");
    await says("A worksheet of 6 puzzles");
    const texts = (part) => panel.locator(`.${part} .board`).allInnerTexts();
    const [puzzles, answers] = [await texts("puzzles"), await texts("answers")];
    assert.deepEqual([new Set(puzzles).size, new Set(answers).size], [6, 6]);
    assert.ok(puzzles.every((puzzle, index) => puzzle.match(/\d/g).length < answers[index].match(/\d/g).length));
    for (const format of ["A4", "Letter"]) {
      assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
    }
    await page.reload();
    await says("A worksheet of 6 puzzles");
    assert.deepEqual(await texts("puzzles"), puzzles);
  });
}

test("reload and a shared link keep the puzzle, its options and the progress, and Undo takes moves back", async (t) => {
  const { page, panel, press, type, cell, says } = await openTab(t, "sudoku");
  await press("Jigsaw");
  await type("r1c1", "5");
  await press("Notes");
  await type("r2c1", "46");
  const board = await drawn(panel);

  const shared = await openTab(t, new URL(page.url()).hash.slice(1));
  assert.deepEqual([await drawn(shared.panel), await shared.rulesInForce()], [board, ["Jigsaw regions"]]);
  await shared.page.reload();
  await shared.says("No clash");
  assert.equal(await shared.cell("r2c1").getAttribute("aria-label"), "Row 2, column 1: marked 4 6");

  await press("Undo");
  assert.equal(await cell("r2c1").getAttribute("aria-label"), "Row 2, column 1: marked 4");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await says("26 blanks");
  assert.equal(await cell("r1c1").innerText(), "");
});

test("a damaged link is called so, and a link of any content stays text", async (t) => {
  const damaged = await openTab(t, "magic/eyJ0ZXh0Ijoi");
  assert.match(await damaged.page.getByRole("alert").innerText(), /cut short or damaged/);

  const game = { title: "<img src=x>", text: "? + 1 = 3", mode: "play", options: { min: [], nothing: "1" }, entries: { 0: "<b>", 7: "1" }, marks: 4 };
  const { page, panel, says } = await openTab(t, `equation/${Buffer.from(JSON.stringify(game)).toString("base64url")}`);
  await says("1 blank to go");
  assert.equal(await panel.locator(".title").innerText(), "<img src=x>");
  assert.equal(await page.locator("main img, main b").count(), 0);
});

for (const [name, text] of [["equation", "? + 1 = 3"], ["magic", "1 2\n3 4"]]) {
  test(`a cancelled ${name} request leaves no earlier grid or verdict beside the new text`, async (t) => {
    const { page, panel, says, press, verdict } = await openTab(t, name);
    await page.route("**/{validate,count}", () => {});
    await panel.locator(".text").fill(text);
    assert.doesNotMatch(await verdict(), /solution|square/);
    await says("Searching");
    await press("Cancel");
    await says("Cancelled");
    assert.ok((await panel.locator(".board").evaluate((board) => getComputedStyle(board).opacity)) < 0.2);
    assert.ok(await panel.locator(".verdict").evaluate((banner) => banner === document.activeElement));
  });
}

test("a service that is down, or a proxy's page, is put in plain words", async (t) => {
  const { page, press, verdict } = await openTab(t, "sudoku");
  await page.route("**/grade", (route) => route.abort());
  await press("Grade");
  assert.match(await verdict(), /The service cannot be reached/);
  await page.route("**/hint", (route) => route.fulfill({ status: 502, body: "<html>Bad Gateway" }));
  await press("Hint");
  assert.match(await verdict(), /such as a proxy, answered in its place with status 502/);
});

const ERRORS = [
  ["magic", "1 2 3", { min_order: "5", max_order: "4" }, /“Least order” .* “Greatest order”/],
  ["magic", '[[4, 3, 8], [9, "min_order", 1]]', {}, /Row 2, column 2: “min_order” is not a number/],
  ["magic", "4 3 8\n9 ? 1\n2 7 6", {}, /Line 2, column 2: .* “Solve” fills blanks/],
  ["magic", "4 3 8\n9 5 1\n2 7 6\n\n4 3 8\n9 5 1\n2 7 6", {}, /This page takes one grid at a time/],
  ["equation", "? + 1 = 3", { min: "9", max: "2" }, /“Least value” is 9, which is above the “Greatest value” of 2/],
  ["equation", "? + 1 = 3", { overrides: "r1c3 max 4" }, /“Bounds for single blanks”, entry 1, row 1, column 3: this is not a blank/],
  ["equation", "A + B = 3", {}, /tick “Letters and pictures are blanks”/],
];

test("errors use the page's labels, and count places from 1", async (t) => {
  for (const [name, text, options, wording] of ERRORS) {
    const { panel, rule, settled, verdict } = await openTab(t, name);
    await panel.locator("form.rules details").evaluate((details) => (details.open = true));
    await panel.locator(".text").fill(text);
    for (const [option, value] of Object.entries(options)) await rule(option).fill(value);
    await settled();
    assert.match(await verdict(), wording);
    assert.doesNotMatch(await verdict(), /\/[a-z]|\[\d|`/);
  }
});
