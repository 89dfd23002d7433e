/** Drawing a grid of numbers with what the service found in it. It adds nothing up itself. */

/** @import { Schemas } from "#api" */

import { element } from "./dom.js";

/**
 * Puts `item` on the board. The board has a spare line on every side, for sums.
 * @param {HTMLElement} item
 * @param {number} row
 * @param {number} col
 * @param {number} side
 * @returns {HTMLElement}
 */
function placed(item, row, col, side = 1) {
  item.style.gridArea = `${row + 2} / ${col + 2} / span ${side} / span ${side}`;
  return item;
}

/**
 * @param {HTMLElement} board
 * @param {number[][]} grid
 * @returns {HTMLElement[][]}
 */
function drawCells(board, grid) {
  const cells = grid.map((numbers, row) =>
    numbers.map((number, col) => placed(element("span", "cell", String(number)), row, col)),
  );
  board.style.setProperty("--cols", String(grid[0].length + 1));
  board.replaceChildren(...cells.flat());
  return cells;
}

/**
 * @param {HTMLElement} board
 * @param {number[][]} grid
 * @param {Schemas["MagicSquare"][]} squares
 * @returns {HTMLElement[]} Each square's outline.
 */
export function drawFinds(board, grid, squares) {
  const cells = drawCells(board, grid);
  const outlines = squares.map(({ row, col, order }, index) => {
    for (const cell of cells.slice(row, row + order).flatMap((own) => own.slice(col, col + order))) {
      cell.classList.add("found");
    }
    // Outlines take turns in their stroke and inset, so that overlapping ones can be told apart.
    return placed(element("span", `outline turn-${index % 3}`), row, col, order);
  });
  board.append(...outlines);
  return outlines;
}

/**
 * A line's sum: that of its violation if it has one, and else the square's own.
 * @param {Schemas["MagicJudgement"]} judgement
 * @param {Schemas["MagicRule"]} rule
 * @param {number} index
 * @returns {HTMLElement}
 */
export function sumOf({ sum, violations }, rule, index) {
  const miss = violations.find((violation) => violation.rule === rule && violation.index === index);
  const arrow = rule === "diagonal" ? "↘↙"[index % 2] : "";
  const label = element("span", miss ? "sum miss" : "sum", `${arrow}${miss?.sum ?? sum}`);
  label.title = `${rule} ${index + 1}`;
  return label;
}

/**
 * @param {HTMLElement} board
 * @param {number[][]} grid
 * @param {Schemas["MagicJudgement"]} judgement
 * @param {boolean} hasDiagonals
 */
export function drawSums(board, grid, judgement, hasDiagonals) {
  const { order, violations } = judgement;
  const cells = drawCells(board, grid);
  for (const violation of violations) {
    const kind = violation.sum === undefined ? "stray" : "astray";
    for (const { row, col } of violation.cells) cells[row][col].classList.add(kind);
  }
  for (const index of grid.keys()) {
    board.append(placed(sumOf(judgement, "row", index), index, order));
    board.append(placed(sumOf(judgement, "column", index), order, index));
  }
  if (hasDiagonals) {
    board.append(placed(sumOf(judgement, "diagonal", 0), order, order));
    board.append(placed(sumOf(judgement, "diagonal", 1), order, -1));
  }
}
