/** A player's entries and pencil marks, and how the one bears on the other. */

/** @import { Position } from "../cells.js" */
/** @import { Job } from "../job.js" */
/** @import { Game } from "../store.js" */
/** @import { Reading, Sudoku } from "./document.js" */

import { mapCells, positionsIn, spotOf } from "../cells.js";
import { without } from "../records.js";
import { cellsOf, cellsOfUnit, playedGrid, rulesOf, valuesIn } from "./document.js";

/** @typedef {Game<Sudoku, Reading>} SudokuGame */

/** The constraints in which no value repeats. */
const GROUPS = ["cage", "region"];

/**
 * @param {SudokuGame} game
 * @param {Position} position
 * @returns {number[]} The player's notes start as the puzzle's own marks.
 */
export function notesAt({ puzzle, notes }, position) {
  return valuesIn(notes[spotOf(position)] ?? puzzle.marks?.[spotOf(position)], puzzle.grid.length);
}

/**
 * @param {SudokuGame} game
 * @returns {number[][][] | undefined} The option `candidates`.
 */
export function candidatesOf(game) {
  const rows = mapCells(playedGrid(game), (value, position) => (value ? [] : notesAt(game, position)));
  return rows.flat(2).length > 0 ? rows : undefined;
}

/**
 * @param {SudokuGame} game
 * @param {Position} position
 * @param {number[]} values
 * @returns {SudokuGame}
 */
export function withNotes(game, position, values) {
  const spot = spotOf(position);
  return {
    ...game,
    notes:
      values.length > 0 ? { ...game.notes, [spot]: values.toSorted((a, b) => a - b).join(" ") } : without(game.notes, [spot]),
  };
}

/**
 * @param {SudokuGame} game
 * @param {Position} position
 * @param {number} value
 * @returns {SudokuGame}
 */
export function withoutNote(game, position, value) {
  const values = notesAt(game, position);
  return values.includes(value)
    ? withNotes(
        game,
        position,
        values.filter((own) => own !== value),
      )
    : game;
}

/**
 * The value leaves the notes of its row, column, box, diagonal and cage. The notes under it stay.
 * @param {SudokuGame} game
 * @param {Position} position
 * @param {number} value
 * @returns {SudokuGame}
 */
export function withEntry(game, position, value) {
  const { puzzle, reading } = game;
  const [{ row, col }, spot] = [position, spotOf(position)];
  const diagonals = puzzle.diagonals ? [0, 1].map((index) => ({ kind: "diagonal", index })) : [];
  const units = [
    { kind: "row", index: row },
    { kind: "column", index: col },
    { kind: "box", index: reading?.boxes?.[row][col] ?? -1 },
    ...diagonals,
  ];
  const cages = (puzzle.constraints ?? []).filter(({ type }) => GROUPS.includes(type));
  const groups = [...units.map((unit) => cellsOfUnit(game, unit)), ...cages.map((cage) => cellsOf(cage, puzzle.grid.length))];
  const peers = groups
    .filter((cells) => cells.map(spotOf).includes(spot))
    .flat()
    .filter((cell) => spotOf(cell) !== spot);
  return peers.reduce((own, peer) => withoutNote(own, peer, value), {
    ...game,
    entries: { ...game.entries, [spot]: String(value) },
  });
}

/**
 * @param {Job["ask"]} call
 * @param {SudokuGame} game
 * @returns {Promise<number[][][]>} What the filled cells, and the puzzle's own marks, leave each blank.
 */
export async function plainNotes(call, game) {
  const { grid, marks } = game.puzzle;
  const { notes = [] } = await call("/sudoku/validate", { grid: playedGrid(game), ...rulesOf(game.puzzle), notes: true });
  return mapCells(notes, (values, position) => {
    const allowed = marks?.[spotOf(position)];
    return allowed ? values.filter((value) => valuesIn(allowed, grid.length).includes(value)) : values;
  });
}

/**
 * @param {SudokuGame} game
 * @param {number[][][]} plain
 * @param {Position[]} positions
 * @returns {SudokuGame} With those notes in these cells, unless they are filled.
 */
export function withPlainNotes(game, plain, positions = positionsIn(plain)) {
  const played = playedGrid(game);
  return positions.reduce((own, { row, col }) => (played[row][col] ? own : withNotes(own, { row, col }, plain[row][col])), game);
}
