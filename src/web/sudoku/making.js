/** New sudokus: generated ones, to play or to print, and empty grids. */

/** @import { Schemas } from "#api" */
/** @import { Made, Tab } from "../tab.js" */

import { capitalised } from "../dom.js";
import { SudokuBoard } from "./board.js";
import { inSettersNotation, legendOf } from "./constraints.js";

/** These have no rectangular boxes. */
const JIGSAW_SIZES = [5, 7];

/**
 * @param {Record<string, unknown>} wish
 * @returns {Record<string, unknown> & {size: number}}
 */
function completed(wish) {
  const size = Number(wish.size ?? 9);
  return { ...wish, size, jigsaw: wish.jigsaw || JIGSAW_SIZES.includes(size) || undefined };
}

/**
 * @param {Tab} tab
 * @param {Schemas["SudokuPuzzle"]} puzzle
 * @returns {Made}
 */
function made(tab, { grid, rules, solution, difficulty }) {
  const { regions, diagonals, constraints } = rules;
  const kinds = [diagonals && "diagonal", regions && "jigsaw", constraints && "killer"].filter(Boolean);
  const title = [capitalised(difficulty), ...kinds, "sudoku"].join(" ");
  const options = tab.options.settingsFor({ regions, diagonals, constraints: inSettersNotation(constraints) });

  async function print() {
    const echo = (await tab.caller.post("/sudoku/validate", { grid, ...rules, echo: true }))?.echo;
    if (!echo) return undefined;
    const [puzzle, answer] = [false, true].map((isKey) => {
      const board = new SudokuBoard();
      board.draw(echo);
      board.show(({ row, col }) => (isKey ? { value: solution[row][col] } : {}));
      return board.root;
    });
    const values = rules.size > 9 ? `1 to 9 and A to ${rules.symbols.at(-1)}` : `1 to ${rules.size}`;
    const task = [`Put each of ${values} once in every row, column and ${regions ? "region" : "box"}.`, ...legendOf(echo)];
    return { puzzle, answer, task: task.join(" "), isLarge: rules.size > 12 };
  }
  return { game: { title, text: JSON.stringify(grid), options, mode: "play" }, print };
}

/**
 * @param {Tab} tab
 * @param {Record<string, unknown>} wish
 * @returns {Promise<Made[] | undefined>}
 */
export async function makeSudokus(tab, wish) {
  const reply = await tab.caller.post("/sudoku/generate", completed(wish));
  return reply?.puzzles.map((puzzle) => made(tab, puzzle));
}

/** @param {Tab} tab Opens an empty grid of the size and kind that its form asks for. */
export async function openEmpty(tab) {
  const { size, jigsaw, diagonals } = completed(tab.wish.request(tab.wish.settings()));
  let regions;
  if (jigsaw) {
    const reply = await tab.caller.post("/sudoku/generate", { size, jigsaw, diagonals, difficulty: "easy" });
    regions = reply?.puzzles[0]?.rules.regions;
    if (reply && !regions) tab.verdict.say("open", "No regions were found in time", "Try again, or try a smaller size.");
    if (!regions) return;
  }
  const text = JSON.stringify(Array(size).fill(Array(size).fill(0)));
  tab.open({ text, options: tab.options.settingsFor({ regions, diagonals }), mode: "edit" });
}
