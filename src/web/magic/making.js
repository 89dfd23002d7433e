/** Generated magic squares. */

/** @import { Schemas } from "#api" */
/** @import { Making } from "../maker.js" */
/** @import { Request } from "../options.js" */

import { mapCells } from "../cells.js";
import { notationOf, rewritten } from "../notation.js";
import { capitalised } from "../words.js";

const ASKS_FOR_BLANKS = ["difficulty", "min_blanks", "max_blanks", "min_effort", "max_effort"];

/** @type {(wish: Request) => boolean} */
const isFull = (wish) => !ASKS_FOR_BLANKS.some((name) => name in wish);

/**
 * @param {number | string} number An integer, a decimal or a fraction.
 * @param {number} whole
 * @returns {number | string} Their sum, exactly.
 */
function plus(number, whole) {
  const [, sign, digits, places = "", below] = String(number).match(/^(-?)(\d+)(?:\.(\d+)|\/(\d+))?$/) ?? [];
  if (!digits) return number;
  const denominator = BigInt(below ?? 10n ** BigInt(places.length));
  return `${BigInt(sign + digits + places) + BigInt(whole) * denominator}/${denominator}`;
}

/** @type {Making} */
export const MAKING = {
  async generate(job, wish) {
    const { count, first = 1 } = wish;
    if (!isFull(wish) || !Number.isInteger(count) || count < 2 || count > 100) {
      return (await job.post("/magic-squares/generate", wish)).puzzles;
    }
    // Squares of the same numbers have the same sum, so a sheet that asks for it starts each at another number.
    const requests = Array.from({ length: count }, (_, index) => ({
      ...wish,
      count: 1,
      first: plus(first, (index * (index + 3)) / 2),
    }));
    return (await Promise.all(requests.map((request) => job.ask("/magic-squares/generate", request)))).flatMap(
      ({ puzzles }) => puzzles,
    );
  },
  sourceOf(/** @type {Schemas["MagicPuzzle"]} */ { grid, rules, difficulty }, { first, step, properties }) {
    const notation = notationOf(first, step);
    const tiles = rules.tiles?.map((tile) => rewritten(tile, notation));
    return {
      title: capitalised(`${difficulty ?? "full"} ${properties ? `${properties} ` : ""}magic square`),
      puzzle: { grid: mapCells(grid, (cell) => rewritten(cell, notation)), ...rules, tiles },
    };
  },
  printing: (wish) => (isFull(wish) ? { title: "Find the sum" } : {}),
};
