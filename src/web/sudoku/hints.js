/** A sudoku's hints on the board. */

/** @import { Schemas } from "#api" */
/** @import { Position } from "../cells.js" */
/** @import { Job } from "../job.js" */
/** @import { SudokuTab } from "./document.js" */

import { mapCells, spotOf } from "../cells.js";
import { sayMistakes } from "../coach.js";
import { button } from "../dom.js";
import { language } from "../memory.js";
import { without } from "../records.js";
import { listed } from "../words.js";
import { cellsOf, cellsOfUnit, playedGrid, requestOf, symbolOf } from "./document.js";
import { candidatesOf, notesAt, plainNotes, withEntry, withNotes, withPlainNotes, withoutNote } from "./notes.js";
import { sceneOf } from "./picture.js";

/** @typedef {Schemas["SudokuStep"]} Step */

/** More rings than these in one cell would single out nothing. */
const MOST_RINGED = 5;

/** @type {(step: Step) => Position[]} */
const cellsIn = ({ because, chains, place, remove }) => [...because, ...chains.flat(), ...place, ...remove];

export class SudokuPupil {
  hasNotes = true;
  #tab;
  /** @type {number[][][]} What the filled cells left each blank, when the hint was asked for. */
  #plain = [];
  /** @type {number[][][]} The same, less what the player's notes ruled out. The first step starts from these. */
  #seen = [];

  /** @param {SudokuTab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  /** @param {Job} job */
  async hint(job) {
    const { game } = this.#tab;
    const { grid: givens, ...rules } = requestOf(game.puzzle);
    // The service refuses `givens` with a number out of range. As the grid alone, they get the verdict `none`.
    const isInRange = game.puzzle.grid.flat().every((given) => given >= 0 && given <= game.puzzle.grid.length);
    const request = {
      grid: playedGrid(game),
      givens: isInRange ? givens : undefined,
      candidates: candidatesOf(game),
      ...rules,
      lang: language(),
    };
    const hint = await job.post("/sudoku/hint", request);
    this.#plain = await plainNotes(job.ask.bind(job), game);
    this.#seen = mapCells(this.#plain, (values, position) => {
      const noted = notesAt(game, position);
      return noted.length > 0 ? values.filter((value) => noted.includes(value)) : values;
    });
    return hint;
  }

  /** @param {Job} job */
  grade(job) {
    return job.post("/sudoku/grade", requestOf(this.#tab.game.puzzle));
  }

  /** Only on a classic 9×9 has the effort been held against players' times. */
  isTimed() {
    const { puzzle } = this.#tab.game;
    return puzzle.grid.length === 9 && Object.keys(without(puzzle, ["grid", "symbols"])).length === 0;
  }

  /**
   * Each cell that the steps speak of shows its candidates, with those that they have removed struck out.
   * @param {Job} job
   * @param {Step[]} steps
   * @param {boolean} isExplained
   */
  async showStep(job, steps, isExplained) {
    const { game, board } = this.#tab;
    const [{ puzzle }, step, earlier] = [game, steps[steps.length - 1], steps.slice(0, -1)];
    const played = playedGrid(game);
    if (isExplained) {
      const shown = new Set([...cellsIn(step), ...earlier.flatMap(({ remove }) => remove)].map(spotOf));
      const candidates = mapCells(this.#seen, (values, position) =>
        shown.has(spotOf(position)) ? values : notesAt(game, position),
      );
      this.#tab.overlay(await sceneOf(job, puzzle, played, candidates));
    }
    const constraints = step.constraints.flatMap((index) => cellsOf(puzzle.constraints?.[index] ?? { type: "" }, played.length));
    board.shade([...step.units.flatMap((unit) => cellsOfUnit(game, unit)), ...constraints], "unit");
    board.shade([...step.because, ...step.chains.flat()], "reason");
    if (!isExplained) return;

    const mark = (/** @type {Schemas["SudokuCellValue"]} */ { row, col, value }) => ({
      row,
      col,
      symbol: symbolOf(puzzle, value),
    });
    for (const chain of step.chains) {
      chain.slice(1).forEach((node, index) => board.link(mark(chain[index]), mark(node), node.on ? "" : "weak"));
    }
    for (const { row, col, values } of step.because.filter((cell) => cell.values.length <= MOST_RINGED)) {
      for (const value of values) board.badge(mark({ row, col, value }), "reason");
    }
    for (const node of step.chains.flat()) board.badge(mark(node), node.on ? "on" : "off");
    for (const removed of earlier.flatMap(({ remove }) => remove)) board.badge(mark(removed), "gone");
    for (const removed of step.remove) board.badge(mark(removed), "out");
    for (const placed of step.place) {
      board.outline(placed, placed, "target", 3);
      board.badge(mark(placed), "on");
    }
  }

  /**
   * Steps that only remove candidates write notes. On the way to a filled cell they only thin out those that are there.
   * @param {Step[]} steps
   */
  applied(steps) {
    /** @type {import("./notes.js").SudokuGame} */
    let game = this.#tab.game;
    const [removed, placed] = [steps.flatMap(({ remove }) => remove), steps.flatMap(({ place }) => place)];
    const unnoted = placed.length > 0 ? [] : removed.filter((position) => notesAt(game, position).length === 0);
    for (const { row, col } of unnoted) game = withNotes(game, { row, col }, this.#seen[row][col]);
    for (const candidate of removed) game = withoutNote(game, candidate, candidate.value);
    for (const candidate of placed) game = withEntry(game, candidate, candidate.value);
    return game;
  }

  /** @param {Position[]} mistakes Wrong entries, and blanks whose notes lack their value. The entries come first. */
  showMistakes(mistakes) {
    const tab = this.#tab;
    const { game, board, verdict } = tab;
    const entries = mistakes.filter((position) => game.entries[spotOf(position)]);
    if (entries.length > 0) {
      board.blame(entries);
      sayMistakes(tab, entries.length, { entries: without(game.entries, entries.map(spotOf)) });
      return;
    }
    board.shade(mistakes, "reason");
    for (const position of mistakes) board.outline(position, position, "target", 3);
    const spots = mistakes.map(spotOf);
    const where = spots.length > 6 ? `${spots.length} marked cells` : listed(spots);
    const complete = button("Complete them", () => tab.change(withPlainNotes(game, this.#plain, mistakes)), "primary");
    const clear = button("Clear them", () => tab.change({ notes: without(game.notes, spots) }));
    verdict.say(
      "hint",
      "Unfinished notes",
      `No entry is wrong, but the notes in ${where} lack the right value. A hint builds on your notes.`,
      complete,
      clear,
    );
  }
}
