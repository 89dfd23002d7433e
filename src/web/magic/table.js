/** A plain table of numbers, in the form of the service's pictures. The service draws only squares, and judges them as it does. */

/** @import { Rows } from "./document.js" */

import { positionsIn } from "../cells.js";
import { shape } from "../dom.js";
import { printed } from "../notation.js";

/**
 * @param {Rows} rows With none, it says that the grid is too large.
 * @returns {SVGElement}
 */
export function tableOf(rows) {
  if (rows.length === 0) {
    const words = "This grid is too large to draw.";
    return shape(
      "svg",
      "table",
      { viewBox: "0 0 600 100", role: "img", "aria-label": words },
      shape("text", "", { x: 300, y: 60, "font-size": 32 }, words),
    );
  }
  const longest = rows.flat().reduce((/** @type {number} */ most, number) => Math.max(most, String(number).length), 1);
  const [size, cols] = [Math.min(46, 145 / longest), rows[0].length];
  const cells = positionsIn(rows).map(({ row, col }) => {
    const box = shape("rect", "", { x: 100 * col, y: 100 * row, width: 100, height: 100 });
    const text = shape(
      "text",
      "",
      { x: 100 * col + 50, y: 100 * row + 50 + 0.36 * size, "font-size": size },
      printed(String(rows[row][col])),
    );
    return shape("g", "", { "data-row": row, "data-col": col }, box, text);
  });
  const label = rows.map((numbers, row) => `Row ${row + 1}: ${numbers.join(", ")}.`).join(" ");
  return shape(
    "svg",
    "table",
    { viewBox: `-4 -4 ${100 * cols + 8} ${100 * rows.length + 8}`, role: "img", "aria-label": label },
    ...cells,
  );
}
