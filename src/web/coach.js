/** The Hint, Check and Grade buttons, which work alike for sudokus and equation grids. */

/** @import { Schemas } from "#api" */
/** @import { Tab } from "./tab.js" */

import { button, capitalised, choices, element, many, onClick } from "./dom.js";

/** @typedef {Schemas["SudokuHint" | "EquationHint"]} Hint */

/**
 * What the coach needs of a puzzle's tab.
 * @template {Hint} Reply
 * @typedef {object} Pupil
 * @property {() => Promise<Reply | undefined>} askHint
 * @property {() => Promise<Schemas["SudokuGrade" | "EquationGrade"] | undefined>} askGrade
 * @property {(step: Reply["steps"][number], isExplained: boolean) => void} showStep
 * @property {(steps: Reply["steps"]) => void} apply
 * @property {(mistakes: Reply["mistakes"]) => void} showMistakes
 * @property {(mistakes: Reply["mistakes"]) => void} erase
 */

const NOT_GRADED = {
  none: "It has no solution.",
  multiple: "It has more than one solution.",
  unknown: "The time ran out before its solution was proved unique.",
  unique: "The time ran out.",
};

/**
 * @param {string} technique
 * @returns {string} Such as "Hidden single" or "XY-wing".
 */
function nameOf(technique) {
  const parts = technique.split("-");
  return /^[w-z]+$/.test(parts[0]) ? [parts[0].toUpperCase(), ...parts.slice(1)].join("-") : capitalised(parts.join(" "));
}

/** @template {Hint} Reply */
export class Coach {
  #verdict;
  #pupil;

  /**
   * @param {Tab} tab
   * @param {Pupil<Reply>} pupil
   */
  constructor(tab, pupil) {
    this.#verdict = tab.verdict;
    this.#pupil = pupil;
    onClick(tab.panel, ".hint", () => this.#hint());
    onClick(tab.panel, ".check", () => this.#check());
    onClick(tab.panel, ".grade", () => this.#grade());
  }

  /** @returns {Promise<Reply | undefined>} Only if the game is still open, and no mistake is known. */
  async #ask() {
    const hint = await this.#pupil.askHint();
    if (hint?.status === "mistake") {
      const { mistakes } = hint;
      this.#pupil.showMistakes(mistakes);
      const erase = button(mistakes.length === 1 ? "Erase it" : "Erase them", () => this.#pupil.erase(mistakes));
      this.#verdict.say("bad", many(mistakes.length, "mistake"), "No solution fits the marked cells.", choices(erase));
    } else if (hint?.status === "solved") {
      this.#verdict.say("good", "Solved", "Every rule holds.");
    } else if (hint?.verdict === "none") {
      this.#verdict.say("bad", "No solution", "The puzzle itself cannot be completed.");
    } else {
      return hint;
    }
    return undefined;
  }

  async #check() {
    const hint = await this.#ask();
    if (hint?.verdict === "unknown") this.#verdict.say("open", "No mistake was found in time", NOT_GRADED.unknown);
    else if (hint) this.#verdict.say("good", "No mistakes so far", "Carry on.");
  }

  async #hint() {
    const hint = await this.#ask();
    if (hint?.status === "step") this.#point(hint.steps, 0);
    else if (hint?.verdict === "multiple") this.#verdict.say("open", "No step is forced", "The puzzle has more than one solution.");
    else if (hint) this.#verdict.say("open", "No step was found", "The next one is too hard to explain in the time there is.");
  }

  /**
   * @param {Reply["steps"]} steps
   * @param {number} index
   * @returns {string}
   */
  #headline(steps, index) {
    const name = nameOf(steps[index].technique);
    return steps.length > 1 ? `${name}, step ${index + 1} of ${steps.length}` : name;
  }

  /**
   * The first stage only says what to look for, and where.
   * @param {Reply["steps"]} steps
   * @param {number} index
   */
  #point(steps, index) {
    this.#pupil.showStep(steps[index], false);
    const explain = button("Explain", () => this.#explain(steps, index));
    this.#verdict.say("hint", this.#headline(steps, index), "Look at the shaded cells.", choices(explain));
  }

  /**
   * @param {Reply["steps"]} steps
   * @param {number} index
   */
  #explain(steps, index) {
    this.#pupil.showStep(steps[index], true);
    const isLast = index === steps.length - 1;
    const onward = isLast ? [] : [button("Next step", () => this.#point(steps, index + 1))];
    const apply = button(isLast ? "Apply" : "Apply all", () => this.#pupil.apply(steps));
    this.#verdict.say("hint", this.#headline(steps, index), steps[index].text, choices(...onward, apply));
  }

  async #grade() {
    const grade = await this.#pupil.askGrade();
    if (!grade) return;
    if (!grade.difficulty) {
      this.#verdict.say("open", "This puzzle has no grade", NOT_GRADED[grade.verdict]);
      return;
    }
    const isExact = "exact" in grade ? grade.exact : grade.complete;
    const rating = "rating" in grade ? `, rated ${grade.rating?.toFixed(1)}` : "";
    const tags = grade.techniques.map(({ technique, count }) => element("span", "tag", `${nameOf(technique)} × ${count}`));
    const headline = `${capitalised(grade.difficulty)}${rating}${isExact ? "" : " or more"}`;
    this.#verdict.say("open", headline, "From its start, the puzzle takes these steps:", choices(...tags));
  }
}
