/** The magic squares inside a grid: their number, their outlines, and a way to look at each. */

/** @import { Schemas } from "#api" */
/** @import { Tab } from "../tab.js" */
/** @import { MagicBoard } from "./board.js" */

import { button, choices, many } from "../dom.js";
import { asText } from "../notation.js";

/**
 * @param {Tab} tab
 * @param {MagicBoard} board
 * @param {Schemas["MagicCount"]} found
 */
export function presentFinds(tab, board, { count, complete, rows, cols, squares, suggestions, truncated }) {
  const outlines = board.outline(squares);
  /** @type {number | undefined} */
  let chosen;

  const inspect = button("Inspect it", () => {
    const { row, col, order } = squares[chosen ?? 0];
    const cells = board.grid.slice(row, row + order).map((numbers) => numbers.slice(col, col + order).map(String));
    const { options, inherited } = tab.game;
    tab.open({ title: `The square at row ${row + 1}, column ${col + 1}`, text: asText(cells), options, inherited, mode: "play" });
  });
  inspect.className = "primary";

  const pointers = squares.map(({ row, col, order, sum }, index) =>
    button(`${order}×${order} at row ${row + 1}, column ${col + 1}: sum ${sum}`, () => choose(index === chosen ? undefined : index)),
  );

  /** @param {number | undefined} index */
  function choose(index) {
    chosen = index;
    pointers.forEach((pointer, other) => (pointer.ariaPressed = String(other === index)));
    outlines.forEach((outline, other) => outline.classList.toggle("chosen", other === index));
    if (index === undefined || outlines.length === 0) return inspect.remove();
    pointers[index].after(inspect);
    return outlines[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  choose(undefined);

  tab.verdict.say(
    count > 0 ? "good" : "open",
    `${complete ? "" : "Out of time: at least "}${many(count, "magic square")}`,
    `In a grid of ${rows}×${cols}.`,
    truncated ? ` Only the first ${squares.length} are listed.` : "",
    choices(...pointers, ...suggestions.map((change) => tab.offer(change.numbers === "any" ? "Allow any numbers" : "Allow any different numbers", change))),
  );
}
