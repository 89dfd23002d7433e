/** The words for what is broken in an equation grid, and the changes of rule that would lift it. */

/** @import { Schemas } from "#api" */
/** @import { Request } from "../options.js" */
/** @import { Board, EquationTab } from "./document.js" */

import { notationOf, printed, sizeOf } from "../notation.js";
import { filledGrid } from "./document.js";

/** @type {Record<string, ((value: any) => string) | undefined>} */
const CHANGES = {
  evaluation: (order) => (order === "precedence" ? "Work out × and ÷ first" : "Work from left to right"),
  distinct: () => "Allow repeats",
  fractional_steps: () => "Allow fractional steps",
  negative_steps: () => "Allow steps below zero",
  operators: () => "Allow all four operators",
  min: (min) => `Allow values down to ${printed(String(min))}`,
  max: (max) => `Allow values up to ${printed(String(max))}`,
  max_denominator: (most) => `Allow denominators up to ${most}`,
};

/**
 * @param {EquationTab} tab
 * @param {Request[]} changes
 * @returns {HTMLButtonElement[]} Each once.
 */
export function remedies(tab, changes) {
  const labelOf = (/** @type {Request} */ change) =>
    Object.entries(change).map(([name, value]) => CHANGES[name]?.(value))[0] ?? "Change the rules";
  return Array.from(new Map(changes.map((change) => [labelOf(change), change])), ([label, change]) => tab.offer(label, change));
}

/**
 * @param {Board} puzzle
 * @param {Schemas["EquationViolation"]} violation
 * @returns {[string, Request?]} What the number is, and the change that would allow it.
 */
function outOfRange(puzzle, { value, cells: [{ row, col }] }) {
  if (puzzle.overrides?.some((/** @type {Request} */ own) => own.row === row && own.col === col)) {
    return ["is outside the bounds of its own blank"];
  }
  const { min = 0, max = puzzle.digits ? 9 : Infinity, max_denominator: most = 1 } = puzzle;
  const [size, denominator] = [sizeOf(value), Number(String(value).split("/")[1] ?? 1)];
  const liftable = (/** @type {Request} */ change) => (puzzle.digits ? undefined : change);
  if (size > max) return [`is above the greatest value, ${printed(String(max))}`, liftable({ max: Math.ceil(size) })];
  if (size < min) return [`is below the least value, ${printed(String(min))}`, liftable({ min: Math.floor(size) })];
  return [most === 1 ? "is not a whole number" : `needs a denominator above ${most}`, liftable({ max_denominator: denominator })];
}

/**
 * @param {EquationTab} tab
 * @param {Record<string, string>} entries Those that were judged.
 * @param {Schemas["EquationViolation"][]} violations
 */
export function blame(tab, entries, violations) {
  const {
    game,
    game: { puzzle },
  } = tab;
  const [grid, notation] = [filledGrid(game, entries), notationOf(puzzle.grid, puzzle.tiles, Object.values(entries))];
  const written = (/** @type {unknown} */ number) => printed(notation(String(number)));
  /** @type {(violation: Schemas["EquationViolation"]) => [string, Request?]} */
  const faultOf = (violation) => {
    const { rule, left, right, value, cells } = violation;
    const texts = cells.map(({ row, col }) => printed(grid[row][col]));
    // In a Garam, digits that touch are one number.
    const line = texts.join(" ").replace(puzzle.digits ? /(?<=\d) (?=\d)/g : /$^/g, "");
    switch (rule) {
      case "equation":
        return [
          left === null || right === null
            ? `${line} divides by zero`
            : `${line} is false: one side is ${written(left)}, and the other ${written(right)}`,
        ];
      case "step": {
        const forbidden = [
          puzzle.fractional_steps === false && "gives a fraction",
          puzzle.negative_steps === false && "goes below zero",
        ];
        return [`${line} has a step that ${forbidden.filter(Boolean).join(" or ")}, which the rules forbid`];
      }
      case "range": {
        const [words, change] = outOfRange(puzzle, violation);
        return [`${written(value)} ${words}`, change];
      }
      case "distinct":
        return [`${written(value)} is used twice, and the rules allow no repeats`, { distinct: false }];
      case "tiles":
        return [`no tile is left for ${written(value)}`];
      case "operator":
        return [`${written(value)} is not among the operators allowed`, { operators: undefined }];
      default:
        return [rule === "leading-zero" ? `${line} starts with 0` : `${line} breaks a rule`];
    }
  };
  const faults = violations.map(faultOf);
  tab.verdict.blame(
    "Broken",
    faults.map(([words]) => words),
    ...remedies(
      tab,
      faults.flatMap(([, change]) => change ?? []),
    ),
  );
}
