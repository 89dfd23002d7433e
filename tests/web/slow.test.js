// What is typed or loaded while the service is still reading a page's first puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, driving, open, unfold } from "./harness.js";

/** Opens a game and holds back the request that reads it. `release` lets that go on, or ends it with `abort`. */
async function openSlowly(t, name, puzzle) {
  const page = await open(t, "/health");
  let hold;
  const first = new Promise((resolve) => (hold = resolve));
  await page.route("**/validate", hold, { times: 1 });
  await page.goto(new URL(`/#${addressOf(name, { puzzle })}`, page.url()).href);
  const [tab, reading] = [driving(page), await first];
  await unfold(tab.panel);
  const release = (how = "continue") => reading[how]().then(tab.settled);
  return { ...tab, box: tab.panel.locator("textarea.text"), release };
}

const SUM = { grid: "? + ? = 4", min: 1 };

test("a text that is typed meanwhile opens, whether or not the first puzzle can be read", async (t) => {
  for (const how of ["continue", "abort"]) {
    const { box, release, says, game } = await openSlowly(t, "equation", SUM);
    await box.fill("? * 3 = 21");
    await release(how);
    await says("Unique solution");
    assert.equal(await box.inputValue(), "? * 3 = 21");
    assert.equal(game().puzzle.min, undefined);
  }
});

test("a text that was refused meanwhile stays, with the reason", async (t) => {
  const { panel, box, release, says } = await openSlowly(t, "equation", SUM);
  await box.fill('{"grid": ');
  await panel.locator(".fault").waitFor();
  await release();
  await says("exactly 3 solutions");
  assert.equal(await box.inputValue(), '{"grid": ');
  assert.match(await panel.locator(".fault").innerText(), /not valid JSON/);
});

test("a sudoku that is loaded meanwhile opens, even if it is read later", async (t) => {
  const { page, panel, box, release, drawn } = await openSlowly(t, "sudoku", { grid: ".".repeat(81) });
  const held = new Promise((hold) => page.route("**/validate", hold, { times: 1 }));
  await box.fill(".".repeat(16));
  await panel.locator(".load").click();
  const [second, released] = [await held, release()];
  await panel.locator(".picture [data-row]").first().waitFor();
  await second.continue();
  await released;
  assert.equal(Object.keys(await drawn()).length, 16);
});

test("a sudoku that is typed meanwhile outlasts readings that fail", async (t) => {
  const { page, box, release, press, says } = await openSlowly(t, "sudoku", { grid: ".".repeat(81) });
  await box.fill("1..4");
  await release("abort");
  await page.route("**/validate", (route) => route.abort());
  await press("Try again");
  await says("cannot be reached");
  assert.equal(await box.inputValue(), "1..4");
});

test("the rules cannot be changed until the puzzle's own are shown, even after Cancel", async (t) => {
  const { page, control, press, says, game } = await openSlowly(t, "equation", SUM);
  const distinct = control("rules", "distinct");
  const tryToTick = async () => {
    await distinct.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await distinct.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    return distinct.isChecked();
  };
  assert.equal(await tryToTick(), false);
  await press("Cancel");
  assert.equal(await tryToTick(), false);
  await press("Try again");
  assert.equal(await tryToTick(), true);
  await says("exactly 2 solutions");
  assert.deepEqual([game().puzzle.min, game().puzzle.distinct], [1, true]);
});

test("a rule's box that only has the focus does not keep the last puzzle's rule", async (t) => {
  const { page, box, control, release, settled } = await openSlowly(t, "equation", SUM);
  await release();
  const held = new Promise((hold) => page.route("**/validate", hold, { times: 1 }));
  await box.fill("? * 3 = 21");
  await control("rules", "min").focus();
  await (await held).continue();
  await settled();
  assert.equal(await control("rules", "min").inputValue(), "");
});
