import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab } from "./harness.js";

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
  await says("Valid: order 4, sum 34");
  assert.ok((await panel.locator(".tag").allInnerTexts()).includes("associative"));
  assert.equal(await panel.locator(".sum", { hasText: "34" }).count(), 10);

  await press("A near miss");
  await says("Broken");
  assert.deepEqual(await panel.locator(".sum.miss").allInnerTexts(), ["20", "10", "↘10"]);
});
