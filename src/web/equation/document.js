/** An equation grid as the page keeps it, whatever form it came in, and as the routes take it. */

/** @import { Schemas } from "#api" */
/** @import { Place } from "../board.js" */
/** @import { Job } from "../job.js" */
/** @import { Request } from "../options.js" */
/** @import { Game } from "../store.js" */

import { mapCells, positionsIn } from "../cells.js";
import { isRefusal } from "../job.js";
import { notationOf, rewritten } from "../notation.js";
import { readLeniently } from "../reading.js";
import { without } from "../records.js";
import { SEARCH_OPTIONS } from "../solutions.js";
import { isNumeric, valueOf } from "../typing.js";

/** @type {Record<string, string | undefined>} The operator that each key stands for. */
export const OPERATORS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

/** The rules that `validate` refuses on a board with no blanks. */
const ABOUT_BLANKS = ["min", "max", "max_denominator", "overrides", "distinct", "tiles"];

/** @typedef {{grid: Schemas["BoardCell"][][]} & Request} Board */

/**
 * A blank's spot is its place in `values`.
 * @typedef {object} Reading
 * @property {Schemas["BlankPosition"][]} positions
 * @property {number[]} operators The blanks that take an operator.
 */

/** @typedef {import("../tab.js").Tab<Board, Reading>} EquationTab */
/** @typedef {Game<Board, Reading> & {reading: Reading}} EquationGame */

/**
 * @param {Job} job
 * @param {Game} game
 * @returns {Promise<EquationGame>}
 */
export async function readBoard(job, game) {
  const { grid, ...rules } = game.puzzle;
  const ask = (/** @type {unknown} */ own, /** @type {Request} */ options) =>
    job.ask("/equation-grid/validate", { grid: own, ...options, echo: true });
  const reply = await readLeniently(grid, (own) => {
    const options = without(rules, SEARCH_OPTIONS);
    return ask(own, options).catch(async (error) => {
      const mayBeFull = isRefusal(error) && ABOUT_BLANKS.includes(error.problem.option ?? "");
      const bare = mayBeFull && (await ask(own, without(options, ABOUT_BLANKS)));
      return bare && bare.blanks === 0 ? bare : Promise.reject(error);
    });
  });
  const { grid: cells, positions, operator_blanks: operators } = /** @type {Schemas["EquationEcho"]} */ (reply.echo);
  const notation = notationOf(grid, rules.tiles);
  const fits = (/** @type {[string, string]} */ [spot, entry]) =>
    positions[Number(spot)] && (operators.includes(Number(spot)) ? OPERATORS[entry] === entry : isNumeric(entry));
  return {
    ...game,
    puzzle: { grid: mapCells(cells, (cell) => rewritten(cell, notation)), ...rules },
    reading: { positions, operators },
    entries: Object.fromEntries(Object.entries(game.entries).filter(fits)),
  };
}

/**
 * @param {Board} puzzle
 * @returns {Request} With `distinct` as the form shows it, though the service's default for an alphametic is true.
 */
export function requestOf(puzzle) {
  const isAlphametic = puzzle.letters && puzzle.digits && !puzzle.tiles;
  return { ...without(puzzle, SEARCH_OPTIONS), ...(isAlphametic && { distinct: Boolean(puzzle.distinct) }) };
}

/**
 * @param {EquationGame} game
 * @param {Record<string, string>} entries
 * @returns {Request} Judging checks only the bounds that it is sent, so it is sent those that a search would assume.
 */
export function playedRequest({ puzzle, reading: { positions, operators } }, entries) {
  if (positions.length === 0) return without(requestOf(puzzle), ABOUT_BLANKS);
  const bounds = puzzle.tiles ? {} : { min: 0, max: puzzle.digits ? 9 : undefined, max_denominator: 1 };
  const values = positions.map((_, index) => (operators.includes(index) ? (entries[index] ?? null) : valueOf(entries[index])));
  return { grid: puzzle.grid, ...bounds, ...requestOf(puzzle), values };
}

/**
 * @param {Reading} reading
 * @param {Schemas["BlankPosition"]} position
 * @returns {number}
 */
export function blankAt({ positions }, { row, col, name }) {
  return positions.findIndex((own) => (name ? own.name === name : own.row === row && own.col === col));
}

/** @type {(word: string) => string[]} */
const lettersOf = (word) => Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);

/** @type {(letter: string) => string} A letter is the same in either case, and a picture with or without its colour. */
const plain = (letter) => letter.toUpperCase().replace(/[\ufe0e\ufe0f]/g, "");

/**
 * @param {EquationGame} game
 * @returns {(Place & {blank: number})[]} Wherever a blank stands. A letter may stand in several places, and in a word.
 */
export function placesOf({ puzzle: { grid }, reading }) {
  const names = reading.positions.map(({ name }) => name && plain(name));
  const places = positionsIn(grid).flatMap((position) => {
    const cell = grid[position.row][position.col];
    if (cell === "?") return [{ ...position, part: 0, parts: 1, blank: blankAt(reading, position) }];
    const letters = typeof cell === "string" ? lettersOf(cell) : [];
    return letters.map((letter, part) => ({ ...position, part, parts: letters.length, blank: names.indexOf(plain(letter)) }));
  });
  return places.filter(({ blank }) => blank >= 0);
}

/**
 * @param {EquationGame} game
 * @param {Record<string, string>} entries
 * @returns {string[][]} Each cell as it reads with them.
 */
export function filledGrid(game, entries) {
  const grid = mapCells(game.puzzle.grid, (cell) => lettersOf(String(cell ?? "")));
  for (const { row, col, part = 0, blank } of placesOf(game)) grid[row][col][part] = entries[blank] ?? grid[row][col][part];
  return mapCells(grid, (letters) => letters.join(""));
}
