/** A grid of numbers, with what the service found in it. It adds nothing up itself. */

/** @import { Schemas } from "#api" */
/** @import { Notation } from "../notation.js" */

import { element } from "../dom.js";
import { printed } from "../notation.js";

/** @typedef {Schemas["SquareCell"][][]} Grid */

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
 * @param {number} row
 * @param {number} col
 * @returns {string}
 */
export function spotOf(row, col) {
  return `r${row + 1}c${col + 1}`;
}

export class MagicBoard {
  /** @type {Grid} */
  grid = [];
  #root;
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Notation} */
  #notation = String;

  /** @param {HTMLElement} root */
  constructor(root = element("div", "board numbers")) {
    this.#root = root;
  }

  get root() {
    return this.#root;
  }

  /**
   * @param {Grid} grid With no rows if it is too large to draw.
   * @param {Notation} notation
   * @param {"button" | "span"} tag That of a blank.
   */
  draw(grid, notation, tag = "span") {
    [this.grid, this.#notation] = [grid, notation];
    this.#cells = grid.map((numbers, row) =>
      numbers.map((number, col) => {
        const cell = number === null ? element(tag, "cell blank") : element("span", "cell", this.written(number));
        cell.dataset.spot = spotOf(row, col);
        return placed(cell, row, col);
      }),
    );
    const longest = this.#cells.flat().reduce((most, cell) => Math.max(most, cell.textContent?.length ?? 0), 1);
    this.#root.style.setProperty("--cols", String(grid[0]?.length ?? 1));
    this.#root.style.setProperty("--rows", String(grid.length));
    this.#root.style.setProperty("--longest", String(longest));
    this.#root.replaceChildren(...(grid.length > 0 ? this.#cells.flat() : [element("p", "", "This grid is too large to draw.")]));
  }

  /**
   * @param {Schemas["SquareCell"] | undefined} number
   * @returns {string}
   */
  written(number) {
    return printed(this.#notation(number ?? ""));
  }

  /**
   * Fills the blanks, and takes every sum, shade and outline away.
   * @param {(row: number, col: number) => string | undefined} textOf
   */
  show(textOf) {
    for (const extra of this.#root.querySelectorAll(".sum, .outline")) extra.remove();
    for (const [row, cells] of this.#cells.entries()) {
      for (const [col, cell] of cells.entries()) {
        cell.classList.remove("found", "stray", "astray");
        if (this.grid[row][col] !== null) continue;
        const text = (textOf(row, col) ?? "").replace("-", "−");
        cell.textContent = text;
        cell.style.setProperty("--length", String(text.length));
        cell.ariaLabel = `Row ${row + 1}, column ${col + 1}${text && `: ${text}`}`;
      }
    }
  }

  /**
   * @param {Schemas["MagicSquare"][]} squares
   * @returns {HTMLElement[]} Each square's outline.
   */
  outline(squares) {
    if (this.grid.length === 0) return [];
    const outlines = squares.map(({ row, col, order }, index) => {
      for (const cell of this.#cells.slice(row, row + order).flatMap((own) => own.slice(col, col + order))) cell.classList.add("found");
      // Outlines take turns in their stroke and inset, so that overlapping ones can be told apart.
      return placed(element("span", `outline turn-${index % 3}`), row, col, order);
    });
    this.#root.append(...outlines);
    return outlines;
  }

  /**
   * A full line's sum: that of its violation if it has one, and else the square's own.
   * @param {Pick<Schemas["MagicJudgement"], "sum" | "violations">} judgement
   * @param {string} rule
   * @param {number} index
   * @returns {HTMLElement}
   */
  sumOf({ sum, violations }, rule, index) {
    const miss = violations.find((violation) => violation.rule === rule && violation.index === index);
    const arrow = rule === "diagonal" ? "↘↙"[index % 2] : "";
    const label = element("span", miss ? "sum miss" : "sum", `${arrow}${this.written(miss?.sum ?? sum)}`);
    label.title = `${rule} ${index + 1}`;
    return label;
  }

  /**
   * Marks what is at fault, and writes its sum beside each full line.
   * @param {Pick<Schemas["MagicJudgement"], "sum" | "violations">} judgement
   * @param {Grid} judged
   * @param {boolean} hasDiagonals
   */
  showSums(judgement, judged, hasDiagonals) {
    const order = this.grid.length;
    if (order === 0) return;
    for (const { sum, cells } of judgement.violations) {
      for (const { row, col } of cells) this.#cells[row][col].classList.add(sum === undefined ? "stray" : "astray");
    }
    /** @type {(rule: string, index: number, line: Schemas["SquareCell"][], row: number, col: number) => void} */
    const write = (rule, index, line, row, col) => {
      if (!line.includes(null)) this.#root.append(placed(this.sumOf(judgement, rule, index), row, col));
    };
    for (const index of judged.keys()) {
      write("row", index, judged[index], index, order);
      write("column", index, judged.map((cells) => cells[index]), order, index);
    }
    if (hasDiagonals) {
      write("diagonal", 0, judged.map((cells, row) => cells[row]), order, order);
      write("diagonal", 1, judged.map((cells, row) => cells[order - 1 - row]), order, -1);
    }
  }
}
