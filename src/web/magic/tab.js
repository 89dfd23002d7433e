/**
 * The magic-squares tab. The mode `find` looks for squares inside a grid, `play` judges one square while
 * the user fills its blanks, and `solve` has the service fill them.
 */

/** @import { Schemas } from "#api" */
/** @import { Key } from "../cursor.js" */
/** @import { Tab } from "../tab.js" */

import { Cursor, tileKeys } from "../cursor.js";
import { find, without } from "../dom.js";
import { gridAsTyped } from "../json.js";
import { notationOf, typed, valueOf } from "../notation.js";
import { Solutions } from "../solutions.js";
import { MagicBoard, spotOf } from "./board.js";
import { presentFinds } from "./finding.js";
import { presentJudgement } from "./judging.js";
import { makeMagicSquares } from "./making.js";

/** A longer text is not drawn. This one holds at most 10,000 cells, and a square of order 100. */
const MOST_CHARACTERS_DRAWN = 20_000;

/** Lines come first among the violations, and this is enough for all those of order 100. */
const MOST_VIOLATIONS = 400;

export class MagicTab {
  #board;
  #cursor;
  /** @type {Solutions<Schemas["MagicSolutions"]>} */
  #solutions;

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    this.#board = new MagicBoard(find(tab.panel, ".board", HTMLElement));
    this.#cursor = new Cursor(tab.panel, (spot, key, isFirst) => this.#type(spot, key, isFirst));
    this.#solutions = new Solutions(tab, ({ grid, sum }) => {
      const notation = this.#notation;
      this.#board.show((row, col) => notation(grid[row][col] ?? ""));
      this.#board.showSums({ sum, violations: [] }, grid, tab.rules.diagonals !== "none");
    });
    tab.puzzle = {
      forget: () => {
        this.#solutions.forget();
        this.#showProgress();
      },
      answer: () => (tab.mode === "find" ? this.#find() : tab.mode === "play" ? this.#judge() : this.#solve()),
      make: (wish) => makeMagicSquares(tab, wish),
    };
  }

  get #notation() {
    const { text, options } = this.tab.game;
    return notationOf(text, options.tiles, options.sum, options.step);
  }

  get #grid() {
    return gridAsTyped(this.tab.game.text);
  }

  /** @returns {true | undefined} The option `echo`. */
  get #echo() {
    return this.tab.game.text.length <= MOST_CHARACTERS_DRAWN || undefined;
  }

  /** @param {Schemas["MagicEcho"] | undefined} echo */
  #draw(echo) {
    this.#board.draw(echo?.grid ?? [], this.#notation, this.tab.mode === "play" ? "button" : "span");
    this.#cursor.restore();
    this.tab.markDrawn();
    this.#showProgress();
  }

  #showProgress() {
    const { isDrawn, mode, game, rules } = this.tab;
    const isPlayed = isDrawn && mode === "play" && this.#board.grid.some((numbers) => numbers.includes(null));
    this.#board.show((row, col) => (isPlayed ? game.entries[spotOf(row, col)] : undefined));
    if (!isPlayed) this.#cursor.offer([]);
    else if (Array.isArray(rules.tiles)) this.#cursor.offer(tileKeys(rules.tiles.map(String), Object.values(game.entries)));
    else this.#cursor.offer([..."1234567890", ...(rules.numbers ? "-./" : "")].map((key) => ({ key })));
  }

  /**
   * @param {string} spot
   * @param {Key} key
   * @param {boolean} isFirst
   */
  #type(spot, { key, isWhole }, isFirst) {
    const { entries } = this.tab.game;
    const entry = isWhole ? key : typed(entries[spot] ?? "", key, isFirst);
    if (this.tab.isDrawn) this.tab.change({ entries: entry ? { ...entries, [spot]: entry } : without(entries, [spot]) }, { burst: this.#cursor.burst });
  }

  async #find() {
    // With no bound at all the service looks for order 3 alone, and the form promises every order from 3.
    const request = { grid: this.#grid, min_order: 3, ...this.tab.rules, echo: this.#echo };
    const reply = await this.tab.caller.post("/magic-squares/count", request);
    if (!reply) return;
    this.#draw(reply.echo);
    presentFinds(this.tab, this.#board, reply);
  }

  /** @returns {Promise<boolean>} Whether the board now shows the square. */
  async #drawSquare() {
    if (this.tab.isDrawn) return true;
    const reply = await this.tab.caller.post("/magic-squares/validate", { grid: this.#grid, limit: 0, echo: this.#echo });
    if (reply) this.#draw(reply.echo);
    return Boolean(reply);
  }

  async #judge() {
    if (!(await this.#drawSquare())) return;
    const { caller, rules, game } = this.tab;
    const filled = this.#board.grid.map((numbers, row) => numbers.map((given, col) => given ?? valueOf(game.entries[spotOf(row, col)])));
    const grid = Object.keys(game.entries).length > 0 && filled.length > 0 ? filled : this.#grid;
    const request = { grid, givens: this.#grid, ...rules, limit: MOST_VIOLATIONS };
    const reply = await caller.post("/magic-squares/validate", request);
    if (!reply) return;
    this.#board.showSums(reply, filled, rules.diagonals !== "none");
    presentJudgement(this.tab, this.#board, reply);
  }

  /**
   * @param {Schemas["MagicRules"]} change
   * @returns {string}
   */
  #described({ numbers, step, min, max, sum, diagonals }) {
    const written = (/** @type {Schemas["Number"]} */ number) => this.#board.written(number);
    if (numbers) return step ? `Allow any multiples of ${written(step)}` : "Allow any numbers";
    if (step) return `Allow multiples of ${written(step)}`;
    if (min !== undefined && min !== null) return `Allow values down to ${written(min)}`;
    if (max !== undefined && max !== null) return `Allow values up to ${written(max)}`;
    if (sum !== undefined && sum !== null) return `Make the sum ${written(sum)}`;
    if (diagonals) return diagonals === "none" ? "Leave out the diagonals" : "Count only the main diagonals";
    return "Ask for no further property";
  }

  async #solve() {
    const { caller, rules } = this.tab;
    const reply = (await this.#drawSquare()) && (await caller.post("/magic-squares/solutions", { grid: this.#grid, ...rules }));
    if (reply) this.#solutions.present(reply, (change) => this.#described(change));
  }
}
