/** New sudokus: generated ones, and empty grids. */

/** @import { Schemas } from "#api" */
/** @import { Job } from "../job.js" */
/** @import { Making } from "../maker.js" */
/** @import { Request } from "../options.js" */
/** @import { SudokuTab } from "./document.js" */

import { capitalised } from "../words.js";

/** These have no rectangular boxes. */
const JIGSAW_SIZES = [5, 7];

/**
 * @param {Request} wish
 * @returns {Request}
 */
function requestOf({ difficulty, box_rows: hasNoBoxes, ...wish }) {
  // The form starts on medium, which a 4×4 never is.
  const isMoot = wish.size === 4 && difficulty === "medium";
  return {
    ...wish,
    // A pattern has a size of its own.
    size: wish.pattern ? undefined : wish.size,
    difficulty: isMoot ? undefined : difficulty,
    box_rows: hasNoBoxes ? 1 : undefined,
    jigsaw: wish.jigsaw || (!hasNoBoxes && !wish.pattern && JIGSAW_SIZES.includes(wish.size)) || undefined,
  };
}

/** @type {(tab: SudokuTab) => Making} */
export const makingFor = (tab) => ({
  async generate(job, { constraints: type, ...wish }) {
    const { grid, constraints } = tab.game.puzzle;
    // A setter's own constraints lie on a grid of their size.
    const further = type === "in-view" ? { constraints, size: grid.length } : { constraints: type && [{ type }] };
    return (await job.post("/sudoku/generate", requestOf({ ...wish, ...further }))).puzzles;
  },
  sourceOf(/** @type {Schemas["SudokuPuzzle"]} */ { grid, rules, difficulty }, { killer }) {
    const kinds = [
      rules.diagonals && "diagonal",
      rules.regions && "jigsaw",
      rules.constraints && (killer ? "killer" : "variant"),
    ];
    return { title: [capitalised(difficulty), ...kinds.filter(Boolean), "sudoku"].join(" "), puzzle: { grid, ...rules } };
  },
});

/**
 * Opens an empty grid of the size and shape that the form asks for.
 * @param {SudokuTab} tab
 * @param {Job} job
 */
export async function openEmpty(tab, job) {
  const { size = 9, jigsaw, diagonals, box_rows } = requestOf({ ...tab.maker.wish.request(), pattern: undefined });
  const made = jigsaw && (await job.ask("/sudoku/generate", { size, jigsaw, diagonals, difficulty: "easy" })).puzzles[0];
  if (jigsaw && !made) return tab.verdict.say("open", "No regions were found in time", "Try again, or try a smaller size.");
  return tab.load(job, {
    puzzle: { grid: Array(size).fill(Array(size).fill(0)), regions: made?.rules?.regions, diagonals, box_rows },
    mode: "edit",
  });
}
