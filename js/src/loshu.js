// What `load` gives on either platform: `fetch` over a pool of workers.

/** @import { Loshu, Options } from "./index.js" */
/** @import { Setup, Thread } from "./messages.js" */

import { Pool } from "./pool.js";

/** Only the path and the query of an address count, but a `Request` needs a whole one. */
const ORIGIN = "http://loshu.invalid";

const OPTIONS = ["workers", "memoryMiB", "wasm", "worker"];

/** The headers that the service sends with a status. @type {Record<number, Record<string, string>>} */
const HEADERS = { 405: { Allow: "POST" }, 503: { "Retry-After": "1" } };

/**
 * @param {Options} options
 * @param {() => Promise<{ module: WebAssembly.Module, spawners: (() => Thread)[] }>} prepare
 *   gives the module, and the ways to start a worker. The first that works is kept.
 * @returns {Promise<Loshu>}
 */
export async function open(options, prepare) {
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new TypeError(`load has no option ${unknown}; it has ${OPTIONS.join(", ")}`);
  const { workers = 2, memoryMiB = 1024 } = options;
  checkRange("workers", workers, 1, 128);
  checkRange("memoryMiB", memoryMiB, 16, 4096);
  const { module, spawners } = await prepare();
  const pool = await startPool(spawners, { module, memoryMiB }, workers);
  return {
    async fetch(input, init) {
      const request = new Request(input instanceof Request ? input : new URL(input, ORIGIN), init);
      const { pathname, search } = new URL(request.url);
      const head = `${request.method} ${pathname} ${search.slice(1)}`;
      const read = async () => ({ head, body: await request.arrayBuffer() });
      const { status, type, body } = await pool.run(read, request.signal);
      // This also keeps the request alive. Node.js loses the abort of one that has been collected.
      request.signal.throwIfAborted();
      return new Response(body, { status, headers: { "Content-Type": type, ...HEADERS[status] } });
    },
    close: () => pool.close(),
  };
}

/**
 * @param {(() => Thread)[]} spawners
 * @param {Setup} setup
 * @param {number} workers
 * @returns {Promise<Pool>}
 */
async function startPool([spawn, ...others], setup, workers) {
  const start = async () => {
    const thread = spawn();
    await thread.ask(setup).catch((error) => {
      thread.terminate();
      throw error;
    });
    return thread;
  };
  try {
    return new Pool(await start(), start, workers);
  } catch (error) {
    if (others.length === 0) throw error;
    return startPool(others, setup, workers);
  }
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function checkRange(name, value, least, most) {
  if (Number.isInteger(value) && least <= value && value <= most) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(value)}`);
}
