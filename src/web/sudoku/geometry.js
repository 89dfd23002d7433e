/** Shapes on a sudoku's drawing, where a cell is 100 wide. */

/** @import { Schemas } from "#api" */

import { shape } from "../dom.js";

/** @typedef {Schemas["Position"]} Position */
/** @typedef {[number, number]} Point */

export const CELL = 100;

/**
 * @param {Position} position
 * @returns {string}
 */
export function spotOf({ row, col }) {
  return `r${row + 1}c${col + 1}`;
}

/**
 * @param {Position[]} cells
 * @returns {Point} The middle of them all.
 */
export function centre(...cells) {
  const mean = (/** @type {"row" | "col"} */ axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return [(mean("col") + 0.5) * CELL, (mean("row") + 0.5) * CELL];
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 * @param {number} turn In radians.
 * @returns {Point} The point at that distance on the way, or turned aside from it.
 */
export function towards([x, y], to, distance, turn = 0) {
  const angle = Math.atan2(to[1] - y, to[0] - x) + turn;
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/**
 * @param {string} className
 * @param {Point[][]} strokes
 * @returns {SVGElement}
 */
export function line(className, ...strokes) {
  return shape("path", className, { d: strokes.map((points) => `M${points.join("L")}`).join("") });
}

/**
 * @param {string} className
 * @param {Point[]} points
 * @param {number} barb The length of each side of the head.
 * @returns {SVGElement}
 */
export function arrow(className, points, barb) {
  const [before, tip] = points.slice(-2);
  return line(className, points, [towards(tip, before, barb, 0.5), tip, towards(tip, before, barb, -0.5)]);
}

/**
 * @param {string} className
 * @param {Point} at
 * @param {number} r
 * @returns {SVGElement}
 */
export function disc(className, [cx, cy], r) {
  return shape("circle", className, { cx, cy, r });
}

/**
 * @param {string} className
 * @param {Point} at
 * @param {string | number} text
 * @returns {SVGElement}
 */
export function label(className, [x, y], text) {
  return shape("text", className, { x, y }, String(text));
}

/**
 * The border of some cells, drawn `inset` inside them. Each outer side of a cell is one stroke. It stops
 * short at a corner that turns in, and runs on past one that turns out, so that the strokes meet.
 * @param {Position[]} cells
 * @param {number} inset
 * @returns {Point[][]}
 */
export function border(cells, inset) {
  const inside = new Set(cells.map(spotOf));
  const sides = [[1, 0], [-1, 0], [0, 1], [0, -1]];
  return cells.flatMap((cell) => {
    const has = (/** @type {number} */ right, /** @type {number} */ down) =>
      inside.has(spotOf({ row: cell.row + down, col: cell.col + right }));
    const [x, y] = centre(cell);
    const out = CELL / 2 - inset;
    return sides.filter(([right, down]) => !has(right, down)).map(([right, down]) =>
      [1, -1].map((way) => {
        const [alongX, alongY] = [down * way, right * way];
        const reach = CELL / 2 + (!has(alongX, alongY) ? -inset : has(alongX + right, alongY + down) ? inset : 0);
        return /** @type {Point} */ ([x + right * out + alongX * reach, y + down * out + alongY * reach]);
      }),
    );
  });
}
