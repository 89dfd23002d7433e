/**
 * Magic squares. The mode `find` looks for squares inside a grid, `play` judges one square while the user fills its
 * blanks, and `solve` has the service fill them.
 */

/** @import { Schemas } from "#api" */
/** @import { Scene } from "../board.js" */
/** @import { Key } from "../cursor.js" */
/** @import { Job } from "../job.js" */
/** @import { MagicTab, Numbers, Rows } from "./document.js" */
/** @import { Sums } from "./judging.js" */

import { inWords, mapCells, positionsIn, spotOf } from "../cells.js";
import { Coach } from "../coach.js";
import { language } from "../memory.js";
import { asText, printed, rewritten } from "../notation.js";
import { only, without } from "../records.js";
import { SEARCH_OPTIONS, Solutions } from "../solutions.js";
import { DIGITS, awaitMoreDigits, judgeFinished, mayGrow, numberKeys, tileKeys, typeNumber } from "../typing.js";
import { FURTHER_RULES, notationFor, playedRequest, readNumbers, requestOf, rowsOf } from "./document.js";
import { findSquares } from "./finding.js";
import { MagicPupil } from "./hints.js";
import { presentJudgement, remedies, showSums } from "./judging.js";
import { MAKING } from "./making.js";
import { tableOf } from "./table.js";

/** Lines come first among the violations, and this is enough for all those of order 100. */
const MOST_VIOLATIONS = 400;

export class MagicKind {
  family = /** @type {const} */ ("/magic-squares");
  making = MAKING;
  read = readNumbers;
  #tab;
  /** @type {Solutions<Schemas["MagicSolutions"]>} */
  #solutions;

  /** @param {MagicTab} tab */
  constructor(tab) {
    this.#tab = tab;
    new Coach(tab, new MagicPupil(tab));
    this.#solutions = new Solutions(tab, async (job, { grid, sum }) => {
      const notation = notationFor(tab.game.puzzle);
      tab.show(
        await this.#sceneOf(
          job,
          mapCells(grid, (cell) => rewritten(cell, notation)),
          { sum, violations: [] },
        ),
      );
    });
  }

  modes() {
    return this.#tab.game.reading.modes;
  }

  prepare() {
    this.#solutions.forget();
  }

  /** @param {Numbers} puzzle */
  textOf({ grid }) {
    return typeof grid === "string" ? grid : asText(mapCells(grid, (cell) => String(cell ?? "?")));
  }

  printed() {
    return requestOf(this.#tab.game.puzzle);
  }

  keys() {
    const {
      mode,
      game: { puzzle, entries },
    } = this.#tab;
    if (mode !== "play" || !rowsOf(puzzle).flat().includes(null)) return [];
    return puzzle.tiles ? tileKeys(puzzle.tiles, entries) : numberKeys(puzzle.numbers ? undefined : DIGITS);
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
    const { grid, tiles, numbers } = this.#tab.game.puzzle;
    typeNumber(this.#tab, spot, key, isFirst, (entry) => mayGrow(entry, { tiles, max: numbers ? undefined : grid.length ** 2 }));
  }

  /**
   * @param {Job} job
   * @param {Rows} grid
   * @param {Sums} [sums]
   * @returns {Promise<Scene>}
   */
  async #sceneOf(job, grid, sums) {
    const tab = this.#tab;
    const { puzzle, entries } = tab.game;
    const rows = rowsOf(puzzle);
    if (rows.length === 0) return { picture: tableOf([]), spots: [] };
    // A solution may have filled a cell whose 0 or −1 only marked a blank.
    const givens = mapCells(rows, (given, { row, col }) =>
      tab.mode === "solve" && Number(given) <= 0 && String(given) !== String(grid[row][col]) ? null : given,
    );
    const notation = notationFor(puzzle)("1/2") === "0.5" ? "decimals" : undefined;
    const picture = await job.draw(this.family, {
      ...requestOf(puzzle),
      grid,
      givens: givens.flat().includes(null) ? givens : undefined,
      notation,
      labels: true,
      lang: language(),
    });
    const blanks = tab.mode === "play" ? positionsIn(rows).filter(({ row, col }) => rows[row][col] === null) : [];
    const spots = blanks.map((position) => {
      const entry = printed(entries[spotOf(position)] ?? "");
      return {
        ...position,
        name: spotOf(position),
        label: inWords(position) + (entry && `: ${entry}`),
        drawn: grid[position.row][position.col] === null ? "" : entry,
      };
    });
    return { picture, spots, isCropped: true, decorate: () => sums && showSums(tab, grid, sums) };
  }

  /** @param {Job} job */
  view(job) {
    const { mode } = this.#tab;
    return mode === "find" ? findSquares(this.#tab, job) : mode === "play" ? this.#judge(job) : this.#solve(job);
  }

  /** @param {Job} job */
  async #judge(job) {
    const tab = this.#tab;
    const { puzzle } = tab.game;
    const judge = (/** @type {Record<string, string>} */ own) =>
      job.post("/magic-squares/validate", { ...without(playedRequest(puzzle, own), FURTHER_RULES), limit: MOST_VIOLATIONS });
    const { entries, judgement, isHeldBack } = await judgeFinished(tab, judge);
    const request = playedRequest(puzzle, entries);
    tab.show(await this.#sceneOf(job, request.grid, judgement));
    if (isHeldBack) return awaitMoreDigits(tab);
    // Only a search knows the bounds and the properties.
    const isInDoubt = judgement.status === "solved" && FURTHER_RULES.some((name) => name in puzzle);
    if (isInDoubt && (await job.ask("/magic-squares/hint", request)).status !== "solved") {
      return tab.verdict.say(
        "bad",
        "Broken",
        "Every line has the same sum, but a bound, the step or the property in the rules is not met.",
      );
    }
    return presentJudgement(tab, judgement);
  }

  /** @param {Job} job The board is drawn first, since the search may take a while. */
  async #solve(job) {
    const tab = this.#tab;
    const { puzzle } = tab.game;
    tab.show(await this.#sceneOf(job, rowsOf(puzzle)));
    const search = await job.post("/magic-squares/solutions", { ...requestOf(puzzle), ...only(puzzle, SEARCH_OPTIONS) });
    await this.#solutions.present(job, search, remedies(tab, search.suggestions));
  }
}
