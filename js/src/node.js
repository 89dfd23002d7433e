// The package in Node.js.

/** @import { Thread } from "./messages.js" */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

import { open } from "./loshu.js";

/** @type {typeof import("./index.js").load} */
export async function load(options = {}) {
  return open(options, async () => ({
    module: await WebAssembly.compile(await readFile(new URL("../dist/loshu.wasm", import.meta.url))),
    spawners: [spawn],
  }));
}

/** @returns {Thread} */
function spawn() {
  // A worker would inherit flags such as --input-type, with which it cannot start.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  return {
    async ask(message, transfer) {
      // Only a worker that has work keeps the process alive.
      worker.ref();
      worker.postMessage(message, transfer);
      try {
        const [answer] = await once(worker, "message");
        return answer;
      } catch (cause) {
        throw new TypeError(`loshu's worker failed: ${cause}`, { cause });
      } finally {
        worker.unref();
      }
    },
    terminate: () => void worker.terminate(),
  };
}
