/** A search's reply for an equation grid or a magic square: its verdict, and a way through its solutions. */

/** @import { Schemas } from "#api" */
/** @import { Job } from "./job.js" */
/** @import { Tab } from "./tab.js" */

import { find, onClick } from "./dom.js";

/** The options that are about the search, and no rules. */
export const SEARCH_OPTIONS = ["limit", "count_all", "timeout_ms"];

const counted = (/** @type {number} */ count) => count.toLocaleString("en");

/** @template {Schemas["EquationSolutions" | "MagicSolutions"]} Search */
export class Solutions {
  #tab;
  #stepper;
  #draw;
  /** @type {Search["solutions"][number][]} */
  #listed = [];
  #shown = 0;

  /**
   * @param {Tab} tab
   * @param {(job: Job, solution: Search["solutions"][number]) => Promise<void>} draw
   */
  constructor(tab, draw) {
    this.#tab = tab;
    this.#draw = draw;
    this.#stepper = find(tab.panel, ".stepper", HTMLElement);
    onClick(this.#stepper, ".previous", () => this.#step(-1));
    onClick(this.#stepper, ".next", () => this.#step(1));
  }

  forget() {
    this.#listed = [];
    this.#stepper.hidden = true;
  }

  /**
   * @param {Job} job
   * @param {Search} search
   * @param {HTMLButtonElement[]} remedies
   */
  async present(job, search, remedies) {
    const { verdict } = this.#tab;
    const listed = (this.#listed = search.solutions);
    this.#shown = 0;
    if (listed.length > 0) await this.#show(job);
    this.#stepper.hidden = listed.length < 2;
    if (remedies.length > 0) verdict.tally(search, "Each of these changes gives it one.", ...remedies);
    else if (search.verdict === "none") verdict.tally(search, "No filling makes every line hold.");
    else if (BigInt(search.count) > listed.length) {
      verdict.tally(search, `Only ${counted(listed.length)} are listed here. “Solutions listed” sets how many.`);
    } else {
      verdict.tally(search, listed.length > 1 ? "Step through them with the arrows." : "No other filling makes every line hold.");
    }
  }

  /** @param {number} by It wraps round at both ends. */
  #step(by) {
    this.#shown = (this.#shown + by + this.#listed.length) % this.#listed.length;
    this.#tab.redraw((job) => this.#show(job));
  }

  /** @param {Job} job */
  async #show(job) {
    await this.#draw(job, this.#listed[this.#shown]);
    find(this.#stepper, ".place", HTMLElement).textContent = `${counted(this.#shown + 1)} of ${counted(this.#listed.length)}`;
  }
}
