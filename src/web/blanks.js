/** What a hint writes in a blank of an equation grid or a magic square, where the player keeps no notes. */

/** @import { Board, Place } from "./board.js" */

/** More would be too small to read. The text of the step has them. */
const MOST_VALUES = 4;

/**
 * @param {Board} board
 * @param {Place} place
 * @param {string[]} values Those that the steps so far have left it.
 */
export function showLeft(board, place, values) {
  if (values.length > 0 && values.length <= MOST_VALUES) board.write(place, values.join(" "), "left", { down: 0.33, size: 0.26 });
}

/**
 * @param {Board} board
 * @param {Place} place
 * @param {string[]} values Those that the steps so far have ruled out.
 */
export function showRemoved(board, place, values) {
  if (values.length > 0 && values.length <= MOST_VALUES) {
    board.write(place, `≠ ${values.join(" ")}`, "removed", { down: 0.33, size: 0.26 });
  }
}
