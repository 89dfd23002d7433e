/** A sudoku as the page keeps it, whatever form it came in, and as the routes take it. */

/** @import { Position } from "../cells.js" */
/** @import { Job } from "../job.js" */
/** @import { Request } from "../options.js" */
/** @import { Game } from "../store.js" */

import { mapCells, positionOf, positionsIn, spotOf } from "../cells.js";
import { gridAsTyped } from "../json.js";
import { without } from "../records.js";

const USUAL_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** The service takes a text with fewer groups of digits for one of numbers out of range. */
const FEWEST_MARKED_CELLS = 3;

/** The fields of a constraint that hold cells. */
const CELL_FIELDS = ["circle", "cells", "copy"];

/** @typedef {{type: string} & Record<string, any>} Constraint Its cells are in setters' notation. */

/**
 * @typedef {object} Sudoku
 * @property {number[][]} grid The givens, with 0 for a blank.
 * @property {Record<string, string>} [marks] Of a grid of pencil marks: what each blank may hold, by spot.
 * @property {number} [box_rows]
 * @property {number[][]} [regions]
 * @property {boolean} [diagonals]
 * @property {string} [symbols]
 * @property {Constraint[]} [constraints]
 */

/** @typedef {{boxes: number[][] | null}} Reading */
/** @typedef {import("../tab.js").Tab<Sudoku, Reading>} SudokuTab */

/**
 * @param {number[][] | null} boxes
 * @param {number} size
 * @returns {Pick<Sudoku, "box_rows" | "regions">} The least that must be said to get them.
 */
function shapeOf(boxes, size) {
  if (!boxes) return { box_rows: 1 };
  const heights = boxes.map((_, index) => index + 1).filter((height) => size % height === 0);
  const fits = (/** @type {number} */ height) =>
    positionsIn(boxes).every(({ row, col }) => boxes[row][col] === row - (row % height) + Math.floor((col * height) / size));
  const height = heights.slice(1, -1).find(fits);
  if (height === undefined) return { regions: boxes };
  return height === heights.findLast((own) => own * own <= size) ? {} : { box_rows: height };
}

/**
 * @param {Job} job
 * @param {Game} game
 * @returns {Promise<Game<Sudoku, Reading>>}
 */
export async function readSudoku(job, game) {
  const { grid, marks: keptMarks, ...rules } = game.puzzle;
  const reply = await job.ask("/sudoku/validate", { grid: gridAsTyped(grid), ...rules, echo: true });
  const echo = /** @type {NonNullable<typeof reply.echo>} */ (reply.echo);
  const givens = /** @type {number[][]} */ (echo.givens ?? echo.grid);
  const size = givens.length;
  const blanks = positionsIn(givens).filter(({ row, col }) => !givens[row][col]);
  /** @type {(textAt: (position: Position) => unknown) => Record<string, string>} */
  const bySpot = (textAt) =>
    Object.fromEntries(
      blanks.map((blank) => [spotOf(blank), valuesIn(textAt(blank), size).join(" ")]).filter(([, text]) => text),
    );

  const marks = bySpot((blank) => echo.candidates?.[blank.row][blank.col].join(" ") ?? keptMarks?.[spotOf(blank)]);
  const symbols = [...(rules.symbols ?? "")].slice(0, size).join("");
  const named = (/** @type {Request} */ constraint) =>
    Object.entries(constraint).map(([name, field]) => [name, CELL_FIELDS.includes(name) ? field.map(spotOf).join(" ") : field]);
  const puzzle = {
    grid: givens,
    ...(Object.keys(marks).length > 0 && { marks }),
    ...shapeOf(echo.boxes, size),
    ...(echo.diagonals && { diagonals: true }),
    ...(!USUAL_SYMBOLS.startsWith(symbols) && { symbols }),
    ...(echo.constraints && { constraints: echo.constraints.map((constraint) => Object.fromEntries(named(constraint))) }),
  };
  return {
    ...game,
    puzzle,
    reading: { boxes: echo.boxes },
    // A link may bring a player's entries.
    entries: bySpot((blank) => (game.entries[spotOf(blank)] ?? String(echo.grid[blank.row][blank.col])).split(" ")[0]),
    notes: bySpot((blank) => game.notes[spotOf(blank)]),
    ignored: reply.ignored ?? game.ignored,
  };
}

/**
 * @param {unknown} written Values with spaces between them.
 * @param {number} size
 * @returns {number[]} In order.
 */
export function valuesIn(written, size) {
  const values = new Set(
    String(written ?? "")
      .split(" ")
      .map(Number),
  );
  return Array.from({ length: size }, (_, index) => index + 1).filter((value) => values.has(value));
}

/** @type {(puzzle: Sudoku) => string[]} The characters for 1, 2, 3 and so on. */
export const symbolsOf = ({ grid, symbols = USUAL_SYMBOLS }) => [...symbols].slice(0, grid.length);

/** @type {(puzzle: Sudoku, value: number | string) => string} */
export const symbolOf = (puzzle, value) => symbolsOf(puzzle)[Number(value) - 1] ?? String(value);

/**
 * @param {Sudoku} puzzle
 * @returns {Request} Past 9, a picture has numbers unless it is told the symbols, and a hint has letters.
 */
export function rulesOf(puzzle) {
  return { ...without(puzzle, ["grid", "marks"]), ...(puzzle.grid.length > 9 && { symbols: symbolsOf(puzzle).join("") }) };
}

/**
 * @param {Sudoku} puzzle
 * @returns {Request} Pencil marks that are part of the puzzle can only be sent as text.
 */
export function requestOf(puzzle) {
  const { grid, marks } = puzzle;
  if (!marks || grid.flat().filter((given) => !given).length < FEWEST_MARKED_CELLS) return { grid, ...rulesOf(puzzle) };
  const symbols = symbolsOf(puzzle);
  const groupAt = (/** @type {string | undefined} */ own) =>
    (own ? valuesIn(own, grid.length).map((value) => symbols[value - 1]) : symbols).join("");
  const groups = mapCells(grid, (given, position) => (given ? symbolOf(puzzle, given) : groupAt(marks[spotOf(position)])));
  return { grid: groups.map((row) => row.join(" ")).join("\n"), ...rulesOf(puzzle) };
}

/**
 * @param {Game<Sudoku>} game
 * @returns {number[][]} The givens with the player's entries.
 */
export function playedGrid({ puzzle, entries }) {
  return mapCells(puzzle.grid, (given, position) => given || Number(entries[spotOf(position)] ?? 0));
}

/**
 * @param {Constraint} constraint
 * @param {number} size
 * @returns {Position[]} None for a rule of the whole grid.
 */
export function cellsOf(constraint, size) {
  const { row, col } = constraint;
  if (row !== undefined || col !== undefined) {
    return Array.from({ length: size }, (_, at) => ({ row: row ?? at, col: col ?? at }));
  }
  return CELL_FIELDS.flatMap((name) => constraint[name]?.split(" ").map(positionOf) ?? []);
}

/**
 * @param {Game<Sudoku, Reading>} game
 * @param {{kind: string, index: number}} unit
 * @returns {Position[]}
 */
export function cellsOfUnit({ puzzle: { grid }, reading }, { kind, index }) {
  /** @type {Record<string, ((position: Position) => boolean) | undefined>} */
  const units = {
    row: ({ row }) => row === index,
    column: ({ col }) => col === index,
    box: ({ row, col }) => reading?.boxes?.[row][col] === index,
    diagonal: ({ row, col }) => row === (index === 0 ? col : grid.length - 1 - col),
  };
  return positionsIn(grid).filter(units[kind] ?? (() => false));
}
