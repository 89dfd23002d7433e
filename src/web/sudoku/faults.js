/** The words for what is broken in a sudoku. */

/** @import { Schemas } from "#api" */
/** @import { Constraint, Sudoku, SudokuTab } from "./document.js" */

import { spotOf } from "../cells.js";
import { listed } from "../words.js";
import { cellsOf, symbolOf } from "./document.js";
import { TYPES, nameOf } from "./types.js";

/**
 * @param {Constraint} cage
 * @param {number[]} values With 0 for a blank.
 * @param {(value: number) => string} written
 * @returns {string}
 */
function faultOfSum(cage, values, written) {
  const filled = values.filter(Boolean);
  const repeated = cage.type === "cage" && filled.find((value, index) => filled.indexOf(value) < index);
  if (repeated) return `${written(repeated)} repeats in the ${nameOf(cage)}`;
  const [total, blanks] = [filled.reduce((sum, value) => sum + value, 0), values.length - filled.length];
  const start = `the ${nameOf(cage)} must add up to ${cage.sum}`;
  const holds = filled.length > 1 ? `${filled.join(" + ")} = ${total}` : String(total);
  if (blanks === 0 || total >= cage.sum) return `${start}, but ${blanks > 0 ? "already " : ""}holds ${holds}`;
  const rest = blanks === 1 ? "its last cell" : `its ${filled.length > 0 ? "other " : ""}${blanks} cells`;
  return filled.length > 0
    ? `${start}. It holds ${holds}, and ${rest} cannot make ${cage.sum - total}`
    : `${start}, which ${rest} cannot make`;
}

/**
 * @param {Sudoku} puzzle
 * @param {number[][]} grid The one that was judged.
 * @param {Schemas["SudokuViolation"]} violation
 * @returns {string}
 */
function faultOf(puzzle, grid, { rule, index, value, cells }) {
  const written = (/** @type {number | string} */ own) => symbolOf(puzzle, own);
  if (index === undefined) return `${value} at ${spotOf(cells[0])} is not from 1 to ${grid.length}`;
  if (value !== undefined) {
    const unit = rule === "diagonal" ? "a diagonal" : rule === "box" && puzzle.regions ? "a region" : `${rule} ${index + 1}`;
    return `${written(value)} repeats in ${unit}`;
  }
  const constraint = puzzle.constraints?.[index] ?? { type: rule };
  const [own, holds] = [cellsOf(constraint, grid.length), TYPES[rule]?.holds ?? "its rule holds"];
  if (own.length === 0) {
    const filled = cells
      .filter(({ row, col }) => grid[row][col])
      .map((cell) => `${written(grid[cell.row][cell.col])} at ${spotOf(cell)}`);
    return `the ${nameOf(constraint)} says that ${holds}, but there is ${listed(filled)}`;
  }
  const values = own.map(({ row, col }) => grid[row][col]);
  const hasRepeat = new Set(values.filter(Boolean)).size < values.filter(Boolean).length;
  if ((rule === "cage" || rule === "sum") && (constraint.sum !== undefined || hasRepeat)) {
    return faultOfSum(constraint, values, written);
  }
  const reads = values.map((one) => (one ? written(one) : "_")).join(" ");
  return `the ${nameOf(constraint)} reads ${reads}${values.includes(0) ? ", and cannot be finished so" : ", but it must be so"} that ${holds}`;
}

/**
 * @param {SudokuTab} tab
 * @param {string} headline
 * @param {number[][]} grid The one that was judged.
 * @param {Schemas["SudokuViolation"][]} violations
 * @param {...HTMLButtonElement} offers
 */
export function sayFaults({ verdict, game }, headline, grid, violations, ...offers) {
  const faults = violations.map((violation) => faultOf(game.puzzle, grid, violation));
  verdict.blame(headline, faults, ...offers);
}
