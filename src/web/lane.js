/** Work of one sort, of which only the latest counts. */

/** @import { Job } from "./job.js" */

export class Lane {
  /** @type {Job | undefined} */
  #job;
  #onChange;
  /** It resolves when the latest work is over, however that ends. */
  done = Promise.resolve();

  /** @param {() => void} onChange Called when work starts or ends. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isBusy() {
    return this.#job !== undefined;
  }

  stop() {
    this.#job?.stop();
    this.#job = undefined;
    this.#onChange();
  }

  /**
   * @param {Job} job
   * @param {(job: Job) => Promise<unknown>} work
   * @param {(error: unknown) => void} onError
   */
  run(job, work, onError) {
    this.#job?.stop();
    this.#job = job;
    this.#onChange();
    this.done = this.#finish(job, work, onError);
  }

  /** @type {(job: Job, work: (job: Job) => Promise<unknown>, onError: (error: unknown) => void) => Promise<void>} */
  async #finish(job, work, onError) {
    try {
      // The work may itself start other work here, which must come after this.
      await Promise.resolve();
      if (!job.isStopped) await work(job);
    } catch (error) {
      if (!job.isStopped) onError(error);
      else if (!(error instanceof DOMException && error.name === "AbortError")) reportError(error);
    } finally {
      if (this.#job === job) this.stop();
    }
  }
}
