/** The banner that says what the service found. */

/** @import { Schemas } from "#api" */

import { capitalised, element, find, many } from "./dom.js";

/** Each tone has a sign of its own, so that colour is never the only signal. */
const SIGNS = { good: "✓", bad: "✕", open: "i", hint: "?", busy: "" };

const MOST_FAULTS = 4;

/** @typedef {keyof typeof SIGNS} Tone */

export class Verdict {
  #banner;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#banner = find(panel, ".verdict", HTMLElement);
  }

  clear() {
    this.#fill();
  }

  focus() {
    (this.#banner.querySelector("button") ?? this.#banner).focus({ preventScroll: true });
  }

  /** On a phone the controls are below the board, so what they open may be out of sight. */
  reveal() {
    const examples = this.#banner.closest("[role=tabpanel]")?.firstElementChild;
    if (examples && examples.getBoundingClientRect().bottom < 0) examples.scrollIntoView();
  }

  /** @param {Node[]} parts A button that had the focus hands it on. */
  #fill(...parts) {
    const hadFocus = this.#banner.contains(document.activeElement);
    this.#banner.replaceChildren(...parts);
    if (hadFocus) this.focus();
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
    this.#fill(sign, element("div", "", element("strong", "", headline), ...details));
  }

  /**
   * @param {string} headline
   * @param {string[]} faults
   * @param {...(Node | string)} details
   */
  blame(headline, faults, ...details) {
    const items = faults.slice(0, MOST_FAULTS).map(capitalised);
    if (faults.length > MOST_FAULTS) items.push(`and ${faults.length - MOST_FAULTS} more`);
    const list = element("ul", "", ...items.map((fault) => element("li", "", fault)));
    this.say("bad", headline, list, ...details);
  }

  /**
   * @param {Schemas["SudokuSolutions" | "EquationSolutions" | "MagicSolutions"]} search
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
