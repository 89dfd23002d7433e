import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openTab } from "./harness.js";

const labels = (cells) => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));

test("a clash lights up as it is typed, and goes when it is erased", async (t) => {
  const { page, panel, says } = await openTab(t, "sudoku");
  await panel.getByLabel("Row 2, column 1", { exact: true }).click();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("4");
  await says("4 repeats in row 1");
  assert.deepEqual(await labels(panel.locator("[aria-invalid]")), ["Row 1, column 1", "Row 1, column 8"]);
  await page.keyboard.press("Backspace");
  await says("No clash so far");
  assert.equal(await panel.locator("[aria-invalid]").count(), 0);
});

test("solving says unique, none or multiple, and shows where solutions differ", async (t) => {
  const { panel, says, press, settled } = await openTab(t, "sudoku");
  await press("Solve");
  await says("Unique solution");
  const firstRow = await panel.locator(".board input").evaluateAll((all) => all.slice(0, 9).map((c) => c.placeholder));
  assert.deepEqual(firstRow.toSorted(), [..."123456789"]);

  await press("A clash");
  await says("Broken");
  await press("Solve");
  await says("No solution");

  await press("Not unique");
  await settled();
  await press("Solve");
  await says("Multiple");
  const differing = await panel.locator(".differs").count();
  assert.ok(differing >= 4);
  await says(`differ in the ${differing} dashed cells`);
});

test("a pasted drawing is read, and other sizes get their boxes", async (t) => {
  const { panel, says, press } = await openTab(t, "sudoku");
  await panel.locator(".text").fill(readFileSync(new URL("../../samples/sudoku.txt", import.meta.url), "utf8"));
  await says("1 repeats in row 9");

  await press("6×6");
  await says("No clash so far");
  const walls = [".wall-top", ".wall-left"].map((wall) => labels(panel.locator(wall)));
  const [tops, lefts] = await Promise.all(walls);
  assert.deepEqual(new Set(tops.map((label) => label.split(",")[0])), new Set(["Row 3", "Row 5"]));
  assert.deepEqual(new Set(lefts.map((label) => label.split(", ")[1])), new Set(["column 4"]));
});

test("a long search shows that it runs, and can be cancelled", async (t) => {
  const { page, says, press } = await openTab(t, "sudoku");
  await press("Clear");
  await says("81 blanks");
  await press("Count solutions");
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
  await press("Solve");
  await page.waitForFunction(() => window.release);
  await press("A clash");
  await says("Broken");
  // Long enough for the old request to have shown as running.
  await page.waitForTimeout(300);
  await page.evaluate(() => new Promise((done) => setTimeout(done, 0, window.release())));
  assert.match(await panel.locator(".verdict").innerText(), /Broken/);
});
