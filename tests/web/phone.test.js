import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab } from "./harness.js";

const phone = (width) => ({ viewport: { width, height: 640 }, hasTouch: true });

for (const name of ["sudoku", "equation", "magic"]) {
  for (const width of [320, 360]) {
    test(`each ${name} example fits ${width} px, with its verdict in sight and buttons for a finger`, async (t) => {
      const { page, panel, settled, press, says } = await openTab(t, name, phone(width));
      await panel.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
      for (const example of await panel.locator(".examples button").all()) {
        await example.tap();
        await settled();
        const title = await example.innerText();
        assert.equal(await pageWidth(), width, title);
        assert.ok(await panel.locator(".scroller").evaluate((box) => box.scrollWidth <= box.clientWidth), title);
        const verdict = await panel.locator(".verdict").boundingBox();
        assert.ok(verdict.y >= 0 && verdict.y + verdict.height <= 640, title);
        const buttons = page.locator("button:visible:not(.board *)");
        assert.ok(await buttons.evaluateAll((all) => all.every((button) => button.offsetHeight >= 44)), title);
      }
      await press("Worksheet");
      await says("A worksheet");
      assert.equal(await pageWidth(), width);
    });
  }
}

test("the verdict stays in sight while the text far below it is typed", async (t) => {
  const { panel, says } = await openTab(t, "equation", phone(360));
  await panel.locator(".text").tap();
  await panel.locator(".text").fill("? * 0 = 5");
  await says("No solution");
  assert.ok((await panel.locator(".verdict").boundingBox()).y >= 0);
});

test("solved values are as large as givens", async (t) => {
  const sizeOf = (found) => found.first().evaluate((own) => parseFloat(getComputedStyle(own).fontSize));
  const sudoku = await openTab(t, "sudoku", phone(360));
  await sudoku.press("Solve");
  assert.ok((await sizeOf(sudoku.panel.locator(".solved .value"))) >= 18);
  const equation = await openTab(t, "equation", phone(360));
  assert.ok((await sizeOf(equation.panel.locator(".blank .value"))) >= 18);
});

test("6 tapped over 4 gives 6, on every board", async (t) => {
  for (const [name, example, spot] of [["sudoku", "16×16", "r1c1"], ["equation", "Pictures", "0"], ["magic", "Decimals", "r1c1"]]) {
    const { panel, press, cell } = await openTab(t, name, phone(360));
    await press(example);
    for (const key of "46") {
      await cell(spot).tap();
      await panel.locator(".pad").getByRole("button", { name: key, exact: true }).tap();
    }
    assert.match(await cell(spot).getAttribute("aria-label"), /: 6$/);
  }
});
