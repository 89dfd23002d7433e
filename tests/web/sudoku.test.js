import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import lzString from "lz-string";

import { openTab } from "./harness.js";

const spots = (cells) => cells.evaluateAll((all) => all.map((cell) => cell.dataset.spot));
const labels = (panel) => panel.locator(".stage .cell").evaluateAll((all) => all.map((cell) => cell.ariaLabel));

async function load({ panel, press, page }, text) {
  await panel.locator(".draft").fill(text);
  const answered = page.waitForResponse("**/validate");
  await press("Load");
  await answered;
}

test("a clash lights up as it is typed, and goes when it is erased", async (t) => {
  const { page, panel, says, cell } = await openTab(t, "sudoku");
  await cell("r2c1").click();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("4");
  await says("4 repeats in row 1");
  assert.deepEqual(await spots(panel.locator("[aria-invalid]")), ["r1c1", "r1c8"]);
  await page.keyboard.press("Backspace");
  await says("No clash so far");
  assert.equal(await panel.locator("[aria-invalid]").count(), 0);
});

test("a correction replaces an entry, a given stays, and 0 or a space does not hide the solution", async (t) => {
  const { press, type, cell, says } = await openTab(t, "sudoku");
  await type("r1c1", "1");
  await type("r1c1", "2");
  await type("r1c2", "2");
  assert.deepEqual([await cell("r1c1").innerText(), await cell("r1c2").innerText()], ["2", "6"]);
  await press("Solve");
  const solved = await cell("r1c6").innerText();
  await type("r1c6", "0 ");
  await says("Unique solution");
  assert.match(solved, /^[1-9]$/);
  assert.equal(await cell("r1c6").innerText(), solved);
});

test("solving says unique, none or multiple, and true candidates show what is open", async (t) => {
  const { panel, says, press } = await openTab(t, "sudoku");
  await press("Solve");
  await says("Unique solution");
  assert.deepEqual((await panel.locator(".cell").allInnerTexts()).slice(0, 9).toSorted(), [..."123456789"]);

  await press("A clash");
  await press("Solve");
  await says("No solution");

  await press("Not unique");
  await press("Solve");
  const differing = await panel.locator(".differs").count();
  assert.ok(differing >= 4);
  await says(`differ in the ${differing} tinted cells`);
  await press("True candidates");
  const { candidates } = JSON.parse(await panel.locator(".reply").innerText());
  const open = candidates.flat().filter((values) => values.length > 1).map((values) => values.join(""));
  assert.deepEqual(await panel.locator(".differs").allTextContents(), open);
});

test("a hint first points, then explains, then applies, and hints finish a puzzle", async (t) => {
  const { panel, says, press, verdict } = await openTab(t, "sudoku");
  await press("6×6");
  await press("Hint");
  assert.doesNotMatch(await verdict(), /r\dc\d/);
  assert.ok((await panel.locator(".unit").count()) > 0);
  assert.equal(await panel.locator(".badge").count(), 0);
  await press("Explain");
  await says(JSON.parse(await panel.locator(".reply").innerText()).steps[0].text);
  await press("Apply");
  for (let left = 23; left > 0; left -= 1) {
    await says(`${left} blank`);
    for (const label of ["Hint", "Explain", /^Apply/]) await press(label);
  }
  await says("Solved");
});

test("a chain is drawn with an arrow for each link", async (t) => {
  const { panel, press } = await openTab(t, "sudoku");
  await press("Needs a chain");
  await press("Hint");
  for (;;) {
    await press("Explain");
    if (await panel.locator(".link").count()) break;
    if (await panel.getByRole("button", { name: "Next step" }).count()) await press("Next step");
    else for (const label of ["Apply", "Hint"]) await press(label);
  }
  const { chains } = JSON.parse(await panel.locator(".reply").innerText()).steps.find((step) => step.chains.length > 0);
  assert.equal(await panel.locator(".link").count(), chains.flat().length - chains.length);
});

test("Check finds a wrong entry that clashes with nothing, and Grade names the techniques", async (t) => {
  const { panel, says, press, type, cell } = await openTab(t, "sudoku");
  await press("Killer");
  await type("r1c1", "5");
  await type("r1c3", "8");
  await says("No clash");
  await press("Check");
  await says("1 mistake");
  assert.deepEqual(await spots(panel.locator("[aria-invalid]")), ["r1c3"]);
  await press("Erase it");
  await press("Check");
  await says("No mistakes");
  assert.equal(await cell("r1c1").innerText(), "5");
  await press("Grade");
  await says("Medium, rated 2.4");
  await says("Rule of 45 ×");
});

test("the paste box changes nothing until its text is loaded, and junk changes nothing at all", async (t) => {
  const tab = await openTab(t, "sudoku");
  const { page, panel, says, press } = tab;
  const before = await labels(panel);
  await panel.locator(".draft").pressSequentially("1..4.4..2..3..2.");
  await page.waitForTimeout(400);
  assert.deepEqual(await labels(panel), before);

  await load(tab, "1 2 junk");
  await panel.locator(".draft-fault", { hasText: "Not loaded" }).waitFor();
  assert.deepEqual(await labels(panel), before);
  await press("Solve");
  await says("Unique solution");

  await load(tab, readFileSync(new URL("../../samples/sudoku.txt", import.meta.url), "utf8"));
  await says("1 repeats in row 9");
});

test("choosing a size erases nothing, and there are jigsaws of 5×5 and 7×7", async (t) => {
  const { panel, press, wish, rulesInForce, type, says } = await openTab(t, "sudoku");
  await press("Jigsaw");
  const before = await labels(panel);
  await wish("size").selectOption("7");
  assert.deepEqual([await labels(panel), await rulesInForce()], [before, ["Jigsaw regions"]]);
  await press("New puzzle");
  assert.equal(await panel.locator(".cell").count(), 49);

  await wish("size").selectOption("5");
  await press("Empty grid");
  await type("r1c1", "3");
  await says("24 blanks");
  assert.deepEqual([await spots(panel.locator(".given")), await rulesInForce()], [["r1c1"], ["Jigsaw regions"]]);
});

test("the board and its verdicts use the symbols, and an example's rules leave with it", async (t) => {
  const tab = await openTab(t, "sudoku");
  const { press, rule, says, type, cell, rulesInForce, settled } = tab;
  await press("Jigsaw");
  await rule("symbols").fill("0123456789ABCDEF");
  await settled();
  await load(tab, `0F${".".repeat(254)}`);
  await says("254 blanks");
  assert.deepEqual([await cell("r1c1").innerText(), await cell("r1c2").innerText()], ["0", "F"]);
  assert.deepEqual(await rulesInForce(), ["Symbols: 0123456789ABCDEF"]);
  await type("r1c9", "0");
  await says("0 repeats in row 1");
});

test("a link brings its rules, which stay when it is edited", async (t) => {
  const tab = await openTab(t, "sudoku");
  const { panel, press, type, says } = tab;
  const grid = Array(4).fill(Array(4).fill({}));
  const puzzle = { size: 4, grid, killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }], thermometer: [{ lines: [["R4C1", "R4C2"]] }] };
  await load(tab, `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(puzzle))}`);
  await says("16 blanks");
  assert.equal(await panel.locator(".cage-sum").textContent(), "3");
  await type("r1c1", "4");
  await says("The cage rule is broken");
  await press("Edit");
  await type("r4c1", "4");
  await says("The thermometer rule is broken");
});

const DRAWN = {
  cage: { cells: "r1c1 r1c2 r2c1", sum: 12 },
  sum: { cells: "r1c7 r2c8 r3c9", sum: 14 },
  thermometer: { cells: "r3c1 r3c2 r3c3" },
  arrow: { circle: "r1c4 r1c5", cells: "r2c5 r3c6 r3c7" },
  consecutive: { cells: "r4c1 r4c2" },
  double: { cells: "r5c1 r5c2" },
  x: { cells: "r4c3 r5c3" },
  v: { cells: "r4c4 r4c5" },
  greater: { cells: "r6c1 r6c2" },
  even: { cells: "r5c5" },
  odd: { cells: "r5c6" },
  renban: { cells: "r7c1 r8c1 r9c1" },
  whisper: { cells: "r7c2 r8c3 r9c2" },
  palindrome: { cells: "r7c4 r8c5 r9c7" },
  between: { cells: "r4c9 r5c9 r6c9" },
  "region-sum": { cells: "r6c4 r6c5 r6c6 r6c7" },
  quadruple: { cells: "r7c8 r7c9 r8c8 r8c9", values: [1, 2, 3] },
  sandwich: { row: 4, sum: 10 },
};

test("every constraint is drawn, or for the whole grid stated", async (t) => {
  const { panel, rule, settled } = await openTab(t, "sudoku");
  const others = [{ type: "anti-knight" }, { type: "anti-king" }, { type: "disjoint-groups" }, { type: "no-other", of: ["x"] }];
  await panel.getByText("Regions and constraints").click();
  await rule("constraints").fill(JSON.stringify([...Object.entries(DRAWN).map(([type, fields]) => ({ type, ...fields })), ...others]));
  await settled();
  const visible = await panel.locator("[data-type]").evaluateAll((all) => all.filter((own) => own.getBBox().width + own.getBBox().height > 10).map((own) => own.dataset.type));
  assert.deepEqual(visible.toSorted(), Object.keys(DRAWN).toSorted());
  const legend = await panel.locator(".legend li").allInnerTexts();
  assert.equal(legend.filter((sentence) => sentence.endsWith(".")).length, 22);
});

test("a long search shows that it runs, and can be cancelled", async (t) => {
  const { page, panel, says, press } = await openTab(t, "sudoku");
  await press("Empty grid");
  await says("81 blanks");
  await panel.locator(".count").click();
  await says("Searching");
  const abandoned = page.waitForEvent("requestfailed");
  await press("Cancel");
  await says("Cancelled");
  assert.match((await abandoned).url(), /sudoku\/solutions$/);
});

test("a late reply never overwrites a newer one", async (t) => {
  const { page, panel, says, press } = await openTab(t, "sudoku");
  // The next reply is held back, and arrives even though its request is aborted.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = async (url, { method, body }) => {
      window.fetch = real;
      const reply = await (await real(url, { method, body })).json();
      await new Promise((release) => (window.release = release));
      return { ok: true, status: 200, json: async () => reply };
    };
  });
  await panel.locator(".solve").click();
  await page.waitForFunction(() => window.release);
  await press("A clash");
  await says("Broken");
  // Long enough for the old request to have shown as running.
  await page.waitForTimeout(300);
  await page.evaluate(() => new Promise((done) => setTimeout(done, 0, window.release())));
  assert.match(await panel.locator(".verdict").innerText(), /Broken/);
});
