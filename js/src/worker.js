// Runs the WebAssembly module. `wasm/host.rs` is the other side of it.
// This file imports nothing, because a page starts its workers from a copy of its text.
// It must also stay longer than 4,096 bytes. Vite turns a shorter file into a `data:` address, which a page's
// Content Security Policy usually forbids, and which a service worker has no file for. A test sees to that.

/** @import { Answer, Call, Setup } from "./messages.js" */
/** @typedef {{ answer(headLength: number, bodyLength: number): void, answer_failure(isOutOfMemory: boolean): void }} Exports */

const PAGES_PER_MIB = 16;
/** What `tools/build.js` tells the linker. */
const INITIAL_MIB = 4;
/** A module's memory never shrinks, so an instance that has grown past this is let go after its call. */
const KEPT_BYTES = 64 << 20;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** One instance of the module. It is of no further use once it has trapped. */
class Instance {
  isOutOfMemory = false;
  /** @type {string | undefined} */
  panic;
  #memory;
  #exports;
  /** @type {Uint8Array[]} */
  #request = [];
  /** @type {Answer | undefined} */
  #answer;

  /**
   * @param {Setup} setup
   * @param {() => number} now
   */
  constructor({ module, memoryMiB }, now) {
    const memory = new WebAssembly.Memory({ initial: INITIAL_MIB * PAGES_PER_MIB, maximum: memoryMiB * PAGES_PER_MIB });
    // An address arrives as a signed number. A view lasts only until the memory grows.
    const bytes = (/** @type {number} */ at, /** @type {number} */ length) =>
      new Uint8Array(memory.buffer, at >>> 0, length);
    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    const host = {
      now,
      random: () => crypto.getRandomValues(new BigInt64Array(1))[0],
      out_of_memory: () => (this.isOutOfMemory = true),
      panicked: (message, length) => (this.panic = decoder.decode(bytes(message, length))),
      request: (part, at) => bytes(at, this.#request[part].length).set(this.#request[part]),
      reply: (status, type, typeLength, body, length) => {
        this.#answer = {
          status,
          type: decoder.decode(bytes(type, typeLength)),
          body: bytes(body, length).slice().buffer,
        };
      },
    };
    this.#memory = memory;
    this.#exports = /** @type {Exports} */ (new WebAssembly.Instance(module, { env: { memory }, host }).exports);
  }

  get isLarge() {
    return this.#memory.buffer.byteLength > KEPT_BYTES;
  }

  /** @param {Call} call */
  answer({ head, body }) {
    this.#request = [encoder.encode(head), new Uint8Array(body)];
    this.#exports.answer(this.#request[0].length, body.byteLength);
    this.#request = [];
    return /** @type {Answer} */ (this.#answer);
  }

  /** @param {boolean} isOutOfMemory */
  answerFailure(isOutOfMemory) {
    this.#exports.answer_failure(isOutOfMemory);
    return /** @type {Answer} */ (this.#answer);
  }
}

/**
 * A function that answers calls, and outlives the instances that trap.
 * @param {Setup} setup
 * @returns {(call: Call) => Answer}
 */
export function answerer(setup, now = () => performance.now()) {
  let instance = new Instance(setup, now);
  return (call) => {
    try {
      const answer = instance.answer(call);
      if (instance.isLarge) instance = new Instance(setup, now);
      return answer;
    } catch (trap) {
      const { isOutOfMemory, panic } = instance;
      if (!isOutOfMemory) console.error(`loshu failed on ${call.head}:`, panic ?? trap);
      instance = new Instance(setup, now);
      return instance.answerFailure(isOutOfMemory);
    }
  };
}

/**
 * The first message is a `Setup`, and each later one a `Call`. Each gets one message back.
 * @param {Pick<MessagePort, "onmessage" | "postMessage">} port
 */
export function serve(port) {
  port.onmessage = ({ data: setup }) => {
    const answer = answerer(setup);
    port.onmessage = ({ data: call }) => {
      const reply = answer(call);
      port.postMessage(reply, [reply.body]);
    };
    port.postMessage(null);
  };
}

if ("WorkerGlobalScope" in globalThis) serve(/** @type {any} */ (globalThis));
