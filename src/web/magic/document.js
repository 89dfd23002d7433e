/** A grid of numbers as the page keeps it, whatever form it came in, and as the routes take it. */

/** @import { Schemas } from "#api" */
/** @import { Job } from "../job.js" */
/** @import { Request } from "../options.js" */
/** @import { Game } from "../store.js" */

import { mapCells, spotOf } from "../cells.js";
import { isRefusal } from "../job.js";
import { gridAsTyped } from "../json.js";
import { asText, notationOf, rewritten } from "../notation.js";
import { readLeniently } from "../reading.js";
import { only } from "../records.js";
import { isNumeric, valueOf } from "../typing.js";

/** A longer text is kept as it is, and not drawn. This one holds at most 10,000 cells, and a square of order 100. */
const MOST_CHARACTERS_DRAWN = 20_000;
const MOST_ROWS_DRAWN = 100;

/** The rules that `validate` checks, and those that only a search does. */
const JUDGED_RULES = ["numbers", "diagonals", "sum", "tiles"];
export const FURTHER_RULES = ["min", "max", "step", "properties"];

/** @typedef {Schemas["SquareCell"][][]} Rows */
/** @typedef {{grid: Rows | string} & Request} Numbers */
/** @typedef {{modes: string[]}} Reading What can be done with a grid of its shape. */
/** @typedef {import("../tab.js").Tab<Numbers, Reading>} MagicTab */

/**
 * An echo lacks a sum that the text states, such as `sum = 36`. It shows in what the lines are held to.
 * @param {Job} job
 * @param {unknown} text
 * @param {Rows | undefined} rows
 * @returns {Promise<Schemas["SquareCell"] | undefined>}
 */
async function statedSum(job, text, rows) {
  if (!rows || typeof text !== "string" || !/[\p{L}=]/u.test(text)) return undefined;
  const sumOf = async (/** @type {unknown} */ grid) =>
    (await job.ask("/magic-squares/validate", { grid, numbers: "distinct", limit: 0 })).sum;
  const own = await sumOf(text).catch((error) => (isRefusal(error) ? null : Promise.reject(error)));
  return own === null || own === (await sumOf(rows)) ? undefined : own;
}

/**
 * @param {Job} job
 * @param {unknown} grid
 * @param {Request} rules
 * @param {true | undefined} echo
 * @returns {Promise<{rows?: Rows, modes: string[], sum?: Schemas["SquareCell"]}>} As a square if it is one.
 */
async function readShape(job, grid, rules, echo) {
  try {
    const square = await job.ask("/magic-squares/validate", { grid, ...only(rules, ["diagonals"]), limit: 0, echo });
    const isWhole = square.blanks === 0 && (square.echo?.grid.flat().every(Number.isInteger) ?? true);
    return {
      rows: square.echo?.grid,
      modes: [...(isWhole ? ["find"] : []), "play", "solve"],
      sum: await statedSum(job, grid, square.echo?.grid),
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const other = await job.ask("/magic-squares/count", { grid, numbers: "normal", limit: 0, echo }).catch((second) => {
      throw isRefusal(second) && error.problem.cause !== "not-square" ? error : second;
    });
    return { rows: other.echo?.grid, modes: ["find"] };
  }
}

/**
 * @param {Job} job
 * @param {Game} game
 * @returns {Promise<Game<Numbers, Reading>>}
 */
export async function readNumbers(job, game) {
  const { grid: given, ...rules } = game.puzzle;
  const isHuge = Array.isArray(given) && given.length > MOST_ROWS_DRAWN && given.every(Array.isArray);
  const grid = isHuge ? asText(mapCells(given, (cell) => String(cell ?? "?"))) : given;
  const echo = !(typeof grid === "string" && grid.length > MOST_CHARACTERS_DRAWN) || undefined;
  const { rows, modes, sum } = await readLeniently(grid, (own) => readShape(job, own, rules, echo));
  const notation = notationOf(grid, rules.tiles, rules.sum, rules.step);
  const stated = sum === undefined ? {} : { sum: rewritten(sum, notation) };
  const puzzle = { grid: rows ? mapCells(rows, (cell) => rewritten(cell, notation)) : grid, ...rules, ...stated };
  // Drawing is the quickest way to have all the rules checked.
  if (rows && modes.includes("play") && Object.keys(rules).length > 0) await job.draw("/magic-squares", requestOf(puzzle));
  const blanks = new Set(mapCells(rows ?? [], (cell, position) => cell === null && spotOf(position)).flat());
  const entries = Object.entries(game.entries).filter(([spot, entry]) => blanks.has(spot) && isNumeric(entry));
  return { ...game, puzzle, reading: { modes }, entries: Object.fromEntries(entries) };
}

/** @type {(puzzle: Numbers) => Request} */
export const requestOf = (puzzle) => ({ grid: gridAsTyped(puzzle.grid), ...only(puzzle, [...JUDGED_RULES, ...FURTHER_RULES]) });

/** @type {(puzzle: Numbers) => Rows} None if it is too large to draw. */
export const rowsOf = ({ grid }) => (typeof grid === "string" ? [] : grid);

/** @type {(puzzle: Numbers) => import("../notation.js").Notation} */
export const notationFor = (puzzle) => notationOf(rowsOf(puzzle), puzzle.tiles, puzzle.sum, puzzle.step);

/**
 * @param {Numbers} puzzle
 * @param {Record<string, string>} entries
 * @returns {Request} With the puzzle as `givens`, which settle the sum that the player's lines are held to.
 */
export function playedRequest(puzzle, entries) {
  const { grid: givens, ...rules } = requestOf(puzzle);
  const filled = mapCells(rowsOf(puzzle), (given, position) => given ?? valueOf(entries[spotOf(position)]));
  // A full square is nobody's puzzle, and is held to the sum that its own lines reach.
  const isPuzzle = rowsOf(puzzle).flat().includes(null) || puzzle.tiles;
  return { grid: filled.length > 0 ? filled : givens, givens: isPuzzle ? givens : undefined, ...rules };
}
