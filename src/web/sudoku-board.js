/** The sudoku grid that people type into. It knows nothing of the rules. */

/** @import { Schemas } from "#api" */

import { element } from "./dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class SudokuBoard {
  #board;
  /** @type {HTMLInputElement[][]} */
  #cells = [];

  /**
   * @param {HTMLElement} board
   * @param {() => void} onEdit
   * @param {(text: string) => void} onPaste Gets any text that is more than one cell.
   */
  constructor(board, onEdit, onPaste) {
    this.#board = board;
    board.addEventListener("input", onEdit);
    board.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.trim().length <= 2) return;
      event.preventDefault();
      onPaste(text);
    });
  }

  get size() {
    return this.#cells.length;
  }

  /** @returns {(number | string)[][]} */
  read() {
    const value = (/** @type {string} */ text) => (/^\d{0,9}$/.test(text) ? Number(text) : text);
    return this.#cells.map((row) => row.map((cell) => value(cell.value.trim())));
  }

  /**
   * @param {Schemas["SudokuEcho"]} echo
   * @param {boolean} hasDiagonals
   */
  draw({ grid, boxes }, hasDiagonals) {
    if (grid.length !== this.size) {
      this.#cells = grid.map((cells, row) => cells.map((_, col) => this.#cell(row, col)));
      this.#cells[0][0].tabIndex = 0;
      this.#board.style.setProperty("--cols", String(this.size));
      this.#board.replaceChildren(...this.#cells.flat());
    }
    this.#each((cell, row, col) => {
      const isParted = (/** @type {number | undefined} */ other) =>
        other !== undefined && other !== boxes?.[row][col];
      cell.value = String(grid[row][col] || "");
      cell.maxLength = String(this.size).length;
      cell.classList.toggle("wall-top", isParted(boxes?.[row - 1]?.[col]));
      cell.classList.toggle("wall-left", isParted(boxes?.[row][col - 1]));
      cell.classList.toggle("diagonal", hasDiagonals && [col, this.size - 1 - col].includes(row));
    });
  }

  /** @param {Schemas["SudokuViolation"][]} violations */
  mark(violations) {
    this.#each((cell) => (cell.ariaInvalid = null));
    for (const { row, col } of violations.flatMap((violation) => violation.cells)) {
      this.#cells[row][col].ariaInvalid = "true";
    }
  }

  /**
   * Pencils solutions into the blanks.
   * @param {Schemas["SudokuSolution"][]} solutions
   * @returns {number} The cells in which they differ.
   */
  pencil(solutions) {
    let differing = 0;
    this.#each((cell, row, col) => {
      const values = new Set(solutions.map(({ grid }) => grid[row][col]));
      cell.placeholder = [...values].join("|");
      cell.classList.toggle("differs", values.size > 1);
      differing += Number(values.size > 1);
    });
    return differing;
  }

  /** @param {(cell: HTMLInputElement, row: number, col: number) => void} visit */
  #each(visit) {
    this.#cells.forEach((cells, row) => cells.forEach((cell, col) => visit(cell, row, col)));
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {HTMLInputElement}
   */
  #cell(row, col) {
    const cell = element("input", "");
    Object.assign(cell, { inputMode: "numeric", autocomplete: "off", tabIndex: -1 });
    cell.ariaLabel = `Row ${row + 1}, column ${col + 1}`;
    // The grid is one stop for the Tab key, and the arrows move within it.
    cell.addEventListener("focus", () => {
      this.#each((other) => (other.tabIndex = other === cell ? 0 : -1));
      cell.select();
    });
    cell.addEventListener("click", () => cell.select());
    // A full cell is selected again, so that the next key replaces it.
    cell.addEventListener("input", () => cell.value.length < cell.maxLength || cell.select());
    cell.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#cells[row + step[0]]?.[col + step[1]]?.focus();
    });
    return cell;
  }
}
