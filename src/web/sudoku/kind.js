/** Sudokus. In the mode `play` a key makes an entry or a note, and in `edit` the setter has the board. */

/** @import { Key } from "../cursor.js" */
/** @import { Job } from "../job.js" */
/** @import { SudokuTab } from "./document.js" */

import { positionOf } from "../cells.js";
import { Coach } from "../coach.js";
import { onClick } from "../dom.js";
import { without } from "../records.js";
import { many } from "../words.js";
import { diagnose } from "./diagnosis.js";
import { playedGrid, readSudoku, requestOf, rulesOf, symbolOf, symbolsOf } from "./document.js";
import { sayFaults } from "./faults.js";
import { SudokuPupil } from "./hints.js";
import { makingFor, openEmpty } from "./making.js";
import { candidatesOf, notesAt, plainNotes, withEntry, withNotes, withPlainNotes } from "./notes.js";
import { sceneOf } from "./picture.js";
import { offerSearches } from "./searching.js";
import { Setter } from "./setter.js";

const ERASERS = ["Backspace", "Delete", " ", ".", "0"];

export class SudokuKind {
  family = /** @type {const} */ ("/sudoku");
  read = readSudoku;
  unechoed = ["symbols"];
  #tab;
  #setter;
  #notes;

  /** @param {SudokuTab} tab */
  constructor(tab) {
    const { panel } = tab;
    this.#tab = tab;
    this.making = makingFor(tab);
    this.#setter = new Setter(tab);
    new Coach(tab, new SudokuPupil(tab));
    this.#notes = onClick(panel, ".notes", () => (this.#notes.ariaPressed = String(this.#notes.ariaPressed !== "true")));
    onClick(panel, ".fill", () =>
      tab.act(async (job) =>
        tab.change(withPlainNotes(tab.game, await plainNotes(job.post.bind(job), tab.game)), { isQuiet: true }),
      ),
    );
    onClick(panel, ".empty", () => tab.start((job) => openEmpty(tab, job)));
    offerSearches(tab);
  }

  /** The game, less the player's part while the setter has it. */
  get #shown() {
    const { game, mode } = this.#tab;
    return mode === "play" ? game : { ...game, entries: {}, notes: {} };
  }

  prepare() {
    this.#setter.prepare();
  }

  keys() {
    return [...symbolsOf(this.#tab.game.puzzle), "Delete"].map((key) => ({ key }));
  }

  printed() {
    return requestOf(this.#tab.game.puzzle);
  }

  /** @param {string} spot */
  entryAt(spot) {
    const { puzzle, entries } = this.#shown;
    return entries[spot] ? symbolOf(puzzle, entries[spot]) : "";
  }

  /** @param {Job} job */
  async view(job) {
    const [tab, game] = [this.#tab, this.#shown];
    const [{ puzzle }, grid] = [game, playedGrid(game)];
    const drawing = sceneOf(job, puzzle, grid, candidatesOf(game));
    if (tab.mode === "edit") {
      const scene = await drawing;
      tab.show({ ...scene, decorate: () => this.#setter.decorate() });
      const mark = await diagnose(tab, job);
      const decorate = () => {
        mark();
        this.#setter.decorate();
      };
      return tab.show({ ...scene, decorate });
    }
    const [scene, { status, violations, blanks }] = await Promise.all([
      drawing,
      job.post("/sudoku/validate", { grid, ...rulesOf(puzzle) }),
    ]);
    tab.show({ ...scene, decorate: () => tab.board.blame(violations.flatMap(({ cells }) => cells)) });
    if (status === "broken") return sayFaults(tab, "Broken", grid, violations);
    if (status === "solved") return tab.verdict.say("good", "Solved", "Every rule holds.");
    return tab.verdict.say("open", "No clash so far", `${many(blanks, "blank")} to go.`);
  }

  /**
   * @param {string} spot
   * @param {boolean} isClick
   */
  choose(spot, isClick) {
    if (this.#tab.mode === "edit") this.#setter.visit(spot, isClick);
  }

  /**
   * @param {string} spot
   * @param {Key} key
   */
  type(spot, { key }) {
    const tab = this.#tab;
    const [{ game }, position] = [tab, positionOf(spot)];
    const value = symbolsOf(game.puzzle).findIndex((symbol) => symbol.toUpperCase() === key.toUpperCase()) + 1;
    const entries = without(game.entries, [spot]);
    if (this.#setter.isChoosing) return this.#setter.type(spot, key);
    if (!value && !ERASERS.includes(key)) return undefined;
    if (tab.mode === "edit") return this.#setter.setGiven(spot, value);
    if (game.puzzle.grid[position.row]?.[position.col] !== 0) return undefined;
    if (!value) return tab.change(game.entries[spot] ? { entries } : withNotes(game, position, []));
    if (this.#notes.ariaPressed !== "true") return tab.change(withEntry(game, position, value));
    const noted = notesAt(game, position);
    return tab.change(
      withNotes({ ...game, entries }, position, noted.includes(value) ? noted.filter((own) => own !== value) : [...noted, value]),
    );
  }
}
