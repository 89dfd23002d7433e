/** Generated magic squares, to play or to print. */

/** @import { Made, Tab } from "../tab.js" */

import { capitalised } from "../dom.js";
import { asText, notationOf, printed } from "../notation.js";
import { MagicBoard } from "./board.js";

/**
 * @param {Tab} tab
 * @param {Record<string, unknown>} wish
 * @returns {Promise<Made[] | undefined>}
 */
export async function makeMagicSquares(tab, wish) {
  const notation = notationOf(wish.first, wish.step);
  const reply = await tab.caller.post("/magic-squares/generate", wish);

  return reply?.puzzles.map(({ grid, rules, solution, difficulty }) => {
    const tiles = rules.tiles?.map(notation);
    async function print() {
      const [puzzle, answer] = [grid, solution].map((shown) => {
        const board = new MagicBoard();
        board.draw(grid, notation);
        board.show((row, col) => notation(shown[row][col] ?? ""));
        return board.root;
      });
      const numbers = tiles ? "Use each number under a square once." : `A square holds each of 1 to ${grid.length ** 2} once.`;
      const task = difficulty
        ? `Fill the blanks so that every row, every column and both diagonals have the same sum. ${numbers}`
        : "Find the sum that every row, every column and both diagonals have.";
      return { puzzle, answer, task, note: tiles?.map(printed).join("\u2003"), isLarge: grid.length > 10 };
    }
    const title = capitalised(`${difficulty ?? "full"} magic square`);
    const text = asText(grid.map((numbers) => numbers.map((number) => notation(number ?? "?"))));
    return { game: { title, text, options: tab.options.settingsFor({ ...rules, tiles }), mode: "play" }, print };
  });
}
