/** The types of constraint, as a setter is offered them and a player is told of them. */

/** @import { Position } from "../cells.js" */
/** @import { Constraint } from "./document.js" */

import { spotOf } from "../cells.js";
import { Slip } from "../options.js";

/**
 * @typedef {object} Type
 * @property {string} name
 * @property {keyof typeof CHOOSING} cells How they are chosen.
 * @property {string} holds Its rule.
 * @property {string[]} fields The names of the controls that it needs in the setter's form.
 */

export const CHOOSING = {
  set: "Choose its cells.",
  line: "Choose its cells in order.",
  pair: "Choose two cells.",
  arrow: "Choose the circle, and then the cells of the arrow.",
  clone: "Choose the cells, and then their copies in the same order.",
  outside: "Choose the cell beside the clue, and then the next one inwards.",
  none: "It holds for the whole grid.",
};

/** @type {(name: string, cells: Type["cells"], holds: string, ...fields: string[]) => Type} */
const type = (name, cells, holds, ...fields) => ({ name, cells, holds, fields });

/** @type {Record<string, Record<string, Type>>} */
export const GROUPS = {
  Cages: {
    cage: type("cage", "set", "its values differ, and add up to its sum if it has one", "sum"),
    sum: type("little killer", "line", "its values add up to its sum", "sum"),
    arithmetic: type("arithmetic cage", "set", "its values give its number under its operator", "operator", "value"),
    region: type("extra region", "set", "no value repeats in it"),
    quadruple: type("quadruple", "set", "its cells hold each of its values", "values"),
    clone: type("clone", "clone", "both parts hold the same values, in order"),
  },
  Lines: {
    thermometer: type("thermometer", "line", "its values rise from the bulb", "slow"),
    arrow: type("arrow", "arrow", "its values add up to the number in the circle", "circle"),
    whisper: type(
      "whisper line",
      "line",
      "neighbours differ by at least its difference, which is usually half the size",
      "difference",
    ),
    renban: type("renban line", "line", "its values are consecutive, in any order"),
    palindrome: type("palindrome", "line", "it reads the same both ways"),
    between: type("between line", "line", "its inner values lie between those of its ends"),
    lockout: type("lockout line", "line", "its ends lie far apart, and no inner value lies from one to the other", "difference"),
    "region-sum": type("region sum line", "line", "it has the same sum in each box"),
    "sum-line": type("sum line", "line", "it falls into runs that each add up to its sum, which is usually 10", "sum", "loop"),
    "double-arrow": type("double arrow", "line", "its two ends add up to the same as the rest"),
    zipper: type("zipper line", "line", "mirrored pairs have one sum, which a middle cell holds"),
    entropic: type("entropic line", "line", "any three in a row are low, middle and high"),
    modular: type("modular line", "line", "values near each other leave different remainders", "modulus"),
    nabner: type("nabner line", "line", "no two values are equal or consecutive"),
    "same-difference": type("same difference line", "line", "all neighbours differ by one amount"),
  },
  Pairs: {
    consecutive: type("white dot", "pair", "its two values differ by 1"),
    double: type("black dot", "pair", "one value is twice the other"),
    difference: type("numbered white dot", "pair", "its two values differ by its number", "value"),
    ratio: type("numbered black dot", "pair", "one value is the other times its number", "value"),
    x: type("X", "pair", "its two values add up to 10"),
    v: type("V", "pair", "its two values add up to 5"),
    greater: type("inequality", "pair", "the first value is the greater"),
  },
  Cells: {
    even: type("even cell", "set", "its value is even"),
    odd: type("odd cell", "set", "its value is odd"),
    allowed: type("limited cell", "set", "it holds one of its own values", "values"),
    indexer: type("indexer", "set", "its value says where the number of its own place stands", "of"),
    "counting-circles": type("counting circles", "set", "a value occurs in as many circles as it says"),
  },
  "Outside the grid": {
    sandwich: type("sandwich", "outside", "the values between the lowest and the highest add up to its sum", "sum"),
    "x-sum": type("X-sum", "outside", "the first X values add up to its number, X being the first", "value"),
    skyscraper: type("skyscraper clue", "outside", "its number counts the values that exceed all before them", "value"),
    "numbered-room": type("numbered room", "outside", "the Xth value is its number, X being the first", "value"),
  },
  "The whole grid": {
    "anti-knight": type("anti-knight rule", "none", "cells a knight's move apart differ"),
    "anti-king": type("anti-king rule", "none", "cells a king's move apart differ"),
    "disjoint-groups": type("disjoint groups rule", "none", "cells at the same place in their boxes differ"),
    "global-entropy": type("global entropy rule", "none", "every 2×2 block has a low, a middle and a high value"),
    "no-other": type("unmarked pair rule", "none", "neighbours with no mark between them would not fit one", "marks"),
  },
};

/** @type {Record<string, Type>} */
export const TYPES = Object.assign({}, ...Object.values(GROUPS));

/**
 * @param {Constraint} constraint
 * @returns {string} Such as "cage at r1c1" or "sandwich of row 3".
 */
export function nameOf({ type: own, circle, cells, row, col }) {
  const name = TYPES[own]?.name ?? own;
  if (cells) return `${name} at ${(circle ?? cells).split(" ")[0]}`;
  return row === undefined && col === undefined
    ? name
    : `${name} of ${row === undefined ? `column ${col + 1}` : `row ${row + 1}`}`;
}

/**
 * @param {Constraint} constraint
 * @returns {string} With its clue, such as "cage at r1c1: 15".
 */
export function describe(constraint) {
  const { sum, value, values, operator = "", difference, modulus, of } = constraint;
  const clue = [sum ?? value ?? values ?? difference ?? modulus ?? of ?? []].flat().join(" ");
  return nameOf(constraint) + (clue && `: ${clue}${operator}`);
}

/**
 * @param {Constraint} constraint
 * @returns {string} The same for two that differ only in an order of their cells that means nothing.
 */
export function identityOf(constraint) {
  const { type: name, cells } = constraint;
  const way = TYPES[name]?.cells;
  if (!cells || ["thermometer", "greater", "clone"].includes(name)) return JSON.stringify(constraint);
  const spots = cells.split(" ");
  const orders = way === "line" ? [spots, spots.toReversed()] : [spots.toSorted()];
  return JSON.stringify({ ...constraint, cells: orders.map(String).sort()[0] });
}

/**
 * @param {Position[]} cells
 * @param {number} size
 * @returns {{row?: number, col?: number, reverse?: true}} The line that a clue outside the grid looks along.
 */
function lineOf([first, second, third], size) {
  const along = first && second && !third && (first.row === second.row ? "col" : first.col === second.col && "row");
  if (!along || ![0, size - 1].includes(first[along])) throw new Slip(CHOOSING.outside);
  return { ...(along === "col" ? { row: first.row } : { col: first.col }), ...(first[along] > 0 && { reverse: true }) };
}

/**
 * @param {string} name That of a type.
 * @param {Position[]} cells As they were chosen.
 * @param {Record<string, any>} fields What the setter's form holds.
 * @param {number} size
 * @returns {Constraint}
 */
export function constraintOf(name, cells, { circle = 1, marks, ...fields }, size) {
  const named = (/** @type {number} */ from, /** @type {number} */ to = cells.length) =>
    cells.slice(from, to).map(spotOf).join(" ");
  const way = TYPES[name].cells;
  if (way === "none") return { type: name, ...(marks && { of: marks }) };
  const isEnough = {
    pair: cells.length === 2,
    arrow: cells.length > circle,
    clone: cells.length % 2 === 0,
    set: true,
    line: true,
    outside: true,
  };
  if (cells.length === 0 || !isEnough[way]) throw new Slip(CHOOSING[way]);
  if (way === "arrow") return { type: name, circle: named(0, circle), cells: named(circle) };
  if (way === "clone") return { type: name, cells: named(0, cells.length / 2), copy: named(cells.length / 2) };
  if (way !== "outside") return { type: name, cells: named(0), ...fields };
  const { reverse, ...line } = lineOf(cells, size);
  return { type: name, ...line, ...(reverse && name !== "sandwich" && { reverse }), ...fields };
}
