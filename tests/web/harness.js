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

/** Opens one of the playground's tabs, once its first example is answered. */
export async function openTab(test, name, settings) {
  const page = await open(test, `/#${name}`, settings);
  const panel = page.locator(`#${name}-panel`);
  const says = (words) => panel.locator(".verdict", { hasText: words }).waitFor();
  const press = (label) => panel.getByRole("button", { name: label, exact: true }).click();
  const settled = () => page.locator(`#${name}-panel:not([data-state=waiting])`).waitFor();
  await page.locator(`#${name}-panel[data-state=answered]`).waitFor();
  return { page, panel, says, press, settled };
}
