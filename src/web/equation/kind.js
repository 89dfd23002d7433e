/** Equation grids. In the mode `solve` the service fills the blanks, and in `play` the user does. */

/** @import { Schemas } from "#api" */
/** @import { Scene } from "../board.js" */
/** @import { Key } from "../cursor.js" */
/** @import { Job } from "../job.js" */
/** @import { Board, EquationTab } from "./document.js" */

import { inWords, mapCells } from "../cells.js";
import { Coach } from "../coach.js";
import { pretty } from "../json.js";
import { language } from "../memory.js";
import { asText, printed, sizeOf } from "../notation.js";
import { only, without } from "../records.js";
import { SEARCH_OPTIONS, Solutions } from "../solutions.js";
import { DIGITS, awaitMoreDigits, judgeFinished, mayGrow, numberKeys, tileKeys, typeNumber } from "../typing.js";
import { many } from "../words.js";
import { OPERATORS, placesOf, playedRequest, readBoard, requestOf } from "./document.js";
import { blame, remedies } from "./faults.js";
import { EquationPupil } from "./hints.js";
import { MAKING } from "./making.js";

/** @type {(puzzle: Board) => number | undefined} The greatest value, if it is stated and all values are whole. */
const wholeMax = ({ max, max_denominator, overrides }) => (max_denominator || overrides ? undefined : max);

export class EquationKind {
  family = /** @type {const} */ ("/equation-grid");
  making = MAKING;
  read = readBoard;
  #tab;
  /** @type {Solutions<Schemas["EquationSolutions"]>} */
  #solutions;
  /** @type {number | null | undefined} The greatest value that the latest search allowed, stated or not. */
  #searchedTo;

  /** @param {EquationTab} tab */
  constructor(tab) {
    this.#tab = tab;
    new Coach(tab, new EquationPupil(tab));
    this.#solutions = new Solutions(tab, async (job, { values }) =>
      tab.show(await this.#sceneOf(job, Object.fromEntries(values.map(String).entries()))),
    );
  }

  prepare() {
    this.#solutions.forget();
    this.#searchedTo = undefined;
  }

  /** @param {Board} puzzle */
  textOf({ grid }) {
    // In plain text, 3/4 is a division.
    const hasFractions = grid.flat().some((cell) => /\d\/\d/.test(String(cell)));
    return hasFractions ? pretty(grid) : asText(mapCells(grid, (cell) => String(cell ?? ".")));
  }

  printed() {
    return requestOf(this.#tab.game.puzzle);
  }

  keys() {
    const {
      mode,
      game: { puzzle, reading, entries },
    } = this.#tab;
    if (mode !== "play" || reading.positions.length === 0) return [];
    const operators = reading.operators.length > 0 ? [..."+-*/"].map((key) => ({ key, isWhole: true })) : [];
    if (reading.operators.length === reading.positions.length) return [...operators, { key: "Delete" }];
    if (puzzle.tiles) return [...operators, ...tileKeys(puzzle.tiles, entries)];
    if (puzzle.digits) return [...operators, ...[...DIGITS, "Delete"].map((key) => ({ key }))];
    // With fewer keys, each is wider. A board that states no bounds may well need them all.
    const isNatural = wholeMax(puzzle) !== undefined && sizeOf(puzzle.min ?? 0) >= 0;
    return [...operators, ...numberKeys(isNatural ? DIGITS : undefined)];
  }

  /** @param {string} spot */
  entryAt(spot) {
    return printed(this.#tab.game.entries[spot] ?? "");
  }

  /**
   * @param {string} spot
   * @param {Key} key
   * @param {boolean} isFirst
   */
  type(spot, key, isFirst) {
    const tab = this.#tab;
    const { puzzle, reading, entries } = tab.game;
    if (reading.operators.includes(Number(spot))) {
      const operator = OPERATORS[key.key];
      if (operator) tab.change({ entries: { ...entries, [spot]: operator } });
      else if (["Backspace", "Delete", " "].includes(key.key)) tab.change({ entries: without(entries, [spot]) });
    } else if (!(key.isWhole && OPERATORS[key.key])) {
      const max = wholeMax(puzzle);
      typeNumber(
        tab,
        spot,
        key,
        isFirst || Boolean(puzzle.digits),
        (entry) => !puzzle.digits && mayGrow(entry, { tiles: puzzle.tiles, max }),
      );
    }
  }

  /**
   * @param {Job} job
   * @param {Record<string, string>} entries
   * @returns {Promise<Scene>}
   */
  async #sceneOf(job, entries) {
    const { game, mode } = this.#tab;
    const request = playedRequest(game, entries);
    const picture = await job.draw(this.family, { ...request, max: this.#searchedTo ?? request.max, lang: language() });
    const spots = placesOf(game).map(({ blank, ...place }) => {
      const entry = printed(game.entries[blank] ?? "");
      const label = `${game.reading.positions[blank].name ?? inWords(place)}${entry && `: ${entry}`}`;
      return { ...place, name: String(blank), label, drawn: request.values[blank] === null ? "" : entry };
    });
    return mode === "play" ? { picture, spots, isCropped: true } : { picture, spots: [] };
  }

  /** @param {Job} job */
  view(job) {
    return this.#tab.mode === "play" ? this.#judge(job) : this.#solve(job);
  }

  /** @param {Job} job */
  async #judge(job) {
    const tab = this.#tab;
    const { entries, judgement, isHeldBack } = await judgeFinished(tab, (own) =>
      job.post("/equation-grid/validate", playedRequest(tab.game, own)),
    );
    const { status, violations, blanks } = judgement;
    tab.show(await this.#sceneOf(job, entries));
    if (isHeldBack) awaitMoreDigits(tab);
    else if (status === "broken") blame(tab, entries, violations);
    else if (status === "solved") tab.verdict.say("good", "Solved", "Every equation is true.");
    else tab.verdict.say("open", "No false equation so far", `${many(blanks, "blank")} to go.`);
  }

  /** @param {Job} job The board is drawn first, since the search may take a while. */
  async #solve(job) {
    const tab = this.#tab;
    const { puzzle } = tab.game;
    tab.show(await this.#sceneOf(job, {}));
    const search = await job.post("/equation-grid/solutions", { ...requestOf(puzzle), ...only(puzzle, SEARCH_OPTIONS) });
    this.#searchedTo = search.rules.max;
    if (search.solutions.length === 0) tab.show(await this.#sceneOf(job, {}));
    await this.#solutions.present(job, search, remedies(tab, search.suggestions));
  }
}
