/** Cells by name, such as `r1c2`, and by position, which counts from 0. */

/** @typedef {{row: number, col: number}} Position */

/** @type {(position: Position) => string} */
export const spotOf = ({ row, col }) => `r${row + 1}c${col + 1}`;

/**
 * @param {string} spot
 * @returns {Position}
 */
export function positionOf(spot) {
  const [row, col] = spot
    .slice(1)
    .split("c")
    .map((number) => Number(number) - 1);
  return { row, col };
}

/** @type {(position: Position) => string} */
export const inWords = ({ row, col }) => `Row ${row + 1}, column ${col + 1}`;

/** @type {(grid: unknown[][]) => Position[]} */
export const positionsIn = (grid) => grid.flatMap((cells, row) => cells.map((_, col) => ({ row, col })));

/**
 * @template From, To
 * @param {From[][]} grid
 * @param {(cell: From, position: Position) => To} change
 * @returns {To[][]}
 */
export function mapCells(grid, change) {
  return grid.map((cells, row) => cells.map((cell, col) => change(cell, { row, col })));
}
