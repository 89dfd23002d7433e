/** The sudoku tab. In the mode `play` a key makes an entry or a pencil mark, and in `edit` a given. */

/** @import { Schemas } from "#api" */
/** @import { Tab } from "../tab.js" */
/** @import { Position } from "./geometry.js" */

import { Coach } from "../coach.js";
import { Cursor } from "../cursor.js";
import { button, choices, element, find, many, onClick, without } from "../dom.js";
import { gridAsTyped } from "../json.js";
import { SudokuBoard } from "./board.js";
import { inSettersNotation, legendOf } from "./constraints.js";
import { spotOf } from "./geometry.js";
import { makeSudokus, openEmpty } from "./making.js";
import { takePastes } from "./paste.js";

const ERASERS = ["Backspace", "Delete", " ", ".", "0"];

export class SudokuTab {
  #board;
  #cursor;
  #notes;
  /** @type {string[]} The parts of a link that the service could not read. */
  #ignored = [];
  /** @type {(number | string)[][] | undefined} The grid with the entries that a link has brought. */
  #brought;

  /** @param {Tab} tab */
  constructor(tab) {
    const { panel } = tab;
    this.tab = tab;
    this.#board = new SudokuBoard(find(panel, ".board", HTMLElement));
    this.#cursor = new Cursor(panel, (spot, { key }) => this.#type(spot, key));
    this.#notes = onClick(panel, ".notes", () => (this.#notes.ariaPressed = String(this.#notes.ariaPressed !== "true")));
    tab.puzzle = { forget: () => this.#showProgress(), answer: () => this.#judge(), make: (wish) => makeSudokus(tab, wish) };
    onClick(panel, ".solve", () => this.#solve({}));
    onClick(panel, ".count", () => this.#solve({ count_all: true }));
    onClick(panel, ".candidates", () => this.#solve({ candidates: true }));
    onClick(panel, ".empty", () => openEmpty(tab));
    takePastes(tab);
    this.#startCoach();
  }

  #startCoach() {
    const { tab } = this;
    /** @type {Coach<Schemas["SudokuHint"]>} */
    this.coach = new Coach(tab, {
      askHint: async () => {
        if (!(await this.#draw())) return undefined;
        const hasMarks = this.#board.positions.some((position) => this.#marksAt(position).length > 0);
        const candidates = hasMarks ? this.#rows((position) => this.#marksAt(position)) : undefined;
        return tab.caller.post("/sudoku/hint", { ...this.#progress(), candidates });
      },
      askGrade: async () => ((await this.#draw()) ? tab.caller.post("/sudoku/grade", this.#puzzle()) : undefined),
      showStep: (step, isExplained) => {
        this.#showProgress();
        this.#board.shade(step);
        if (isExplained) this.#board.explain(step);
      },
      apply: (steps) => {
        const [entries, marks] = [{ ...tab.game.entries }, { ...tab.game.marks }];
        for (const placed of steps.flatMap(({ place }) => place)) entries[spotOf(placed)] = String(placed.value);
        for (const removed of steps.flatMap(({ remove }) => remove)) {
          const spot = spotOf(removed);
          if (marks[spot]) marks[spot] = marks[spot].split(" ").filter((mark) => mark !== String(removed.value)).join(" ");
        }
        tab.change({ entries, marks });
      },
      showMistakes: (mistakes) => this.#board.blame(mistakes),
      erase: (mistakes) => {
        const spots = mistakes.map(spotOf);
        tab.change({ entries: this.#entriesWithout(mistakes), marks: without(tab.game.marks, spots) });
      },
    });
  }

  /**
   * @param {string | undefined} written
   * @returns {number[]} The values in it. A link may hold others.
   */
  #valuesIn(written = "") {
    const values = this.tab.mode === "play" ? written.split(" ").map(Number) : [];
    return values.filter((value) => this.#board.symbols[value - 1] !== undefined);
  }

  /** @type {(position: Position) => number | undefined} */
  #entryAt = (position) => this.#valuesIn(this.tab.game.entries[spotOf(position)] ?? String(this.#broughtAt(position)))[0];

  /** @type {(position: Position) => number} */
  #broughtAt = ({ row, col }) => (this.#board.echo.grid[row][col] ? 0 : Number(this.#brought?.[row][col] ?? 0));

  /**
   * @param {Position[]} positions
   * @returns {Record<string, string>} A 0 hides an entry that is in the link itself.
   */
  #entriesWithout(positions) {
    const hidden = positions.filter(this.#broughtAt).map((position) => [spotOf(position), "0"]);
    return { ...without(this.tab.game.entries, positions.map(spotOf)), ...Object.fromEntries(hidden) };
  }

  /** @type {(position: Position) => number[]} */
  #marksAt = (position) => this.#valuesIn(this.tab.game.marks[spotOf(position)]);

  /**
   * @template Cell
   * @param {(position: Position, given: number | string) => Cell} cellOf
   * @returns {Cell[][]}
   */
  #rows(cellOf) {
    return this.#board.echo.grid.map((givens, row) => givens.map((given, col) => cellOf({ row, col }, given)));
  }

  #puzzle() {
    return { grid: gridAsTyped(this.tab.game.text), ...this.tab.rules };
  }

  /** @returns {object} The text goes as `givens`, since it may be a link that brings rules. */
  #progress() {
    const { grid: givens, ...rules } = this.#puzzle();
    if (!this.#brought && !this.#board.positions.some(this.#entryAt)) return this.#puzzle();
    return { grid: this.#rows((position, given) => given || (this.#entryAt(position) ?? 0)), givens, ...rules };
  }

  #showProgress() {
    const { candidates } = this.#board.echo;
    this.#board.show((position) => {
      if (!this.tab.isDrawn) return {};
      const own = this.#marksAt(position);
      const allowed = candidates?.[position.row][position.col] ?? [];
      return { value: this.#entryAt(position), marks: own.length > 0 ? own : allowed };
    });
  }

  /** @returns {Promise<boolean>} Whether the board now shows the game, and nothing else. */
  async #draw() {
    const { tab } = this;
    if (!tab.isDrawn) {
      const reply = await tab.caller.post("/sudoku/validate", { ...this.#puzzle(), echo: true, ignore_unread: true });
      if (!reply?.echo) return false;
      this.#ignored = reply.ignored ?? [];
      this.#brought = reply.echo.givens && reply.echo.grid;
      this.#board.draw({ ...reply.echo, grid: reply.echo.givens ?? reply.echo.grid }, /** @type {string | undefined} */ (tab.rules.symbols), "button");
      this.#cursor.restore();
      this.#cursor.offer(this.#board.symbols.map((key) => ({ key })));
      const unread = `Parts of the link (${this.#ignored.join(", ")}) are left out, with any rules that they stand for.`;
      const legend = [...legendOf(reply.echo), ...(this.#ignored.length > 0 ? [unread] : [])];
      find(tab.panel, ".legend", HTMLElement).replaceChildren(...legend.map((sentence) => element("li", "", sentence)));
      tab.markDrawn();
    }
    this.#showProgress();
    return true;
  }

  /**
   * @param {string} spot
   * @param {string} key
   */
  #type(spot, key) {
    const { tab } = this;
    const position = this.#board.positions.find((own) => spotOf(own) === spot);
    const value = this.#board.symbols.findIndex((symbol) => symbol.toUpperCase() === key.toUpperCase()) + 1;
    if (!position || !tab.isDrawn || !(value || ERASERS.includes(key))) return;
    const { entries, marks } = tab.game;
    if (tab.mode === "edit") {
      this.#setGiven(position, value);
    } else if (this.#board.echo.grid[position.row][position.col]) {
      // A given stays.
    } else if (!value) {
      tab.change(this.#entryAt(position) ? { entries: this.#entriesWithout([position]) } : { marks: without(marks, [spot]) });
    } else if (this.#notes.ariaPressed === "true") {
      const own = new Set(this.#marksAt(position));
      if (!own.delete(value)) own.add(value);
      tab.change({ entries: this.#entriesWithout([position]), marks: { ...marks, [spot]: [...own].join(" ") } });
    } else {
      tab.change({ entries: { ...entries, [spot]: String(value) } });
    }
  }

  /**
   * The text becomes rows of numbers, so the rules that a link has brought move into the options.
   * @param {Position} position
   * @param {number} value
   */
  #setGiven({ row, col }, value) {
    const { tab } = this;
    const { echo } = this.#board;
    if (echo.grid[row][col] === value) return;
    echo.grid[row][col] = value;
    echo.candidates = undefined;
    const isLink = /load=|fpuzzles/i.test(tab.game.text);
    const linked = { regions: echo.boxes ?? undefined, diagonals: echo.diagonals, constraints: inSettersNotation(echo.constraints) };
    const brought = isLink ? tab.options.settingsFor(linked) : {};
    const parts = {
      text: JSON.stringify(echo.grid),
      title: "",
      options: { ...tab.game.options, ...brought },
      inherited: [...tab.game.inherited, ...Object.keys(brought)],
    };
    tab.markDrawn(parts);
    tab.change(parts);
  }

  /**
   * @param {string} headline
   * @param {Schemas["SudokuViolation"][]} violations
   */
  #blame(headline, violations) {
    this.#board.blame(violations.flatMap(({ cells }) => cells));
    const faults = violations.map(({ rule, index, value, cells }) => {
      const place = cells[0] ? ` at row ${cells[0].row + 1}, column ${cells[0].col + 1}` : "";
      if (value === undefined) return `the ${rule} rule is broken${place}`;
      return index === undefined ? `${value} is out of range${place}` : `${this.#board.symbolOf(value)} repeats in ${rule} ${index + 1}`;
    });
    this.tab.verdict.blame(headline, faults);
  }

  async #judge() {
    const { caller, verdict } = this.tab;
    const reply = (await this.#draw()) && (await caller.post("/sudoku/validate", this.#progress()));
    if (!reply) return;
    if (reply.status === "broken") this.#blame("Broken", reply.violations);
    else if (reply.status === "solved") verdict.say("good", "Solved", "Every rule holds.");
    else verdict.say("open", "No clash so far", `${many(reply.blanks, "blank")} to go.`);
  }

  /** @param {object} search The puzzle is solved from its givens, and the player's entries are set aside. */
  async #solve(search) {
    const { caller, verdict } = this.tab;
    const reply = (await this.#draw()) && (await caller.post("/sudoku/solutions", { ...this.#puzzle(), limit: 2, ...search }));
    if (!reply) return;
    const { solutions, candidates, violations } = reply;
    let open = 0;
    this.#board.show(({ row, col }) => {
      const marks = candidates?.[row][col] ?? [...new Set(solutions.map(({ grid }) => grid[row][col]))];
      open += Number(marks.length > 1);
      return marks.length === 1 ? { value: marks[0], className: "solved" } : { marks, className: marks.length > 1 ? "differs" : "" };
    });
    const back = solutions.length > 0 || this.#board.positions.some(this.#entryAt) ? [choices(button("Back to the puzzle", () => this.#judge()))] : [];
    if (violations.length > 0) this.#blame("No solution", violations);
    else if (reply.verdict === "none") verdict.tally(reply, "No givens clash, but every filling fails.", ...back);
    else if (open === 0) verdict.tally(reply, "It is shown in the blanks.", ...back);
    else if (candidates) verdict.tally(reply, `Each of the ${open} tinted cells shows every value that it has in some solution.`, ...back);
    else verdict.tally(reply, `Two of them differ in the ${open} tinted cells.`, ...back);
  }
}
