// The package in a browser. Bundlers find its two files by the `new URL(…, import.meta.url)` below.

/** @import { Thread } from "./messages.js" */

import { open } from "./loshu.js";

/** @type {typeof import("./index.js").load} */
export async function load(options = {}) {
  const { wasm = new URL("../dist/loshu.wasm", import.meta.url), worker = new URL("./worker.js", import.meta.url) } =
    options;
  return open(options, async () => {
    const [module, script] = await Promise.all([compile(wasm), download(worker).then((file) => file.text())]);
    // From a copy, a worker starts with the network off, and even if the package is on another origin.
    // The file itself is for a page whose policy forbids that.
    const copy = new Blob([script], { type: "text/javascript" });
    return { module, spawners: [() => spawnCopy(copy), () => spawn(worker)] };
  });
}

/** @param {string | URL} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`loshu cannot load ${address}: HTTP ${response.status}`);
  return response;
}

/**
 * A browser compiles a file as it arrives only if it has the right type.
 * @param {string | URL} address
 */
async function compile(address) {
  const file = await download(address);
  if (file.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(file);
  return WebAssembly.compile(await file.arrayBuffer());
}

/**
 * @param {Blob} script Its address lasts as long as the worker.
 * @returns {Thread}
 */
function spawnCopy(script) {
  const address = URL.createObjectURL(script);
  const { ask, terminate } = spawn(address);
  return {
    ask,
    terminate() {
      terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/**
 * @param {string | URL} address
 * @returns {Thread}
 */
function spawn(address) {
  const worker = new Worker(address, { type: "module", name: "loshu" });
  return {
    ask: (message, transfer = []) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new TypeError(`loshu's worker failed: ${event.message ?? "it could not be started"}`));
        };
        worker.postMessage(message, transfer);
      }),
    terminate: () => worker.terminate(),
  };
}
