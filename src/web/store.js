/**
 * All the state of the playground: a game for each tab, and the ways back and forth.
 *
 * The address holds the game in view, so that a link shares it, and the history entry holds the other tabs'
 * games too. A new puzzle makes a new entry, which Back returns from. A move rewrites the current one, and
 * Undo takes it back. Back takes back no move, so a game that was played on since an entry was left stays as it is.
 */

import { decoded, encoded, gameOf } from "./address.js";

/** @typedef {Record<string, string | boolean>} Settings What a form's controls show, by their names. */

/**
 * @template [Puzzle=any]
 * @template [Reading=any]
 * @typedef {object} Game
 * @property {string} title
 * @property {Puzzle} puzzle The document: the grid and all its rules, named as in a request.
 * @property {Reading} [reading] What else the service's echo said. Until it is there, `puzzle` may hold anything.
 * @property {string} mode
 * @property {Record<string, string>} entries What the player has typed, by spot.
 * @property {Record<string, string>} notes Pencil marks by spot, as values with spaces between them.
 * @property {string[]} ignored The parts of a link that were left out.
 * @property {{options: Settings, worksheet: Settings}} [forms] From an address of the first release.
 */

/**
 * @typedef {object} Edit
 * @property {string} [burst] Changes in a row that have the same name here are undone together.
 * @property {boolean} [isNew] It brings another puzzle.
 * @property {boolean} [isReading] The game is the same, and has only been read.
 * @property {boolean} [isQuiet] The request that is shown stays.
 */

/**
 * @typedef {object} Stamp
 * @property {number} opening The same from the opening of a puzzle through all its moves.
 * @property {number} time When it was opened, or last changed.
 */

const MOST_UNDOS = 500;

/** @type {() => Stamp} */
const newStamp = () => ({ opening: Math.random(), time: Date.now() });

export class Store {
  /** The name of the tab in view. */
  tab = "";
  /** What the reader should know about the address. */
  notice = "";
  #games;
  /** @type {Record<string, Stamp>} */
  #stamps;
  /** @type {Record<string, {past: Game[], future: Game[]}>} */
  #trails = {};
  /** @type {string | undefined} */
  #burst;
  #isDamaged = false;
  #onChange;

  /**
   * @param {Record<string, Game>} games What each tab starts with.
   * @param {(edit: Edit) => void} onChange
   */
  constructor(games, onChange) {
    this.#games = games;
    this.#stamps = Object.fromEntries(Object.keys(games).map((name) => [name, newStamp()]));
    this.#onChange = onChange;
  }

  /** Takes up the game in the address, now and whenever the address changes. */
  follow() {
    addEventListener("popstate", () => this.#restore());
    this.#restore();
  }

  #restore() {
    const names = Object.keys(this.#games);
    const [name, code] = location.hash.slice(1).split("/");
    this.tab = names.includes(name) ? name : names[0];
    const linked = code ? decoded(code) : undefined;
    const { games = {}, stamps = {} } = history.state ?? {};
    for (const own of names) {
      const [kept, current] = [stamps[own], this.#stamps[own]];
      const game = (own === this.tab && linked) || (games[own] && gameOf(games[own]));
      const isPlayedOn = kept?.opening === current.opening && kept.time <= current.time;
      if (game && !isPlayedOn) this.#replace(own, game, kept);
    }
    [this.#burst, this.#isDamaged] = [undefined, Boolean(code) && !linked];
    this.#publish("replaceState", { isNew: true });
  }

  /**
   * @param {string} tab
   * @param {Game} game
   * @param {Stamp} stamp
   */
  #replace(tab, game, stamp = newStamp()) {
    [this.#games[tab], this.#stamps[tab]] = [game, stamp];
    delete this.#trails[tab];
  }

  /** @returns {Game} The one in view. */
  get game() {
    return this.#games[this.tab];
  }

  get #trail() {
    return (this.#trails[this.tab] ??= { past: [], future: [] });
  }

  get canUndo() {
    return this.#trail.past.length > 0;
  }

  get canRedo() {
    return this.#trail.future.length > 0;
  }

  /** @param {string} tab */
  view(tab) {
    [this.tab, this.#burst, this.#isDamaged] = [tab, undefined, false];
    this.#publish("replaceState", {});
  }

  /**
   * @param {Game} game Another puzzle.
   * @param {Edit} edit
   */
  open(game, edit = {}) {
    this.#replace(this.tab, game);
    [this.#burst, this.#isDamaged] = [edit.burst, false];
    this.#publish("pushState", { ...edit, isNew: true });
  }

  /** @param {Game} game The one in view, as the service has read it. */
  settle(game) {
    this.#games[this.tab] = game;
    this.#publish("replaceState", { isReading: true });
  }

  /**
   * @param {Partial<Game>} parts
   * @param {Edit} edit
   */
  change(parts, edit = {}) {
    const [game, trail] = [{ ...this.game, ...parts }, this.#trail];
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    if (edit.burst === undefined || edit.burst !== this.#burst) trail.past = [...trail.past, this.game].slice(-MOST_UNDOS);
    trail.future = [];
    this.#moveTo(game, edit);
  }

  undo() {
    this.#travel(this.#trail.past, this.#trail.future);
  }

  redo() {
    this.#travel(this.#trail.future, this.#trail.past);
  }

  /**
   * @param {Game[]} ahead
   * @param {Game[]} behind
   */
  #travel(ahead, behind) {
    const game = ahead.pop();
    if (!game) return;
    behind.push(this.game);
    this.#moveTo(game, {});
  }

  /**
   * @param {Game} game
   * @param {Edit} edit
   */
  #moveTo(game, edit) {
    [this.#games[this.tab], this.#burst] = [game, edit.burst];
    this.#stamps[this.tab].time = Date.now();
    this.#publish("replaceState", edit);
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {Edit} edit
   */
  #publish(method, edit) {
    const code = encoded(this.game);
    this.notice = code ? "" : "This grid is too large for a link, so the address does not hold it.";
    if (this.#isDamaged) this.notice = "This link is cut short or damaged, so its puzzle could not be opened.";
    try {
      history[method]({ games: this.#games, stamps: this.#stamps }, "", code ? `#${this.tab}/${code}` : `#${this.tab}`);
    } catch {
      // Browsers limit how large an entry may be, and how often it may change.
      this.notice = "The browser has refused to keep the last change in the address.";
    }
    this.#onChange(edit);
  }
}
