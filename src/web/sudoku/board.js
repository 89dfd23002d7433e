/**
 * A sudoku as it is seen. It knows nothing of the rules. Cells give the background and the values, and
 * two drawings lie over them: one of lines and constraints, and one of a hint's argument.
 */

/** @import { Schemas } from "#api" */
/** @import { Point, Position } from "./geometry.js" */

import { element, shape } from "../dom.js";
import { constraintsOf, drawConstraint } from "./constraints.js";
import { CELL, arrow, border, centre, disc, label, line, spotOf, towards } from "./geometry.js";

const USUAL_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/**
 * What a blank shows: a value, or else its candidates.
 * @typedef {{value?: number, marks?: number[], className?: string}} Content
 */

export class SudokuBoard {
  /** @type {Schemas["SudokuEcho"]} */
  echo = { grid: [], boxes: null };
  /** @type {string[]} The characters for 1, 2, 3 and so on. */
  symbols = [];
  #root;
  /** @type {{position: Position, cell: HTMLElement}[]} In reading order. */
  #cells = [];
  #argument = shape("svg", "argument", {});

  /** @param {HTMLElement} root */
  constructor(root = element("div", "board sudoku")) {
    this.#root = root;
  }

  get root() {
    return this.#root;
  }

  get size() {
    return this.echo.grid.length;
  }

  /** @returns {Position[]} */
  get positions() {
    return this.#cells.map(({ position }) => position);
  }

  /** The candidates of a cell stand in rows of this many. */
  get #markColumns() {
    return Math.ceil(Math.sqrt(this.size));
  }

  /**
   * @param {number | string} value
   * @returns {string}
   */
  symbolOf(value) {
    return this.symbols[Number(value) - 1] ?? String(value);
  }

  /**
   * @param {Schemas["SudokuEcho"]} echo
   * @param {string} symbols
   * @param {"button" | "span"} tag
   */
  draw(echo, symbols = USUAL_SYMBOLS, tag = "span") {
    this.echo = echo;
    const { size } = this;
    this.symbols = [...symbols].slice(0, size);
    this.#cells = echo.grid.flatMap((values, row) =>
      values.map((_, col) => {
        const cell = element(tag, "cell");
        cell.dataset.spot = spotOf({ row, col });
        return { position: { row, col }, cell };
      }),
    );
    const viewBox = `0 0 ${size * CELL} ${size * CELL}`;
    const constraints = constraintsOf(echo).map((constraint) => drawConstraint(constraint, size));
    // Marks on the edge between two cells lie over the grid's lines, and the rest under them.
    const isOnTop = (/** @type {SVGElement} */ drawn) => drawn.querySelector(".dot, .edge, .chevron, .cage") !== null;
    const layers = [...constraints.filter((drawn) => !isOnTop(drawn)), ...this.#lines(), ...constraints.filter(isOnTop)];
    const drawing = shape("svg", "", { viewBox, "aria-hidden": "true" }, ...layers);
    this.#argument = shape("svg", "argument", { viewBox, "aria-hidden": "true" });
    this.#root.style.setProperty("--cols", String(size));
    this.#root.style.setProperty("--mark-cols", String(this.#markColumns));
    this.#root.classList.toggle("clues-outside", drawing.querySelector(".outside") !== null);
    this.#root.classList.toggle("caged", drawing.querySelector(".cage") !== null);
    this.#root.replaceChildren(...this.#cells.map(({ cell }) => cell), drawing, this.#argument);
  }

  /** @returns {SVGElement[]} */
  #lines() {
    const { positions, size, echo } = this;
    const side = size * CELL;
    /** @type {Point[][]} */
    const rules = echo.grid.flatMap((_, at) => [[[0, at * CELL], [side, at * CELL]], [[at * CELL, 0], [at * CELL, side]]]);
    const boxes = echo.grid.map((_, box) => positions.filter(({ row, col }) => (echo.boxes?.[row][col] ?? 0) === box));
    const diagonals = echo.diagonals ? [line("diagonal", [[0, 0], [side, side]], [[side, 0], [0, side]])] : [];
    return [...diagonals, line("rule", ...rules), line("wall", ...boxes.flatMap((box) => border(box, 0)))];
  }

  /**
   * Fills the blanks, and takes every shade and arrow away.
   * @param {(position: Position) => Content} contentOf
   */
  show(contentOf) {
    this.#argument.replaceChildren();
    for (const { position, cell } of this.#cells) {
      const { row, col } = position;
      const given = this.echo.grid[row][col];
      const { value, marks = [], className = "" } = given ? { value: given, className: "given" } : contentOf(position);
      cell.className = `cell ${className} ${cell.classList.contains("selected") ? "selected" : ""}`;
      cell.ariaInvalid = null;
      cell.ariaLabel = `Row ${row + 1}, column ${col + 1}`;
      if (value) {
        cell.replaceChildren(element("span", "value", this.symbolOf(value)));
        cell.ariaLabel += `: ${this.symbolOf(value)}`;
      } else if (marks.length > 0) {
        const places = this.symbols.map((symbol, index) => element("span", "", marks.includes(index + 1) ? symbol : ""));
        cell.replaceChildren(element("span", "marks", ...places));
        cell.ariaLabel += `: marked ${marks.map((mark) => this.symbolOf(mark)).join(" ")}`;
      } else {
        cell.replaceChildren();
      }
    }
  }

  /** @param {Position[]} positions */
  blame(positions) {
    for (const { row, col } of positions) this.#cells[row * this.size + col].cell.ariaInvalid = "true";
  }

  /**
   * @param {Position[]} positions
   * @param {string} className
   */
  #shade(positions, className) {
    for (const { row, col } of positions) this.#cells[row * this.size + col].cell.classList.add(className);
  }

  /**
   * @param {Schemas["SudokuUnit"]} unit
   * @returns {Position[]}
   */
  #cellsOf({ kind, index }) {
    /** @type {Record<string, ((position: Position) => boolean) | undefined>} */
    const units = {
      row: ({ row }) => row === index,
      column: ({ col }) => col === index,
      box: ({ row, col }) => this.echo.boxes?.[row][col] === index,
      diagonal: ({ row, col }) => row === (index === 0 ? col : this.size - 1 - col),
    };
    const isIn = units[kind];
    if (isIn) return this.positions.filter(isIn);
    const { cells, circle } = constraintsOf(this.echo)[index];
    return [...cells, ...circle];
  }

  /** @param {Schemas["SudokuStep"]} step */
  shade({ units, because, chains }) {
    this.#shade(units.flatMap((unit) => this.#cellsOf(unit)), "unit");
    this.#shade([...because, ...chains.flat()], "reason");
  }

  /**
   * Draws the candidates that a step speaks of, and an arrow for each link of its chains.
   * @param {Schemas["SudokuStep"]} step
   */
  explain({ because, chains, place, remove }) {
    const columns = this.#markColumns;
    const pitch = 90 / columns;
    const rows = Math.ceil(this.size / columns);
    /** @type {(candidate: Schemas["SudokuCellValue"]) => Point} */
    const pointOf = (candidate) => {
      const [x, y] = centre(candidate);
      const [down, right] = [Math.floor((candidate.value - 1) / columns), (candidate.value - 1) % columns];
      return [x + (right - (columns - 1) / 2) * pitch, y + (down - (rows - 1) / 2) * (90 / rows)];
    };
    /** @type {(candidate: Schemas["SudokuCellValue"], role: string) => SVGElement} */
    const badge = (candidate, role) => {
      const at = pointOf(candidate);
      const parts = [disc("", at, pitch / 2), label("", at, this.symbolOf(candidate.value))];
      return shape("g", `badge ${role}`, { "font-size": pitch * 0.8 }, ...parts);
    };
    const links = chains.flatMap((chain) =>
      chain.slice(1).map((node, index) => {
        const [from, to] = [pointOf(chain[index]), pointOf(node)];
        const ends = [towards(from, to, pitch * 0.4), towards(to, from, pitch * 0.55)];
        return arrow(node.on ? "link" : "link weak", ends, 15);
      }),
    );
    const open = because.filter(({ row, col }) => !this.#cells[row * this.size + col].cell.querySelector(".value"));
    this.#shade(place, "target");
    this.#argument.replaceChildren(
      ...links,
      ...open.flatMap(({ row, col, values }) => values.map((value) => badge({ row, col, value }, ""))),
      ...chains.flat().map((node) => badge(node, node.on ? "on" : "off")),
      ...remove.map((candidate) => badge(candidate, "out")),
      ...place.map((candidate) => badge(candidate, "on")),
    );
  }
}
