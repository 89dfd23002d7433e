/** The Hint, Check and Grade buttons, which work alike for the three puzzles. */

/** @import { Schemas } from "#api" */
/** @import { Job } from "./job.js" */
/** @import { Game } from "./store.js" */
/** @import { Tab } from "./tab.js" */

import { button, choices, element, onClick } from "./dom.js";
import { language } from "./memory.js";
import { capitalised, many } from "./words.js";

/** @typedef {Schemas["SudokuHint" | "EquationHint" | "MagicHint"]} Hint */
/** @typedef {Schemas["SudokuGrade" | "EquationGrade" | "MagicGrade"]} Grade */

/**
 * What the coach needs of a puzzle.
 * @template {Hint} Reply
 * @typedef {object} Pupil
 * @property {(job: Job) => Promise<Reply>} hint
 * @property {(job: Job) => Promise<Grade>} grade
 * @property {(job: Job, steps: Reply["steps"], isExplained: boolean) => Promise<void>} showStep The last of these.
 * @property {(steps: Reply["steps"]) => Partial<Game>} applied
 * @property {(mistakes: Reply["mistakes"]) => void} showMistakes
 * @property {(hint: Reply) => HTMLButtonElement[]} [remedies] For a puzzle with no solution.
 * @property {boolean} [hasNotes] So a step that only rules values out can be applied too.
 * @property {() => boolean} [isTimed] Whether its effort stands for seconds.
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

/** @type {(seconds: number) => string} */
function asTime(seconds) {
  const minutes = Math.max(1, Math.round(seconds / 60));
  return minutes < 100 ? many(minutes, "minute") : many(Math.round(minutes / 60), "hour");
}

/** @type {(tag: "span" | "p", text: string) => HTMLElement} */
const told = (tag, text) => Object.assign(element(tag, "", text), { lang: language() });

/**
 * @param {Tab} tab
 * @param {number} count
 * @param {Partial<Game>} erased The game without them.
 */
export function sayMistakes(tab, count, erased) {
  const erase = button(count === 1 ? "Erase it" : "Erase them", () => tab.change(erased), "primary");
  tab.verdict.say(
    "bad",
    many(count, "mistake"),
    `No solution has what stands in the marked ${count === 1 ? "cell" : "cells"}.`,
    erase,
  );
}

/** @template {Hint} Reply */
export class Coach {
  #tab;
  #pupil;

  /**
   * @param {Tab} tab
   * @param {Pupil<Reply>} pupil
   */
  constructor(tab, pupil) {
    this.#tab = tab;
    this.#pupil = pupil;
    onClick(tab.panel, ".hint", () => tab.act((job) => this.#hint(job)));
    onClick(tab.panel, ".check", () => tab.act((job) => this.#check(job)));
    onClick(tab.panel, ".grade", () => tab.act((job) => this.#grade(job)));
  }

  /**
   * @param {Job} job
   * @returns {Promise<Reply | undefined>} Only if the game is still open, and no mistake is known.
   */
  async #ask(job) {
    const { verdict } = this.#tab;
    const hint = await this.#pupil.hint(job);
    if (hint.status === "mistake") this.#pupil.showMistakes(hint.mistakes);
    else if (hint.status === "solved") verdict.say("good", "Solved", "Every rule holds.");
    else if (hint.verdict === "none") {
      verdict.say("bad", "No solution", "The puzzle itself cannot be completed.", ...(this.#pupil.remedies?.(hint) ?? []));
    } else return hint;
    return undefined;
  }

  /** @param {Job} job */
  async #check(job) {
    const hint = await this.#ask(job);
    if (hint?.verdict === "unknown") this.#tab.verdict.say("open", "No mistake was found in time", NOT_GRADED.unknown);
    else if (hint) this.#tab.verdict.say("good", "No mistakes so far", "Carry on.");
  }

  /** @param {Job} job */
  async #hint(job) {
    const { verdict } = this.#tab;
    const hint = await this.#ask(job);
    if (hint?.status === "step") await this.#tell(job, hint.steps, 0, false);
    else if (hint?.verdict === "multiple") verdict.say("open", "No step is forced", "The puzzle has more than one solution.");
    else if (hint) verdict.say("open", "No step was found", "The next one is too hard to explain in the time there is.");
  }

  /**
   * A hint first says only what to look for, and where. Then it explains one step after another.
   * @param {Job} job
   * @param {Reply["steps"]} steps
   * @param {number} index
   * @param {boolean} isExplained
   */
  async #tell(job, steps, index, isExplained) {
    const [tab, pupil, step] = [this.#tab, this.#pupil, steps[index]];
    const soFar = steps.slice(0, index + 1);
    await pupil.showStep(job, soFar, isExplained);
    const headline = element(
      "span",
      "",
      told("span", step.title),
      steps.length > 1 ? `, step ${index + 1} of ${steps.length}` : "",
    );
    const goTo = (/** @type {number} */ other) => tab.act((own) => this.#tell(own, steps, other, true));
    if (!isExplained) {
      return tab.verdict.say(
        "hint",
        headline,
        "Look at the shaded cells.",
        button("Explain", () => goTo(index), "primary"),
      );
    }

    const isLast = index === steps.length - 1;
    const applyAll = button(
      steps.length > 1 ? "Apply all" : "Apply",
      () => tab.change(pupil.applied(steps)),
      isLast ? "primary" : "",
    );
    const applyOne = () => {
      tab.change(pupil.applied(soFar));
      if (!isLast) goTo(index + 1);
    };
    const walk = [
      Object.assign(
        button("Back", () => goTo(index - 1)),
        { disabled: index === 0 },
      ),
      Object.assign(
        button("Next", () => goTo(index + 1), isLast ? "" : "primary"),
        { disabled: isLast },
      ),
      ...(pupil.hasNotes ? [button("Apply step", applyOne)] : []),
    ];
    return tab.verdict.say("hint", headline, told("p", step.text), ...(steps.length > 1 ? walk : []), applyAll);
  }

  /** @param {Job} job */
  async #grade(job) {
    const tab = this.#tab;
    const grade = await this.#pupil.grade(job);
    if (!grade.difficulty) return tab.verdict.say("open", "This puzzle has no grade", NOT_GRADED[grade.verdict], tab.closer());
    const isExact = "exact" in grade ? grade.exact : grade.complete;
    const rating = "rating" in grade ? `, rated ${grade.rating?.toFixed(1)}` : "";
    const effort = (/** @type {number} */ points) =>
      this.#pupil.isTimed?.()
        ? `An ordinary player needs about ${asTime(points)}. `
        : `Its effort is ${points.toLocaleString("en")}, for comparing it with puzzles of its kind. `;
    const tags = grade.techniques.map(({ technique, count }) => element("span", "tag", `${nameOf(technique)} × ${count}`));
    const headline = `${capitalised(grade.difficulty)}${rating}${isExact ? "" : " or more"}`;
    return tab.verdict.say("open", headline, grade.effort === null ? "" : effort(grade.effort), choices(...tags), tab.closer());
  }
}
