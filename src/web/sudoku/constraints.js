/** Each type of constraint: how setters draw it, and what the drawing means. */

/** @import { Schemas } from "#api" */
/** @import { Point, Position } from "./geometry.js" */

import { shape } from "../dom.js";
import { CELL, arrow, border, centre, disc, label, line, spotOf, towards } from "./geometry.js";

/** @typedef {Omit<Schemas["SudokuConstraint"], "cells" | "circle"> & {cells: Position[], circle: Position[]}} Constraint */

/**
 * @typedef {object} Kind
 * @property {string | ((constraint: Constraint) => string)} means
 * @property {(constraint: Constraint, size: number) => SVGElement[]} [draw] A rule for the whole grid has no drawing.
 */

const CAGE_INSET = 8;
const BULB = 37;

/** @type {Record<string, string>} */
const RELATIONS = { consecutive: "differ by 1", double: "be a number and its double", x: "add up to 10", v: "add up to 5" };

/** @type {(cells: Position[]) => Point[]} */
const path = (cells) => cells.map((cell) => centre(cell));

/** @type {(className: string) => (constraint: Constraint) => SVGElement[]} */
const thickLine = (className) => ({ cells }) => [line(`thick ${className}`, path([cells[0], ...cells]))];

/**
 * @param {Position[]} cells
 * @param {string} clue
 * @returns {SVGElement[]}
 */
function cage(cells, clue) {
  const [first] = cells.toSorted((one, other) => one.row - other.row || one.col - other.col);
  return [line("cage", ...border(cells, CAGE_INSET)), label("cage-sum", [first.col * CELL + 6, first.row * CELL + 17], clue)];
}

/**
 * A diagonal that starts at the edge is a little killer, with its clue outside.
 * @param {Constraint} constraint
 * @param {number} size
 * @returns {SVGElement[]}
 */
function sum({ cells, sum: total }, size) {
  const [first, second = first] = cells;
  const [down, right] = [second.row - first.row, second.col - first.col];
  const isDiagonal = Math.abs(down) === 1 && Math.abs(right) === 1 &&
    cells.every(({ row, col }, index) => row === first.row + index * down && col === first.col + index * right);
  const outside = { row: first.row - down, col: first.col - right };
  if (!isDiagonal || [outside.row, outside.col].every((at) => at >= 0 && at < size)) return cage(cells, `Σ${total}`);
  const along = (/** @type {number} */ distance) => towards(centre(outside), centre(first), distance);
  return [label("outside", along(8), total ?? ""), arrow("thin", [along(40), along(64)], 13)];
}

/**
 * @param {Constraint} constraint
 * @returns {SVGElement[]}
 */
function sumArrow({ circle, cells }) {
  const distance = (/** @type {Position} */ { row, col }) => Math.hypot(row - cells[0].row, col - cells[0].col);
  const [nearest] = circle.toSorted((one, other) => distance(one) - distance(other));
  const pill = path([circle[0], ...circle]);
  const shaft = [towards(centre(nearest), centre(cells[0]), BULB + 2), ...path(cells)];
  return [line("pill", pill), line("pill hollow", pill), arrow("thin", shaft, 22)];
}

/**
 * A mark between two cells, with a thread to each if they do not share a side.
 * @param {(at: Point, cells: Position[]) => SVGElement} mark
 * @returns {(constraint: Constraint) => SVGElement[]}
 */
function between(mark) {
  return ({ cells }) => {
    const areApart = Math.abs(cells[0].row - cells[1].row) + Math.abs(cells[0].col - cells[1].col) > 1;
    return [...(areApart ? [line("thin", path(cells))] : []), mark(centre(...cells), cells)];
  };
}

/** @type {Record<string, Kind | undefined>} */
const KINDS = {
  cage: {
    means: "No value repeats in a dashed cage, and its values add up to the number in its corner.",
    draw: ({ cells, sum: total }) => cage(cells, String(total ?? "")),
  },
  sum: { means: "A number with an arrow, or after Σ, is the sum of its cells, which may repeat.", draw: sum },
  thermometer: {
    means: "Values rise along a thermometer, from its bulb.",
    draw: (constraint) => [...thickLine("mercury")(constraint), disc("solid", centre(constraint.cells[0]), BULB)],
  },
  arrow: { means: "The values on an arrow add up to the number in its circle.", draw: sumArrow },
  consecutive: { means: "Values beside a white dot differ by 1.", draw: between((at) => disc("dot", at, 11)) },
  double: { means: "One value beside a black dot is twice the other.", draw: between((at) => disc("dot full", at, 11)) },
  x: { means: "Values beside an X add up to 10.", draw: between((at) => label("edge", at, "X")) },
  v: { means: "Values beside a V add up to 5.", draw: between((at) => label("edge", at, "V")) },
  greater: {
    means: "A > points at the smaller value.",
    draw: between((at, cells) => {
      const tip = towards(at, centre(cells[1]), 9);
      return line("chevron", [towards(tip, at, 22, 0.7), tip, towards(tip, at, 22, -0.7)]);
    }),
  },
  even: {
    means: "A value in a grey square is even.",
    draw: ({ cells }) => path(cells).map(([x, y]) => shape("rect", "solid", { x: x - 36, y: y - 36, width: 72, height: 72 })),
  },
  odd: { means: "A value in a grey circle is odd.", draw: ({ cells }) => path(cells).map((at) => disc("solid", at, BULB)) },
  renban: { means: "A purple line holds a run of consecutive values, in any order.", draw: thickLine("renban") },
  whisper: {
    means: ({ difference }) => `Neighbours on a green line differ by at least ${difference ?? "half the size"}.`,
    draw: thickLine("whisper"),
  },
  palindrome: { means: "A grey line reads the same both ways.", draw: thickLine("palindrome") },
  between: {
    means: "The values on a line with two circles lie between those in the circles.",
    draw: ({ cells }) => [line("thin", path(cells)), ...path([cells[0], ...cells.slice(-1)]).map((at) => disc("ring", at, BULB))],
  },
  "region-sum": { means: "A blue line has the same sum in each box that it visits.", draw: thickLine("region-sum") },
  quadruple: {
    means: "The values in a small circle are in the cells round it.",
    draw: (constraint) => {
      const [x, y] = centre(...constraint.cells);
      const values = constraint.values ?? [];
      const rows = values.length > 2 ? [values.slice(0, 2), values.slice(2)] : [values];
      const labels = rows.map((row, index) => label("quadruple", [x, y + 20 * index - 10 * (rows.length - 1)], row.join(" ")));
      return [disc("dot", [x, y], 27), ...labels];
    },
  },
  sandwich: {
    means: "A number outside is the sum of the values between 1 and the highest in its line.",
    draw: ({ row, col, sum: total }) => [label("outside", centre({ row: row ?? -0.85, col: col ?? -0.85 }), total ?? "")],
  },
  "anti-knight": { means: "Cells that are a knight’s move apart differ." },
  "anti-king": { means: "Cells that touch at a corner differ." },
  "disjoint-groups": { means: "Cells at the same place in their boxes differ." },
  "no-other": { means: ({ of }) => `Neighbours with no mark between them may not ${of?.map((type) => RELATIONS[type]).join(", nor ")}.` },
};

/**
 * @param {Schemas["SudokuEcho"]} echo
 * @returns {Constraint[]} A reply's cells are always lists.
 */
export function constraintsOf({ constraints = [] }) {
  return /** @type {Constraint[]} */ (constraints.map((constraint) => ({ cells: [], circle: [], ...constraint })));
}

/**
 * @param {Constraint} constraint
 * @param {number} size
 * @returns {SVGElement}
 */
export function drawConstraint(constraint, size) {
  return shape("g", "", { "data-type": constraint.type }, ...(KINDS[constraint.type]?.draw?.(constraint, size) ?? []));
}

/**
 * @param {Schemas["SudokuEcho"]} echo
 * @returns {string[]} A sentence for each kind of rule that the puzzle adds to the usual ones.
 */
export function legendOf(echo) {
  const sentences = constraintsOf(echo).map((constraint) => {
    const means = KINDS[constraint.type]?.means ?? constraint.type;
    return typeof means === "string" ? means : means(constraint);
  });
  return [...(echo.diagonals ? ["Both diagonals hold each value once."] : []), ...new Set(sentences)];
}

/**
 * @param {Schemas["SudokuConstraint"][] | undefined} constraints
 * @returns {object[] | undefined} With cells in setters' notation, which is shorter and counts from 1.
 */
export function inSettersNotation(constraints) {
  const written = (/** @type {Schemas["SudokuCells"] | undefined} */ cells) => (Array.isArray(cells) ? cells.map(spotOf).join(" ") : cells);
  return constraints?.map((constraint) => ({ ...constraint, cells: written(constraint.cells), circle: written(constraint.circle) }));
}
