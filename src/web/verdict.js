/** The banner that says what the service found. */

/** @import { Schemas } from "#api" */

import { element, find, many } from "./dom.js";

/** Each tone has a sign of its own, so that colour is never the only signal. */
const SIGNS = { good: "✓", bad: "✕", open: "i", busy: "" };

const MOST_FAULTS = 5;

/** @typedef {keyof typeof SIGNS} Tone */

export class Verdict {
  #banner;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#banner = find(panel, ".verdict", HTMLElement);
  }

  /**
   * @param {Tone} tone
   * @param {string} headline
   * @param {...(Node | string)} details
   */
  say(tone, headline, ...details) {
    const sign = element("span", "sign", SIGNS[tone]);
    sign.ariaHidden = "true";
    this.#banner.dataset.tone = tone;
    const text = element("div", "", element("strong", "", headline), ...details);
    this.#banner.replaceChildren(sign, text);
  }

  /**
   * @param {string} headline
   * @param {string[]} faults
   * @param {...(Node | string)} details
   */
  blame(headline, faults, ...details) {
    const items = faults.slice(0, MOST_FAULTS);
    if (faults.length > MOST_FAULTS) items.push(`and ${faults.length - MOST_FAULTS} more`);
    const list = element("ul", "", ...items.map((fault) => element("li", "", fault)));
    this.say("bad", headline, list, ...details);
  }

  /**
   * @param {Schemas["SudokuSolutions" | "EquationSolutions"]} search
   * @param {...(Node | string)} details
   */
  tally({ verdict, count, complete, stopped_by }, ...details) {
    const ending = stopped_by === "timeout" ? ["The time budget ran out. "] : [];
    if (verdict === "none") this.say("bad", "No solution", ...details);
    else if (verdict === "unique") this.say("good", "Unique solution", ...details);
    else if (verdict === "unknown") this.say("open", `Unknown: ${count} found`, ...ending);
    else {
      const counted = `${complete ? "exactly" : "at least"} ${many(count, "solution")}`;
      this.say("open", `Multiple: ${counted}`, ...ending, ...details);
    }
  }
}
