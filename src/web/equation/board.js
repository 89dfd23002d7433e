/** An equation grid as it is seen. A blank's spot is its place in `values`. */

/** @import { Schemas } from "#api" */
/** @import { Notation } from "../notation.js" */

import { element } from "../dom.js";
import { printed } from "../notation.js";

/** The width of a row or a column that holds only signs, in cells. */
const NARROW = 0.52;

/** About the width of a digit, in cells. */
const DIGIT = 0.3;

const SIGNS = ["+", "-", "*", "/", "="];

export class EquationBoard {
  /** @type {Schemas["EquationEcho"]} */
  echo = { grid: [], positions: [], operator_blanks: [] };
  /** The width of the board, in cells. */
  width = 0;
  #root;
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {HTMLElement[][]} Where each blank stands. A letter may stand in several places. */
  #blanks = [];

  /** @param {HTMLElement} root */
  constructor(root = element("div", "board lattice")) {
    this.#root = root;
  }

  get root() {
    return this.#root;
  }

  /**
   * @param {Schemas["BlankPosition"]} position
   * @returns {number}
   */
  blankAt({ row, col, name }) {
    return this.echo.positions.findIndex((own) => (name ? own.name === name : own.row === row && own.col === col));
  }

  /**
   * @param {Schemas["EquationEcho"]} echo
   * @param {Notation} notation
   * @param {"button" | "span"} tag That of a blank.
   */
  draw(echo, notation, tag = "span") {
    this.echo = echo;
    this.#blanks = echo.positions.map(() => []);
    const blank = (/** @type {number} */ index) => {
      const made = element(tag, echo.operator_blanks.includes(index) ? "blank round" : "blank");
      made.dataset.spot = String(index);
      this.#blanks[index].push(made);
      return made;
    };
    const names = echo.positions.map(({ name }) => name?.toUpperCase());
    const letter = (/** @type {string} */ character) => {
      const index = names.indexOf(character.toUpperCase());
      return index < 0 ? element("span", "given", character) : blank(index);
    };
    this.#cells = echo.grid.map((tokens, row) =>
      tokens.map((token, col) => {
        if (token === null) return element("span", "");
        if (token === "?") return element("span", "token", blank(this.blankAt({ row, col })));
        const text = notation(token);
        if (SIGNS.includes(text)) return element("span", "operator", printed(text));
        if (/^-?[\d./]+$/.test(text)) return element("span", "token", element("span", "given", printed(text)));
        return element("span", "token", ...Array.from(new Intl.Segmenter().segment(text), ({ segment }) => letter(segment)));
      }),
    );
    this.#layOut();
    this.#root.replaceChildren(...this.#cells.flat());
  }

  /** Rows and columns of signs are narrow, which leaves the room to the numbers. */
  #layOut() {
    const widthOf = (/** @type {HTMLElement} */ cell) =>
      Math.max(NARROW, [...cell.children].reduce((sum, part) => sum + Math.max(1, DIGIT * ((part.textContent?.length ?? 0) + 0.6)), 0));
    const widths = this.#cells[0].map((_, col) => Math.max(...this.#cells.map((cells) => widthOf(cells[col]))));
    const heights = this.#cells.map((cells) => (cells.some((cell) => cell.children.length > 0) ? 1 : NARROW));
    const tracks = (/** @type {number[]} */ sizes) => sizes.map((size) => `calc(var(--cell) * ${size})`).join(" ");
    this.width = widths.reduce((sum, width) => sum + width);
    this.#root.style.setProperty("--cols", String(this.width));
    this.#root.style.setProperty("--rows", String(heights.reduce((sum, height) => sum + height, 0)));
    this.#root.style.gridTemplate = `${tracks(heights)} / ${tracks(widths)}`;
  }

  /**
   * Fills the blanks, and takes every shade away.
   * @param {(string | undefined)[]} values
   */
  show(values) {
    for (const cell of this.#cells.flat()) cell.classList.remove("wrong", "reason");
    for (const [index, { row, col, name }] of this.echo.positions.entries()) {
      const text = printed(values[index] ?? "");
      for (const blank of this.#blanks[index]) {
        blank.replaceChildren(...(name ? [element("span", "name", name)] : []), element("span", "value", text));
        blank.style.setProperty("--length", String(Math.max(text.length, 1)));
        blank.classList.toggle("filled", text !== "");
        blank.classList.remove("target");
        blank.ariaInvalid = null;
        blank.ariaLabel = `${name ?? `Row ${row + 1}, column ${col + 1}`}${text && `: ${text}`}`;
      }
    }
  }

  /**
   * @param {Schemas["Position"][]} positions
   * @param {"wrong" | "reason"} className
   */
  shade(positions, className) {
    for (const { row, col } of positions) this.#cells[row][col].classList.add(className);
  }

  /**
   * @param {Schemas["BlankPosition"][]} positions
   * @returns {HTMLElement[]}
   */
  blanksAt(positions) {
    return positions.flatMap((position) => this.#blanks[this.blankAt(position)] ?? []);
  }
}
