/** The verdict on one square: the sums beside its lines, and the words. */

/** @import { Schemas } from "#api" */
/** @import { Request } from "../options.js" */
/** @import { MagicTab, Rows } from "./document.js" */

import { choices, element } from "../dom.js";
import { printed } from "../notation.js";
import { many } from "../words.js";
import { notationFor, rowsOf } from "./document.js";

/** @typedef {Pick<Schemas["MagicJudgement"], "sum" | "violations">} Sums */

/** @type {(tab: MagicTab, number: unknown) => string} */
const written = (tab, number) => printed(notationFor(tab.game.puzzle)(String(number ?? "")));

/**
 * Writes its sum beside each full line: that of its violation if it has one, and else the square's own.
 * @param {MagicTab} tab
 * @param {Rows} grid
 * @param {Sums} judgement
 */
export function showSums(tab, grid, { sum, violations }) {
  const last = grid.length - 1;
  const [beyond, size] = [0.5 + 0.34 * Math.max(1, grid.length / 8), 0.27 * Math.max(1, grid.length / 8)];
  /** @type {(rule: string, index: number, line: unknown[], row: number, col: number, right: number, down: number) => void} */
  const write = (rule, index, line, row, col, right, down) => {
    const miss = violations.find((violation) => violation.rule === rule && violation.index === index);
    const text = (rule === "diagonal" ? "↘↙"[index] : "") + written(tab, miss?.sum ?? sum);
    const layout = { right: right * beyond, down: down * (beyond - 0.08), size: Math.min(size, (3.8 * size) / text.length) };
    if (!line.includes(null)) {
      tab.board.write({ row, col }, text, miss ? "sum miss" : "sum", layout).setAttribute("data-line", `${rule} ${index + 1}`);
    }
  };
  for (const index of grid.keys()) {
    write("row", index, grid[index], index, last, 1, 0);
    write(
      "column",
      index,
      grid.map((cells) => cells[index]),
      last,
      index,
      0,
      1,
    );
  }
  if (last >= 0 && tab.game.puzzle.diagonals !== "none") {
    write(
      "diagonal",
      0,
      grid.map((cells, row) => cells[row]),
      last,
      last,
      1,
      1,
    );
    write(
      "diagonal",
      1,
      grid.map((cells, row) => cells[last - row]),
      last,
      0,
      -1,
      1,
    );
  }
}

/**
 * @param {MagicTab} tab
 * @param {Request[]} changes
 * @returns {HTMLButtonElement[]}
 */
export function remedies(tab, changes) {
  /** @type {(change: Request) => string} */
  const labelOf = ({ numbers, step, min, max, sum, diagonals }) => {
    if (numbers) {
      return step
        ? `Allow any multiples of ${written(tab, step)}`
        : `Allow any ${numbers === "distinct" ? "different " : ""}numbers`;
    }
    if (step) return `Allow multiples of ${written(tab, step)}`;
    if (min !== undefined) return `Allow values down to ${written(tab, min)}`;
    if (max !== undefined) return `Allow values up to ${written(tab, max)}`;
    if (sum !== undefined) return `Make the sum ${written(tab, sum)}`;
    if (diagonals) return diagonals === "none" ? "Leave out the diagonals" : "Count only the main diagonals";
    return "Ask for no further property";
  };
  return changes.map((change) => tab.offer(labelOf(change), change.numbers ? { tiles: undefined, ...change } : change));
}

/**
 * @param {string} rule
 * @param {number} index Diagonal 2k falls to the right from column k, and 2k+1 to the left from column k−1.
 * @returns {string}
 */
function lineOf(rule, index) {
  if (rule !== "diagonal") return `${rule} ${index + 1}`;
  const [arrow, column] = index % 2 ? ["↙", (index - 1) / 2] : ["↘", index / 2 + 1];
  return index < 2 ? `the diagonal ${arrow}` : `the wrapped diagonal ${arrow} from column ${column}`;
}

/**
 * @param {MagicTab} tab
 * @param {Schemas["MagicJudgement"]} judgement
 */
export function presentJudgement(tab, { status, blanks, order, violations, properties, sum: target }) {
  const {
    verdict,
    game: { puzzle },
  } = tab;
  const sum = written(tab, target);
  const tags = choices(...properties.map((name) => element("span", "tag", name)));
  if (status === "solved") return verdict.say("good", `Magic: order ${order}, sum ${sum}`, tags);
  if (status === "incomplete") return verdict.say("open", "No line is off so far", `${many(blanks, "blank")} to go.`);

  /** @type {Record<string, string | undefined>} */
  const strayWords = {
    repeat: "is used twice",
    range: `is not a whole number from 1 to ${order ** 2}`,
    tile: "has no tile left",
  };
  const faults = violations.map(({ rule, index = 0, sum: own, value }) =>
    own === undefined
      ? `${written(tab, value)} ${strayWords[rule] ?? "breaks a rule"}`
      : `${lineOf(rule, index)} adds up to ${written(tab, own)}`,
  );
  const strays = violations.filter((violation) => violation.sum === undefined);
  // A player who types a wrong number does not want other rules, but the owner of a square may.
  const isGivenAstray = strays.some(({ cells }) => cells.every(({ row, col }) => rowsOf(puzzle)[row]?.[col] !== null));
  const hasRepeats = strays.some(({ rule }) => rule === "repeat") || (blanks === 0 && !properties.includes("distinct"));
  const offers = isGivenAstray && !puzzle.tiles ? remedies(tab, [{ numbers: hasRepeats ? "any" : "distinct" }]) : [];
  const numbers = puzzle.numbers || puzzle.tiles ? "the numbers break the rules" : `the numbers are not 1 to ${order ** 2}`;
  if (strays.length < violations.length) return verdict.blame(`Broken: not every line reaches ${sum}`, faults, tags, ...offers);
  return verdict.blame(
    blanks === 0 ? `Every line reaches ${sum}, but ${numbers}` : `Broken: ${numbers}`,
    faults,
    tags,
    ...offers,
  );
}
