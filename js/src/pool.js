// Shares calls out among workers. They start as they are needed, so that a long search holds up no other call.

/** @import { Answer, Call, Thread } from "./messages.js" */

/**
 * Settles as `work` does, unless `signal` aborts first.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}

export class Pool {
  #start;
  #most;
  /** @type {Promise<Thread>[]} */
  #idle;
  #running = 0;
  /** What starts each call that waits, in the order of arrival. @type {Set<() => void>} */
  #waiting = new Set();
  /** One for each call, whether it is being read, waits or runs. @type {Set<AbortController>} */
  #calls = new Set();
  #isClosed = false;

  /**
   * @param {Thread} first
   * @param {() => Promise<Thread>} start
   * @param {number} most
   */
  constructor(first, start, most) {
    this.#idle = [Promise.resolve(first)];
    this.#start = start;
    this.#most = most;
  }

  /**
   * @param {() => Promise<Call>} read It may take for ever, as a body that is a stream can.
   * @param {AbortSignal} signal
   */
  async run(read, signal) {
    if (this.#isClosed) throw closed();
    signal.throwIfAborted();
    const own = new AbortController();
    const abort = () => own.abort(signal.reason);
    signal.addEventListener("abort", abort);
    this.#calls.add(own);
    try {
      const call = await unlessAborted(read(), own.signal);
      return await unlessAborted(this.#inTurn(call, own.signal), own.signal);
    } finally {
      signal.removeEventListener("abort", abort);
      this.#calls.delete(own);
    }
  }

  close() {
    this.#isClosed = true;
    for (const call of this.#calls) call.abort(closed());
    this.#idle.splice(0).forEach(end);
  }

  /**
   * A call that is aborted as it waits keeps its place, and passes its turn on.
   * @param {Call} call
   * @param {AbortSignal} signal
   */
  async #inTurn(call, signal) {
    if (this.#running < this.#most) this.#running++;
    else await new Promise((resolve) => this.#waiting.add(() => resolve(null)));
    try {
      signal.throwIfAborted();
      return await this.#onWorker(call, signal);
    } finally {
      const [next] = this.#waiting;
      if (this.#waiting.delete(next)) next();
      else this.#running--;
    }
  }

  /**
   * A worker hears nothing while it searches, so the only way to stop it is to end it.
   * @param {Call} call
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  async #onWorker(call, signal) {
    const thread = this.#idle.pop() ?? this.#start();
    try {
      const answer = await unlessAborted(
        thread.then((ready) => ready.ask(call, [call.body])),
        signal,
      );
      if (this.#isClosed) end(thread);
      else this.#idle.push(thread);
      return answer;
    } catch (error) {
      end(thread);
      throw error;
    }
  }
}

/** One that never started needs no end. @param {Promise<Thread>} thread */
function end(thread) {
  thread.then(
    (started) => started.terminate(),
    () => {},
  );
}

function closed() {
  return new TypeError("loshu has been closed");
}
