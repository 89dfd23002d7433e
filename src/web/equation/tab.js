/** The equation-grid tab. In the mode `solve` the service fills the blanks, and in `play` the user does. */

/** @import { Schemas } from "#api" */
/** @import { Key } from "../cursor.js" */
/** @import { Tab } from "../tab.js" */

import { Coach } from "../coach.js";
import { Cursor, tileKeys } from "../cursor.js";
import { find, many, without } from "../dom.js";
import { gridAsTyped } from "../json.js";
import { notationOf, printed, typed, valueOf } from "../notation.js";
import { Solutions } from "../solutions.js";
import { EquationBoard } from "./board.js";
import { makeEquationGrids } from "./making.js";

/** @type {Record<string, string | undefined>} The operator that each key stands for. */
const OPERATORS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

const SEARCH_OPTIONS = ["limit", "count_all", "timeout_ms"];

/** @type {Record<string, ((value: unknown) => string) | undefined>} */
const CHANGES = {
  evaluation: (order) => (order === "precedence" ? "Work out × and ÷ first" : "Work from left to right"),
  distinct: () => "Allow repeats",
  fractional_steps: () => "Allow fractional steps",
  negative_steps: () => "Allow steps below zero",
  operators: () => "Allow all four operators",
  min: (min) => `Allow values down to ${min}`,
  max: (max) => `Allow values up to ${max}`,
  max_denominator: (most) => `Allow denominators up to ${most}`,
};

/**
 * @param {Schemas["EquationRules"]} change
 * @returns {string}
 */
function describedChange(change) {
  return Object.entries(change).map(([name, value]) => CHANGES[name]?.(value))[0] ?? "Change the rules";
}

export class EquationTab {
  #board;
  #cursor;
  /** @type {Solutions<Schemas["EquationSolutions"]>} */
  #solutions;

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    this.#board = new EquationBoard(find(tab.panel, ".board", HTMLElement));
    this.#cursor = new Cursor(tab.panel, (spot, key, isFirst) => this.#type(spot, key, isFirst), () => this.#offerKeys());
    this.#solutions = new Solutions(tab, ({ values }) => this.#board.show(values.map(this.#notation)));
    tab.puzzle = {
      forget: () => {
        this.#solutions.forget();
        this.#showProgress();
      },
      answer: () => (tab.mode === "play" ? this.#judge() : this.#solve()),
      make: (wish) => makeEquationGrids(tab, wish),
    };
    this.#startCoach();
  }

  #startCoach() {
    const { tab } = this;
    const board = this.#board;
    /** @type {Coach<Schemas["EquationHint"]>} */
    this.coach = new Coach(tab, {
      askHint: async () =>
        (await this.#draw()) ? tab.caller.post("/equation-grid/hint", { ...this.#puzzle(), values: this.#values() }) : undefined,
      askGrade: async () => ((await this.#draw()) ? tab.caller.post("/equation-grid/grade", this.#puzzle()) : undefined),
      showStep: ({ because, place, remove }, isExplained) => {
        this.#showProgress();
        board.shade([...because, ...place], "reason");
        if (isExplained) for (const blank of board.blanksAt([...place, ...remove])) blank.classList.add("target");
      },
      apply: (steps) => {
        const placed = steps.flatMap(({ place }) => place).map((own) => [board.blankAt(own), this.#notation(own.value)]);
        tab.change({ entries: { ...tab.game.entries, ...Object.fromEntries(placed) } });
      },
      showMistakes: (mistakes) => board.blanksAt(mistakes).forEach((blank) => (blank.ariaInvalid = "true")),
      erase: (mistakes) => tab.change({ entries: without(tab.game.entries, mistakes.map((own) => String(board.blankAt(own)))) }),
    });
  }

  get #notation() {
    return notationOf(this.tab.game.text);
  }

  /** @returns {Record<string, unknown>} */
  #puzzle() {
    return { grid: gridAsTyped(this.tab.game.text), ...without(this.tab.rules, SEARCH_OPTIONS) };
  }

  /** @returns {(number | string | null)[]} */
  #values() {
    const { positions, operator_blanks } = this.#board.echo;
    const { entries } = this.tab.game;
    return positions.map((_, index) => (operator_blanks.includes(index) ? (OPERATORS[entries[index]] ?? null) : valueOf(entries[index])));
  }

  #showProgress() {
    const { isDrawn, mode, game } = this.tab;
    this.#board.show(isDrawn && mode === "play" ? this.#board.echo.positions.map((_, index) => game.entries[index]) : []);
    this.#offerKeys();
  }

  /** The pad has what the chosen blank takes. */
  #offerKeys() {
    const { rules, mode, game } = this.tab;
    const { positions, operator_blanks } = this.#board.echo;
    const tiles = Array.isArray(rules.tiles) && rules.tiles.map(String);
    const signs = [Number(rules.min) < 0 && "-", (rules.max_denominator || rules.overrides) && "/"].filter((sign) => typeof sign === "string");
    if (mode !== "play" || positions.length === 0) this.#cursor.offer([]);
    else if (operator_blanks.includes(Number(this.#cursor.spot ?? 0))) this.#cursor.offer([..."+-*/"].map((key) => ({ key, isWhole: true })));
    else if (tiles) this.#cursor.offer(tileKeys(tiles, Object.values(game.entries)));
    else this.#cursor.offer([..."1234567890", ...signs].map((key) => ({ key })));
  }

  /** @returns {Promise<boolean>} Whether the board now shows the game, and nothing else. */
  async #draw() {
    const { tab } = this;
    if (!tab.isDrawn) {
      const { grid, digits, letters } = this.#puzzle();
      const echo = (await tab.caller.post("/equation-grid/validate", { grid, digits, letters, echo: true }))?.echo;
      if (!echo) return false;
      this.#board.draw(echo, this.#notation, tab.mode === "play" ? "button" : "span");
      this.#cursor.restore();
      tab.markDrawn();
    }
    this.#showProgress();
    return true;
  }

  /**
   * @param {string} spot
   * @param {Key} key
   * @param {boolean} isFirst
   */
  #type(spot, { key, isWhole }, isFirst) {
    const { tab } = this;
    if (!tab.isDrawn) return;
    const before = tab.game.entries[spot] ?? "";
    const isDigit = tab.rules.digits === true;
    let entry = isWhole ? key : typed(before, key, isFirst || isDigit);
    if (this.#board.echo.operator_blanks.includes(Number(spot))) entry = OPERATORS[key] ?? (entry === "" ? "" : before);
    const others = without(tab.game.entries, [spot]);
    tab.change({ entries: entry ? { ...tab.game.entries, [spot]: entry } : others }, { burst: this.#cursor.burst });
  }

  /**
   * @param {Schemas["EquationViolation"]} violation
   * @returns {string}
   */
  #described({ rule, left, right, value, cells }) {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const line = first.row === last.row ? `row ${first.row + 1}` : `column ${first.col + 1}`;
    const written = (/** @type {Schemas["Number"] | undefined} */ number) => printed(this.#notation(number ?? ""));
    const sides = left === null || right === null ? `${line} divides by zero` : `${line} has ${written(left)} on one side and ${written(right)} on the other`;
    const faults = {
      equation: sides,
      step: `${line} has a step that the rules forbid`,
      range: `${written(value)} is not among the values allowed`,
      distinct: `${written(value)} is used twice`,
      tiles: `no tile is left for ${written(value)}`,
      operator: `${written(value)} is not among the operators allowed`,
      "leading-zero": "a number starts with 0",
    };
    return Reflect.get(faults, rule) ?? `${line} breaks a rule`;
  }

  async #judge() {
    const { caller, verdict } = this.tab;
    if (!(await this.#draw())) return;
    const { grid, digits, letters, evaluation, fractional_steps, negative_steps, tiles } = this.#puzzle();
    // Judging checks only the bounds that it is sent, and takes no rule about blanks if there are none.
    const bounds = tiles ? {} : { min: 0, max: digits ? 9 : undefined, max_denominator: 1 };
    const values = this.#values();
    const request = values.length > 0 ? { ...bounds, ...this.#puzzle(), values } : { grid, digits, letters, evaluation, fractional_steps, negative_steps };
    const reply = await caller.post("/equation-grid/validate", request);
    if (!reply) return;
    this.#board.shade(reply.violations.flatMap(({ cells }) => cells), "wrong");
    if (reply.status === "broken") verdict.blame("Broken", reply.violations.map((violation) => this.#described(violation)));
    else if (reply.status === "solved") verdict.say("good", "Solved", "Every equation is true.");
    else verdict.say("open", "No false equation so far", `${many(reply.blanks, "blank")} to go.`);
  }

  async #solve() {
    const { caller, rules } = this.tab;
    // The board is drawn first, since the search may take a while.
    const reply = (await this.#draw()) && (await caller.post("/equation-grid/solutions", { ...this.#puzzle(), ...rules }));
    if (reply) this.#solutions.present(reply, describedChange);
  }
}
