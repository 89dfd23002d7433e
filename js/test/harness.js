// The packed file, installed outside the checkout, and what it is tried with: a file server, Chromium and
// the service. CHROMIUM and LOSHU_BINARY say where those are, if not in the usual places.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @param {string} path from js/ */
export const own = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const PACKED = own(`loshu-${JSON.parse(readFileSync(own("package.json"), "utf8")).version}.tgz`);

/** A copy of test/app that has the package installed. */
export const app = mkdtempSync(join(tmpdir(), "loshu-app-"));
process.on("exit", () => rmSync(app, { recursive: true }));
cpSync(own("test/app"), app, { recursive: true });
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", "--prefix", app, PACKED], { cwd: app });

/** @param {string} path from the app */
export const importFromApp = (path) => import(pathToFileURL(join(app, path)).href);

/** @type {typeof import("../src/index.js")} */
export const { load } = await importFromApp("package.js");

/** A puzzle with one solution. */
export const PUZZLE = readFileSync(own("../samples/sudokus.txt"), "utf8").split("\n")[0];

/** A search that only its time budget ends. */
export const ENDLESS = { grid: ".".repeat(81), count_all: true, timeout_ms: 60_000 };

/** @param {unknown} request */
export const post = (request) => ({ method: "POST", body: JSON.stringify(request) });

/** @type {Record<string, string>} */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/**
 * Serves files that no cache may keep, so that a page which needs one again has to ask again.
 * @param {string} folder
 * @param {Record<string, string>} headers
 */
export async function serveFiles(folder, headers = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = await readFile(join(folder, pathname)).catch(() => undefined);
    const type = MEDIA_TYPES[extname(pathname)] ?? "text/plain";
    response.writeHead(file ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store", ...headers }).end(file);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath });
}

/** @param {string[]} flags */
export async function startService(...flags) {
  const server = spawn(process.env.LOSHU_BINARY ?? own("../target/debug/loshu"), ["--port", "0", ...flags], {
    env: { RUST_LOG: "info" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(server.stdout), "line");
  return { url: String(line.match(/http:\S+/)[0]), pid: server.pid, close: () => void server.kill() };
}
