/** The magic squares inside a grid: their number, their outlines, and a way to look at each. */

/** @import { Job } from "../job.js" */
/** @import { MagicTab } from "./document.js" */

import { positionsIn } from "../cells.js";
import { button, choices } from "../dom.js";
import { gridAsTyped } from "../json.js";
import { only } from "../records.js";
import { many } from "../words.js";
import { rowsOf } from "./document.js";
import { tableOf } from "./table.js";

/** @type {Record<string, string>} */
const NUMBERS = { normal: "holds each number from 1 to n² once", distinct: "has no number twice", any: "may hold any numbers" };

/** @type {Record<string, string>} */
const LINES = {
  main: "rows, columns and two diagonals",
  none: "rows and columns",
  all: "rows, columns and all diagonals, wrapped ones too,",
};

/**
 * @param {MagicTab} tab
 * @param {Job} job
 */
export async function findSquares(tab, job) {
  const {
    board,
    game: { puzzle },
  } = tab;
  // With no bound at all the service looks for order 3 alone, and the form promises every order from 3.
  const request = {
    grid: gridAsTyped(puzzle.grid),
    min_order: 3,
    ...only(puzzle, ["numbers", "diagonals", "min_order", "max_order"]),
  };
  const { count, complete, rows, cols, squares, suggestions, truncated } = await job.post("/magic-squares/count", request);
  const [grid, numbers] = [rowsOf(puzzle), NUMBERS[puzzle.numbers ?? "normal"]];
  /** @type {number | undefined} */
  let chosen;

  function decorate() {
    if (grid.length === 0) return;
    const cells = squares.flatMap(({ row, col, order }) =>
      positionsIn(Array(order).fill(Array(order).fill(0))).map((cell) => ({ row: row + cell.row, col: col + cell.col })),
    );
    board.shade(cells, "found");
    for (const [index, { row, col, order }] of squares.entries()) {
      // Outlines take turns in their stroke and inset, so that overlapping ones can be told apart.
      const emphasis = chosen === undefined ? "" : chosen === index ? "picked" : "faint";
      board.outline(
        { row, col },
        { row: row + order - 1, col: col + order - 1 },
        `square turn-${index % 3} ${emphasis}`,
        3 + 6 * (index % 3),
      );
    }
  }
  const rules = [`In a magic square of order n, the ${LINES[puzzle.diagonals ?? "main"]} have one sum.`, `It ${numbers}.`];
  tab.show({ picture: tableOf(grid), spots: [], rules, decorate });

  const inspect = button(
    "Inspect it",
    () => {
      const { row, col, order } = squares[chosen ?? 0];
      const own = {
        grid: grid.slice(row, row + order).map((cells) => cells.slice(col, col + order)),
        ...only(puzzle, ["numbers", "diagonals"]),
      };
      tab.start((next) =>
        tab.load(next, { title: `The square at row ${row + 1}, column ${col + 1}`, puzzle: own, mode: "play" }),
      );
    },
    "primary",
  );
  inspect.hidden = true;
  const pointers = squares.map(({ row, col, order, sum }, index) =>
    button(`${order}×${order} at row ${row + 1}, column ${col + 1}: sum ${sum}`, () => {
      chosen = index === chosen ? undefined : index;
      pointers.forEach((pointer, other) => (pointer.ariaPressed = String(other === chosen)));
      inspect.hidden = chosen === undefined || grid.length === 0;
      tab.overlay({});
    }),
  );
  const orders = `of order ${puzzle.min_order ?? 3} ${puzzle.max_order ? `to ${puzzle.max_order}` : "or more"}`;
  const looser = puzzle.numbers === "distinct" && count === 0 ? [{ numbers: "any" }] : suggestions;
  tab.verdict.say(
    count > 0 ? "good" : "open",
    `${complete ? "" : "Out of time: at least "}${many(count, "magic square")}`,
    count > 0 ? `In a grid of ${rows}×${cols}.` : `This grid of ${rows}×${cols} has none ${orders} that ${numbers}.`,
    truncated ? ` Only the first ${squares.length} are listed.` : "",
    choices(...pointers),
    inspect,
    ...looser.map((change) => tab.offer(change.numbers === "any" ? "Allow any numbers" : "Allow any different numbers", change)),
  );
}
