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

before(async () => {
  const binary = process.env.LOSHU_BINARY ?? fileURLToPath(new URL("../../target/debug/loshu", import.meta.url));
  server = spawn(binary, ["--port", "0"], { env: { RUST_LOG: "info" }, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line");
  service.url = line.match(/http:\S+/)[0];
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/** Opens a page. The test fails if it throws, breaks its CSP, or asks any host but loopback for anything. */
export async function open(test, address, settings = {}) {
  const page = await browser.newPage(settings);
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.message));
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

/** Opens one of the playground's tabs, once it is answered. `name` may be all that follows `#` in a link. */
export async function openTab(test, name, settings) {
  const page = await open(test, `/#${name}`, settings);
  const id = `#${name.split("/")[0]}-panel`;
  const panel = page.locator(id);
  const settled = () => page.locator(`${id}[data-state]:not([data-state=waiting])`).waitFor();
  const cell = (spot) => panel.locator(`.stage [data-spot="${spot}"]`).first();
  await settled();
  return {
    page,
    panel,
    settled,
    cell,
    says: (words) => panel.locator(".verdict", { hasText: words }).waitFor(),
    verdict: () => panel.locator(".verdict").innerText(),
    rulesInForce: () => panel.locator(".in-force button").allInnerTexts(),
    rule: (option) => panel.locator(`form.rules [name=${option}]`),
    wish: (option) => panel.locator(`form.wish [name=${option}]`),
    /** Presses the first button of that name in `part`, and waits for the answer. */
    async press(label, part = panel) {
      await part.getByRole("button", { name: label, exact: true }).first().click();
      await settled();
    },
    async type(spot, keys) {
      await cell(spot).click();
      await page.keyboard.type(keys);
      await settled();
    },
  };
}

export async function post(route, request) {
  return (await fetch(service.url + route, { method: "POST", body: JSON.stringify(request) })).json();
}
