/** The banner that says what the service found. Nothing that one plays with lies after it, so it moves nothing. */

/** @import { Schemas } from "#api" */

import { element, find } from "./dom.js";
import { capitalised, many } from "./words.js";

/** Each tone has a sign of its own, so that colour is never the only signal. */
const SIGNS = { good: "✓", bad: "✕", open: "i", hint: "?", busy: "" };

const MOST_FAULTS = 4;

/** @typedef {keyof typeof SIGNS} Tone */
/** @typedef {(Node | string)[]} Details The buttons among them stand in a row of their own, which is always in sight. */

export class Verdict {
  #banner;
  #headline;
  #text;
  #buttons;
  #repeats;
  /** The label of the button that was last pressed. */
  #pressed = "";

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#banner = find(panel, ".verdict", HTMLElement);
    this.#headline = find(this.#banner, ".headline", HTMLElement);
    this.#text = find(this.#banner, ".details", HTMLElement);
    this.#buttons = find(this.#banner, ".choices", HTMLElement);
    this.#repeats = panel.querySelectorAll(".repeat");
    this.#buttons.addEventListener(
      "click",
      ({ target }) => (this.#pressed = (target instanceof Element && target.textContent) || ""),
      true,
    );
  }

  get isBusy() {
    return this.#banner.dataset.tone === "busy";
  }

  clear() {
    this.say("open", "");
  }

  /** The game has changed, so the buttons no longer apply. The words stay until the next ones come, and do not flicker. */
  expire() {
    this.#offer([]);
  }

  focus() {
    const buttons = [...this.#buttons.querySelectorAll("button")].filter(({ disabled }) => !disabled);
    const same = buttons.find(({ textContent }) => textContent === this.#pressed);
    (same ?? buttons.find((button) => button.matches(".primary")) ?? this.#banner).focus({ preventScroll: true });
  }

  /** @param {Node[]} buttons One that had the focus hands it on. */
  #offer(buttons) {
    const hadFocus = this.#banner.contains(document.activeElement);
    this.#buttons.replaceChildren(...buttons);
    if (hadFocus) this.focus();
  }

  /**
   * @param {Tone} tone
   * @param {string | HTMLElement} headline
   * @param {Details} details
   */
  say(tone, headline, ...details) {
    const isButton = (/** @type {Node | string} */ part) => part instanceof HTMLButtonElement;
    this.#offer(details.filter(isButton));
    this.#banner.dataset.tone = tone;
    find(this.#banner, ".sign", HTMLElement).textContent = headline ? SIGNS[tone] : "";
    this.#headline.replaceChildren(headline);
    this.#text.replaceChildren(...details.filter((part) => !isButton(part)));
    this.#text.scrollTop = 0;
    for (const line of this.#repeats) line.textContent = this.#headline.textContent;
  }

  /**
   * @param {string} headline
   * @param {string[]} faults
   * @param {Details} details
   */
  blame(headline, faults, ...details) {
    const items = faults.slice(0, MOST_FAULTS).map((fault) => `${capitalised(fault)}.`);
    if (faults.length > MOST_FAULTS) items.push(`And ${faults.length - MOST_FAULTS} more.`);
    this.say("bad", headline, element("ul", "", ...items.map((fault) => element("li", "", fault))), ...details);
  }

  /**
   * @param {Schemas["SudokuSolutions" | "EquationSolutions" | "MagicSolutions"]} search
   * @param {Details} details
   */
  tally({ verdict, count, complete, stopped_by }, ...details) {
    const ending = stopped_by === "timeout" ? ["The time ran out. "] : [];
    if (verdict === "none") this.say("bad", "No solution", ...details);
    else if (verdict === "unique") this.say("good", "Unique solution", ...details);
    else if (verdict === "unknown") {
      this.say("open", `Unknown: ${count} found`, ...ending, ...details.filter((part) => part instanceof HTMLButtonElement));
    } else this.say("open", `Multiple: ${complete ? "exactly" : "at least"} ${many(count, "solution")}`, ...ending, ...details);
  }
}
