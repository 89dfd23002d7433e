/** The buttons that solve a sudoku from its givens. The player's entries are set aside meanwhile. */

/** @import { Schemas } from "#api" */
/** @import { Job } from "../job.js" */
/** @import { SudokuTab } from "./document.js" */

import { mapCells, positionsIn } from "../cells.js";
import { button, onClick } from "../dom.js";
import { within } from "../job.js";
import { requestOf } from "./document.js";
import { sayFaults } from "./faults.js";
import { sceneOf } from "./picture.js";

/** What “Search longer” allows. */
const LONG_SEARCH_MS = 30_000;

/**
 * @param {SudokuTab} tab
 * @param {Job} job
 * @param {{count_all?: true, candidates?: true}} search
 * @param {number} [milliseconds]
 */
async function solve(tab, job, search, milliseconds) {
  const {
    verdict,
    board,
    game: { puzzle },
  } = tab;
  /** @type {Schemas["SudokuSolutions"]} */
  const reply = await within(milliseconds, (time) =>
    job.post("/sudoku/solutions", { ...requestOf(puzzle), limit: 2, ...search, ...time }),
  );
  const { solutions, candidates, violations } = reply;
  const longer = milliseconds ? [] : [button("Search longer", () => tab.act((own) => solve(tab, own, search, LONG_SEARCH_MS)))];
  if (violations.length > 0) {
    board.blame(violations.flatMap(({ cells }) => cells));
    return sayFaults(tab, "No solution", puzzle.grid, violations, tab.closer());
  }
  if (reply.verdict === "none") {
    return verdict.tally(reply, "No givens clash, but every filling fails. “Edit” shows which clues conflict.", tab.closer());
  }
  if (reply.verdict === "unknown") return verdict.tally(reply, ...longer, tab.closer());
  if (search.candidates && !candidates) {
    return verdict.say(
      "open",
      "The time ran out",
      "Not every true candidate was found, so none is shown.",
      ...longer,
      tab.closer(),
    );
  }

  const values = mapCells(
    puzzle.grid,
    (_, { row, col }) => candidates?.[row][col] ?? [...new Set(solutions.map(({ grid }) => grid[row][col]))],
  );
  const open = positionsIn(values).filter(({ row, col }) => values[row][col].length > 1);
  tab.overlay(
    await sceneOf(
      job,
      puzzle,
      mapCells(values, (own) => (own.length === 1 ? own[0] : 0)),
      mapCells(values, (own) => (own.length > 1 ? own : [])),
    ),
  );
  board.shade(open, "differs");
  const words = candidates
    ? `Each of the ${open.length} tinted cells shows every value that it has in some solution.`
    : `Two of them differ in the ${open.length} tinted cells.`;
  return verdict.tally(
    reply,
    open.length > 0 ? words : "It is shown in the blanks.",
    ...(reply.stopped_by === "timeout" ? longer : []),
    tab.closer(),
  );
}

/** @param {SudokuTab} tab */
export function offerSearches(tab) {
  onClick(tab.panel, ".solve", () => tab.act((job) => solve(tab, job, {})));
  onClick(tab.panel, ".count", () => tab.act((job) => solve(tab, job, { count_all: true })));
  onClick(tab.panel, ".candidates", () => tab.act((job) => solve(tab, job, { candidates: true })));
}
