/** What a setter is told of the puzzle as it stands. */

/** @import { Schemas } from "#api" */
/** @import { Job } from "../job.js" */
/** @import { Sudoku, SudokuTab } from "./document.js" */

import { mapCells, spotOf } from "../cells.js";
import { button } from "../dom.js";
import { within } from "../job.js";
import { listed, many } from "../words.js";
import { cellsOf, requestOf, symbolOf } from "./document.js";
import { sayFaults } from "./faults.js";
import { nameOf } from "./types.js";

/** It is asked for after every key, and an action waits for it. */
const DIAGNOSIS_MS = 2000;

const MOST_CLUES_NAMED = 8;

/**
 * @param {Sudoku} puzzle
 * @param {Schemas["SudokuClues"]} clues
 */
function particulars({ grid, constraints = [] }, clues) {
  const own = clues.constraints.map((index) => constraints[index]);
  const [names, givens] = [own.map((constraint) => `the ${nameOf(constraint)}`), clues.givens.map(spotOf)];
  const counts = [givens.length > 0 && many(givens.length, "given"), own.length > 0 && many(own.length, "constraint")];
  return {
    cells: [...clues.givens, ...own.flatMap((constraint) => cellsOf(constraint, grid.length))],
    words: listed(
      names.length + givens.length > MOST_CLUES_NAMED ? counts.filter((count) => count !== false) : [...givens, ...names],
    ),
  };
}

/**
 * Says the verdict.
 * @param {SudokuTab} tab
 * @param {Job} job
 * @returns {Promise<() => void>} What marks its cells on the board.
 */
export async function diagnose(tab, job) {
  const {
    verdict,
    board,
    game: { puzzle },
  } = tab;
  /** @type {Schemas["SudokuSolutions"]} */
  const reply = await within(DIAGNOSIS_MS, (time) =>
    job.post("/sudoku/solutions", { ...requestOf(puzzle), limit: 0, diagnose: true, ...time }),
  );
  const { violations, conflict, redundant, add } = reply;
  if (violations.length > 0) {
    sayFaults(tab, "No solution", puzzle.grid, violations);
    return () => board.blame(violations.flatMap(({ cells }) => cells));
  }
  if (conflict) {
    const { cells, words } = particulars(puzzle, conflict);
    verdict.tally(
      reply,
      words
        ? `These cannot all hold, though without any one of them they can: ${words}.`
        : "No grid of this shape obeys the rules.",
    );
    return () => board.blame(cells);
  }
  if (redundant) {
    const { cells, words } = particulars(puzzle, redundant);
    verdict.tally(
      reply,
      words ? `Any one of these could go, and it would stay unique: ${words}. They are shaded.` : "Every clue is needed.",
    );
    return () => board.shade(cells, "spare");
  }
  if (add) {
    const grid = mapCells(
      puzzle.grid,
      (given, { row, col }) => add.find((own) => own.row === row && own.col === col)?.value ?? given,
    );
    // Many would bury the setter's own clues.
    const shown = add.length <= grid.length ? add : [];
    const words = `${many(add.length, "more given")} would make it unique${shown.length > 0 ? ", as shown faintly" : ""}.`;
    verdict.say(
      "open",
      "Multiple solutions",
      words,
      button(add.length > 1 ? "Add them" : "Add it", () => tab.amend({ grid })),
    );
    return () => shown.forEach((given) => board.write(given, symbolOf(puzzle, given.value), "ghost"));
  }
  verdict.tally(reply, "The time ran out before the diagnosis was done.");
  return () => {};
}
