/** A search's reply for an equation grid or a magic square: its verdict, and a way through its solutions. */

/** @import { Schemas } from "#api" */
/** @import { Tab } from "./tab.js" */

import { choices, find, onClick } from "./dom.js";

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
   * @param {(solution: Search["solutions"][number]) => void} draw
   */
  constructor(tab, draw) {
    this.#tab = tab;
    this.#draw = draw;
    this.#stepper = find(tab.panel, ".stepper", HTMLElement);
    onClick(this.#stepper, ".previous", () => this.#show(this.#shown - 1));
    onClick(this.#stepper, ".next", () => this.#show(this.#shown + 1));
  }

  forget() {
    this.#stepper.hidden = true;
  }

  /**
   * @param {Search} search
   * @param {(change: Search["suggestions"][number]) => string} describe
   */
  present(search, describe) {
    const { verdict } = this.#tab;
    const listed = (this.#listed = search.solutions);
    this.#stepper.hidden = listed.length < 2;
    if (listed.length > 0) this.#show(0);
    if (search.suggestions.length > 0) {
      const offers = search.suggestions.map((change) => this.#tab.offer(describe(change), change));
      verdict.tally(search, "Each of these changes gives it one:", choices(...offers));
    } else if (search.verdict === "none") {
      verdict.tally(search, "No filling makes every line hold.");
    } else if (BigInt(search.count) > listed.length) {
      verdict.tally(search, `Only ${counted(listed.length)} are listed here. “Solutions listed” sets how many.`);
    } else {
      verdict.tally(search, listed.length > 1 ? "Step through them with the arrows." : "No other filling makes every line hold.");
    }
  }

  /** @param {number} index It wraps round at both ends. */
  #show(index) {
    const { length } = this.#listed;
    this.#shown = (index + length) % length;
    find(this.#stepper, ".place", HTMLElement).textContent = `${counted(this.#shown + 1)} of ${counted(length)}`;
    this.#draw(this.#listed[this.#shown]);
  }
}
