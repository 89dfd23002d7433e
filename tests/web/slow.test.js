// What is typed, pasted or ticked while the service is still reading a page's first puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, driving, open } from "./harness.js";

/** Opens a game and holds back the request that reads it. `release` lets that go on, or ends it with `abort`. */
async function openSlowly(t, name, puzzle) {
  const page = await open(t, "/health");
  let hold;
  const first = new Promise((resolve) => (hold = resolve));
  await page.route("**/validate", hold, { times: 1 });
  await page.goto(new URL(`/#${addressOf(name, { puzzle })}`, page.url()).href);
  const [tab, reading] = [driving(page), await first];
  await tab.panel.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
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

test("a rule that is ticked meanwhile joins the puzzle's own", async (t) => {
  const { control, release, says, game } = await openSlowly(t, "equation", SUM);
  await control("rules", "distinct").check();
  await release();
  await says("exactly 2 solutions");
  assert.deepEqual([game().puzzle.min, game().puzzle.distinct], [1, true]);
});
