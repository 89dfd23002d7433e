/** Generated equation grids, to play or to print. */

/** @import { Schemas } from "#api" */
/** @import { Made, Tab } from "../tab.js" */

import { capitalised } from "../dom.js";
import { asText, printed } from "../notation.js";
import { EquationBoard } from "./board.js";

/** A board that is wider than this many cells takes the width of the page. */
const WIDEST_IN_A_COLUMN = 12;

/**
 * @param {Schemas["EquationRules"]} rules
 * @param {boolean} hasLongLines
 * @returns {string} All that a pupil must know for the answer to be the only one.
 */
function taskOf({ tiles, min, max, distinct, evaluation }, hasLongLines) {
  const range = `Use whole numbers from ${printed(String(min))} to ${printed(String(max))}${distinct ? ", and none twice" : ""}.`;
  const order = evaluation === "precedence" ? "Work out × and ÷ first." : "Work from left to right, and from top to bottom.";
  return [
    "Fill the blanks so that every equation is true, across and down.",
    tiles ? "Use each number under a board once." : range,
    ...(hasLongLines ? [order, "No step gives a fraction."] : []),
  ].join(" ");
}

/**
 * @param {Tab} tab
 * @param {Record<string, unknown>} wish
 * @returns {Promise<Made[] | undefined>}
 */
export async function makeEquationGrids(tab, wish) {
  // The form's one list of shapes stands for a layout and its size.
  const { layout: shape = "crossword 8", ...others } = wish;
  const [layout, extent] = String(shape).split(" ");
  const isFull = layout === "full";
  const negative_steps = Number(others.min) < 0 || undefined;
  const request = { layout, [isFull ? "size" : "equations"]: Number(extent), negative_steps, ...others };
  const reply = await tab.caller.post("/equation-grid/generate", request);

  return reply?.puzzles.map(({ grid, rules, values, difficulty }) => {
    async function print() {
      const echo = (await tab.caller.post("/equation-grid/validate", { grid, echo: true }))?.echo;
      if (!echo) return undefined;
      const [puzzle, answer] = [[], values.map(String)].map((shown) => {
        const board = new EquationBoard();
        board.draw(echo, String);
        board.show(shown);
        return board;
      });
      const below = isFull && !rules.negative_steps ? " None goes below zero." : "";
      const note = rules.tiles?.map((tile) => printed(String(tile))).join("\u2003");
      const task = taskOf(rules, isFull) + below;
      return { puzzle: puzzle.root, answer: answer.root, task, note, isLarge: puzzle.width > WIDEST_IN_A_COLUMN };
    }
    const title = `${capitalised(difficulty)} ${isFull ? "equation square" : "equation crossword"}`;
    const text = asText(grid.map((tokens) => tokens.map((token) => String(token ?? "."))));
    return { game: { title, text, options: tab.options.settingsFor(rules), mode: "play" }, print };
  });
}
