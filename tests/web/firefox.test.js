// A short game in Debian's Firefox, which Puppeteer can drive and Playwright cannot. FIREFOX says where it is, if
// not in the usual place.

import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { service, which } from "./harness.js";

const PANEL = "[role=tabpanel]:not([hidden])";

test("each puzzle can be played in Firefox", async (t) => {
  const executablePath = process.env.FIREFOX ?? which("firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const settled = () => page.waitForSelector(`${PANEL}[data-state=answered]`);
  const textOf = (selector) => page.$eval(`${PANEL} ${selector}`, (own) => own.textContent);
  const click = async (selector) => {
    await page.click(selector.startsWith("#") ? selector : `${PANEL} ${selector}`);
    await settled();
  };
  const type = async (spot, keys) => {
    await click(`[data-spot="${spot}"]`);
    await page.keyboard.type(keys);
    await settled();
  };

  await page.goto(service.url);
  await settled();
  await type("r1c1", "4");
  assert.match(await textOf(".words"), /4 repeats in row 1/);
  for (const selector of [".undo", ".hint", ".verdict .primary", ".verdict .primary"]) await click(selector);
  await page.reload();
  await settled();
  assert.match(await textOf(".words"), /51 blanks/);
  const boxOf = (selector) => page.$eval(`${PANEL} ${selector}`, (own) => own.getBoundingClientRect().toJSON());
  const [button, cell] = [await boxOf("[data-spot=r9c9]"), await boxOf('[data-row="8"][data-col="8"] > rect')];
  assert.ok(cell.width > 40 && Object.keys(cell).every((side) => Math.abs(button[side] - cell[side]) < 2));

  await click("#equation-tab");
  await click(".examples ::-p-text(Letters)");
  await type(0, "6");
  assert.equal(await textOf('[data-row="2"][data-col="0"]'), "6A");

  await click("#magic-tab");
  await click(".examples ::-p-text(Decimals)");
  await type("r4c1", "3.5");
  await click(".check");
  assert.match(await textOf(".words"), /No mistakes/);
  assert.deepEqual(faults, []);
});
