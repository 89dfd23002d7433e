/** A sudoku as a scene for the board. */

/** @import { Scene } from "../board.js" */
/** @import { Job } from "../job.js" */
/** @import { Sudoku } from "./document.js" */

import { inWords, mapCells, positionsIn, spotOf } from "../cells.js";
import { language } from "../memory.js";
import { rulesOf, symbolOf } from "./document.js";

/**
 * @param {Job} job
 * @param {Sudoku} puzzle
 * @param {number[][]} grid With the givens.
 * @param {number[][][]} [candidates]
 * @returns {Promise<Scene>} Its rows and columns are numbered, since hints name them.
 */
export async function sceneOf(job, puzzle, grid, candidates) {
  // The service draws a number out of range only as an entry.
  const givens = mapCells(puzzle.grid, (given) => (given >= 1 && given <= grid.length ? given : 0));
  const picture = await job.draw("/sudoku", { grid, givens, candidates, ...rulesOf(puzzle), labels: true, lang: language() });
  const spots = positionsIn(grid).map((position) => {
    const { row, col } = position;
    const drawn = grid[row][col] ? symbolOf(puzzle, grid[row][col]) : "";
    const marks = (candidates?.[row][col] ?? []).map((value) => symbolOf(puzzle, value)).join(" ");
    const content = drawn ? `: ${puzzle.grid[row][col] ? "given " : ""}${drawn}` : marks && `: marked ${marks}`;
    return { ...position, name: spotOf(position), label: inWords(position) + content, drawn };
  });
  return { picture, spots };
}
