// What fits, what stays where it is, and what axe-core says.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { openTab, unfold } from "./harness.js";

const phone = (width) => ({ viewport: { width, height: 640 }, hasTouch: true });

/** Where all that one plays with stands on the page. */
const placesIn = (panel) =>
  panel
    .locator(".stage :is(button, .board):visible")
    .evaluateAll((all) =>
      all
        .map((own) => own.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + scrollX, y + scrollY, width, height].map(Math.round).join()),
    );

for (const name of ["sudoku", "equation", "magic"]) {
  test(`each ${name} example fits a phone, with buttons for a finger, and at 1280×800 the stage is above the fold`, async (t) => {
    const { page, panel, settled } = await openTab(t, name, phone(320));
    const wide = await openTab(t, name);
    await unfold(panel);
    for (const title of await panel.locator(".examples button").allInnerTexts()) {
      await panel.locator(".examples").getByText(title, { exact: true }).tap();
      await Promise.all([settled(), wide.press(title)]);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, title);
      assert.ok(await panel.locator(".scroller").evaluate((box) => box.scrollWidth <= box.clientWidth), title);
      assert.ok(
        await page.locator("button:visible:not(.board *)").evaluateAll((all) => all.every((button) => button.offsetHeight >= 44)),
        title,
      );
      assert.ok(
        await wide.panel.locator(".undo").evaluate((undo) => undo.getBoundingClientRect().bottom + scrollY <= innerHeight),
        title,
      );
    }
  });
}

const GAMES = [
  ["sudoku", "Killer", "r1c1", ["9", "4"]],
  ["equation", "Crossword tiles", "0", ["12", "3"]],
  ["equation", "Blank operators", "0", ["×", "+"]],
  ["magic", "Decimals", "r4c1", ["9", "✓", "3", ".", "5"]],
];

for (const [screen, settings] of [
  ["a phone", phone(360)],
  ["a wide screen", {}],
]) {
  test(`on ${screen}, nothing moves while one plays, and the verdict hides nothing`, async (t) => {
    const { page, panel, press, cell } = await openTab(t, "sudoku", settings);
    for (const [name, example, spot, keys] of GAMES) {
      await page.locator(`#${name}-tab`).click();
      await press(example);
      const before = await placesIn(panel);
      await cell(spot).click();
      for (const label of [...keys, "Check", "Hint", "Start again", "Hint", "Explain", "Grade"]) {
        await press(label, keys.includes(label) ? panel.locator(".pad") : panel);
        assert.deepEqual(await placesIn(panel), before, `${example}: ${label}`);
        const isClear = await panel.locator(".verdict").evaluate((banner) => {
          const [own, stage] = [banner, banner.closest("[role=tabpanel]").querySelector(".stage")].map((part) =>
            part.getBoundingClientRect(),
          );
          const buttons = [...banner.querySelectorAll("button")].map((button) => button.getBoundingClientRect());
          return (
            (own.top >= stage.bottom || own.left >= stage.right) &&
            buttons.every(({ top, bottom }) => top >= own.top && bottom <= own.bottom)
          );
        });
        assert.ok(isClear, `${example}: ${label}`);
      }
    }
  });
}

test("at 360 px, letters and their digits can be read", async (t) => {
  const { panel, press, load } = await openTab(t, "equation", phone(360));
  const smallest = () =>
    panel
      .locator(".picture text")
      .evaluateAll((all) => Math.min(...all.map((text) => text.getAttribute("font-size") * text.getScreenCTM().a)));
  for (const example of ["Letters", "Pictures"]) {
    await press(example);
    await press("Solve");
    assert.ok((await smallest()) >= 13, example);
  }
  await load("SEND + MORE = MONEY");
  await press(/^Read it with/);
  assert.ok((await smallest()) >= 13);
});

test("on dark paper, a white dot is still white and a black dot black", async (t) => {
  const { panel, press } = await openTab(t, "sudoku", { colorScheme: "dark" });
  await press("Mixed variant");
  const fills = await panel
    .locator(".picture circle.line-stroke")
    .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).fill));
  assert.deepEqual(fills.slice(-2), ["rgb(255, 255, 255)", "rgb(0, 0, 0)"]);
});

const STATES = {
  light: { sudoku: ["Killer", "Hint", "Explain"], equation: ["Left to right"], magic: ["Hidden squares"] },
  dark: { sudoku: ["Mixed variant", "Edit", "Link to play it"], equation: ["Crossword tiles", "Hint"], magic: ["A near miss"] },
};

for (const [colorScheme, settings] of [
  ["light", {}],
  ["dark", phone(360)],
]) {
  test(`axe-core finds nothing on any tab, in the ${colorScheme} scheme`, async (t) => {
    const { page, panel, press } = await openTab(t, "sudoku", { colorScheme, ...settings });
    await page.evaluate(axe.source);
    for (const [name, labels] of Object.entries(STATES[colorScheme])) {
      await page.locator(`#${name}-tab`).click();
      for (const label of labels) await press(label);
      await unfold(panel);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target)}`),
        [],
      );
    }
  });
}

test("the board follows a wide page down, and stops above the request", async (t) => {
  const { page, panel } = await openTab(t, "sudoku");
  const boxOf = (selector) => panel.locator(selector).boundingBox();
  await page.evaluate(() => scrollTo(0, 200));
  assert.ok((await boxOf(".stage")).y >= 0);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const [stage, exchange] = [await boxOf(".stage"), await boxOf(".exchange")];
  assert.ok(stage.y + stage.height <= exchange.y);
});

test("on a phone, a new puzzle's title shows its seed", async (t) => {
  const { panel, press } = await openTab(t, "equation", phone(360));
  await press("New puzzle");
  assert.ok(await panel.locator(".title").evaluate((title) => title.scrollHeight - title.clientHeight < 5));
});
