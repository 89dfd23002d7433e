/** The words for the verdict on one square. */

/** @import { Schemas } from "#api" */
/** @import { Tab } from "../tab.js" */
/** @import { MagicBoard } from "./board.js" */

import { choices, element, many } from "../dom.js";

/** @type {Record<string, string | undefined>} */
const FAULTS = { repeat: "is used twice", range: "is out of range", tile: "has no tile left" };

/**
 * @param {Tab} tab
 * @param {MagicBoard} board
 * @param {Schemas["MagicJudgement"]} judgement
 */
export function presentJudgement(tab, board, judgement) {
  const { status, blanks, order, violations, properties } = judgement;
  const { verdict, rules } = tab;
  const sum = board.written(judgement.sum);
  const details = [choices(...properties.map((name) => element("span", "tag", name)))];
  if (rules.diagonals === "all" && blanks === 0 && board.grid.length > 0) {
    const sums = Array.from({ length: 2 * order - 2 }, (_, at) => board.sumOf(judgement, "diagonal", at + 2));
    details.push(choices("Wrapped diagonals:", ...sums));
  }
  if (status === "solved") return verdict.say("good", `Magic: order ${order}, sum ${sum}`, ...details);
  if (status === "incomplete") return verdict.say("open", "No line is off so far", `${many(blanks, "blank")} to go.`);

  const faults = violations.map(({ rule, index = 0, sum: own, value }) =>
    own === undefined ? `${board.written(value)} ${FAULTS[rule] ?? "breaks a rule"}` : `${rule} ${index + 1} adds up to ${board.written(own)}`,
  );
  const strays = violations.filter((violation) => violation.sum === undefined);
  const isNormal = !rules.numbers && !rules.tiles;
  // A player who types a wrong number does not want other rules, but the owner of a square may.
  const isGivenAstray = strays.some(({ cells }) => cells.every(({ row, col }) => board.grid[row]?.[col] !== null));
  if (isGivenAstray && !rules.tiles) {
    const hasRepeats = strays.some(({ rule }) => rule === "repeat") || (blanks === 0 && !properties.includes("distinct"));
    const offer = hasRepeats ? tab.offer("Allow any numbers", { numbers: "any" }) : tab.offer("Allow any different numbers", { numbers: "distinct" });
    details.unshift(choices(offer));
  }
  const numbers = isNormal ? `the numbers are not 1 to ${order ** 2}` : "the numbers break the rules";
  if (strays.length === violations.length && blanks === 0) return verdict.blame(`Every line reaches ${sum}, but ${numbers}`, faults, ...details);
  if (strays.length > 0) return verdict.blame(`Broken: ${numbers}`, faults, ...details);
  return verdict.blame(`Broken: not every line reaches ${sum}`, faults, ...details);
}
