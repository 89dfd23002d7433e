// The real binary and a real Chromium. LOSHU_BINARY and CHROMIUM say where, if not the usual places.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const service = { url: "" };
let server, browser;

export const which = (program) => execFileSync("which", [program]).toString().trim();

before(async () => {
  const binary = process.env.LOSHU_BINARY ?? fileURLToPath(new URL("../../target/debug/loshu", import.meta.url));
  server = spawn(binary, ["--port", "0"], { env: { RUST_LOG: "info" }, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line");
  service.url = line.match(/http:\S+/)[0];
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/** Opens a page. The test fails if it throws, breaks its CSP, or asks any host but loopback for anything. */
export async function open(test, address, settings = {}) {
  browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM ?? which("chromium") });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...settings });
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  await page.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => {
      faults.push(route.request().url());
      return route.abort();
    },
  );
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(new URL(address, service.url).href);
  return page;
}

/** What follows `#` in the address of a game. */
export const addressOf = (name, game) => `${name}/${Buffer.from(JSON.stringify(game)).toString("base64url")}`;

/** The game in an address. */
export const gameIn = (address) => JSON.parse(Buffer.from(new URL(address).hash.split("/")[1], "base64url").toString());

/** Opens one of the playground's tabs, once it is answered. `name` may be all that follows `#` in a link. */
export async function openTab(test, name, settings) {
  const tab = driving(await open(test, `/#${name}`, settings));
  await tab.settled();
  return tab;
}

/** Opens all that is folded away in a panel. */
export const unfold = (panel) => panel.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

/** The ways to use, and to read, whichever tab of a page is in view. */
export function driving(page) {
  const panel = page.locator("[role=tabpanel]:not([hidden])");
  const settled = () =>
    page.waitForFunction(() => document.querySelector("[role=tabpanel]:not([hidden])")?.dataset.state === "answered");
  const cell = (spot) => panel.locator(`[data-spot="${spot}"]`).first();
  const verdict = () => panel.locator(".verdict .words").innerText();
  const control = (form, name) => panel.locator(`form.${form} [name=${name}]`);
  return {
    page,
    panel,
    settled,
    cell,
    control,
    game: () => gameIn(page.url()),
    verdict,
    /** The verdict has these words, once the page is at rest. */
    async says(words) {
      await settled();
      const text = await verdict();
      assert.ok(words instanceof RegExp ? words.test(text) : text.includes(words), `“${text}” lacks “${words}”`);
    },
    rulesInForce: () => panel.locator(".in-force button").allInnerTexts(),
    /** What is written in each cell of the picture, by the cell's name. */
    drawn: () =>
      panel.locator(".picture [data-row]").evaluateAll((cells) =>
        Object.fromEntries(
          cells.map(({ dataset, children }) => [
            `r${+dataset.row + 1}c${+dataset.col + 1}`,
            [...children]
              .map((part) => part.textContent)
              .filter(Boolean)
              .join(" "),
          ]),
        ),
      ),
    /** The names of the cells that have a shade or a mark. */
    marked: (selector) =>
      panel.locator(`.board ${selector}`).evaluateAll((all) => all.map(({ dataset }) => dataset.cell ?? dataset.spot)),
    /** Presses the first button of that name in `part`, and waits for the answer. */
    async press(label, part = panel) {
      const text = label instanceof RegExp ? label : new RegExp(`^${label.replace(/[^\w ]/g, "\\$&")}$`);
      await part.locator("button:visible", { hasText: text }).first().click();
      await settled();
    },
    async type(spot, keys) {
      await cell(spot).click();
      await page.keyboard.type(keys);
      await settled();
    },
    /** Fills in some of a form's controls. */
    async set(form, settings) {
      await unfold(panel);
      for (const [name, value] of Object.entries(settings)) {
        const own = control(form, name);
        if (typeof value === "boolean") await own.setChecked(value);
        else if (await own.evaluate(({ tagName }) => tagName === "SELECT")) await own.selectOption(value);
        else await own.fill(value);
      }
      await settled();
    },
    /** Puts this text in the place of all that the box holds. */
    async load(text) {
      await panel.locator("textarea.text").fill(text);
      if (await panel.locator(".load").count()) await panel.locator(".load").click();
      await settled();
    },
  };
}

export async function post(route, request) {
  const reply = await fetch(service.url + route, { method: "POST", body: JSON.stringify(request) });
  return route.endsWith("/draw") ? reply.text() : reply.json();
}
