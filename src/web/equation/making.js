/** Generated equation grids. */

/** @import { Schemas } from "#api" */
/** @import { Making } from "../maker.js" */

import { sizeOf } from "../notation.js";
import { capitalised } from "../words.js";

/** @type {Making} */
export const MAKING = {
  async generate(job, { layout: shape = "crossword 8", ...wish }) {
    // The form's one list of shapes stands for a layout and its size.
    const [layout, extent] = shape.split(" ");
    const negative_steps = sizeOf(wish.min) < 0 || undefined;
    return (
      await job.post("/equation-grid/generate", {
        layout,
        [layout === "full" ? "size" : "equations"]: Number(extent),
        negative_steps,
        ...wish,
      })
    ).puzzles;
  },
  sourceOf: (/** @type {Schemas["EquationPuzzle"]} */ { grid, rules, difficulty }, { layout }) => ({
    title: `${capitalised(difficulty)} equation ${layout?.startsWith("full") ? "square" : "crossword"}`,
    puzzle: { grid, ...rules },
  }),
};
