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
  assert.equal(await panel.getByLabel("Worked out").inputValue(), "left-to-right");
});

test("an error comes in the service's words, and markup in it stays text", async (t) => {
  const { panel, says } = await openTab(t, "equation");
  await panel.locator(".text").fill("?,+,<img src=x>,=,4");
  await says("Invalid grid");
  const { detail } = JSON.parse(await panel.locator(".reply").innerText());
  assert.match(detail, /<img src=x>/);
  await says(detail);
  assert.equal(await panel.locator("img").count(), 0);
});
