/**
 * All the state of the playground: a game for each tab, and the way back.
 *
 * The address holds the game in view, as `#sudoku/` and then JSON in base64url, so that a link shares
 * it. The history entry holds the other tabs' games too. A new puzzle makes a new entry, and a move
 * rewrites the current one.
 */

/** @typedef {Record<string, string | boolean>} Settings What a form's controls show, where not their defaults. */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} text The puzzle, in any form that the service reads.
 * @property {Settings} options
 * @property {string[]} inherited The options that came with the puzzle, and leave with it.
 * @property {string} mode
 * @property {Record<string, string>} entries What the player has typed, by spot.
 * @property {Record<string, string>} marks Pencil marks by spot, as values with spaces between them.
 * @property {Settings} worksheet If it has any, the worksheet that they make is in view.
 */

/**
 * @typedef {object} Edit
 * @property {string} [burst] Changes in a row that have the same name here are undone together.
 * @property {boolean} [isTyping] More is likely to follow at once.
 */

/** Browsers and chat programs cut longer addresses. Such a game is kept in the history entry alone. */
const MOST_ADDRESS_CHARACTERS = 60_000;

const MOST_UNDOS = 500;

/**
 * A whole game from some of its parts. A link may hold anything, so a part of the wrong kind is dropped.
 * @param {Partial<Record<keyof Game, unknown>>} parts
 * @returns {Game}
 */
export function gameOf(parts) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  const record = (/** @type {unknown} */ value, /** @type {string[]} */ ...kinds) =>
    Object.fromEntries(Object.entries(value ?? {}).filter(([, entry]) => kinds.includes(typeof entry)));
  return {
    title: text(parts.title),
    text: text(parts.text),
    options: record(parts.options, "string", "boolean"),
    inherited: Array.isArray(parts.inherited) ? parts.inherited.map(text) : [],
    mode: text(parts.mode),
    entries: record(parts.entries, "string"),
    marks: record(parts.marks, "string"),
    worksheet: record(parts.worksheet, "string", "boolean"),
  };
}

/**
 * @param {Game} game
 * @returns {string}
 */
function encoded(game) {
  const parts = Object.entries(game).filter(([, part]) => part.length ?? Object.keys(part).length);
  const json = JSON.stringify(Object.fromEntries(parts));
  if (json.length > MOST_ADDRESS_CHARACTERS) return "";
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} code
 * @returns {Game | undefined}
 */
function decoded(code) {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return gameOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

export class Store {
  /** The name of the tab in view. */
  tab = "";
  /** What the reader should know about the address. */
  notice = "";
  #games;
  /** @type {Record<string, Game[]>} */
  #past = {};
  /** @type {string | undefined} */
  #burst;
  #onChange;

  /**
   * @param {Record<string, Game>} games What each tab starts with.
   * @param {(edit: Edit) => void} onChange
   */
  constructor(games, onChange) {
    this.#games = games;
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
    for (const own of names) {
      const kept = (own === name && linked) || history.state?.[own];
      if (kept) this.#games[own] = gameOf(kept);
    }
    [this.#past, this.#burst] = [{}, undefined];
    this.notice = code && !linked ? "This link is cut short or damaged, so its puzzle could not be opened." : "";
    this.#onChange({});
  }

  /** @returns {Game} The one in view. */
  get game() {
    return this.#games[this.tab];
  }

  get canUndo() {
    return Boolean(this.#past[this.tab]?.length);
  }

  /** @param {string} tab */
  view(tab) {
    [this.tab, this.#burst] = [tab, undefined];
    this.#publish("replaceState", {});
  }

  /** @param {Game} game Another puzzle, from which Back returns to this one. */
  open(game) {
    this.#replace(game, undefined);
    this.#publish("pushState", {});
  }

  /**
   * @param {Partial<Game>} parts
   * @param {Edit} edit
   */
  change(parts, edit = {}) {
    const game = { ...this.game, ...parts };
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    this.#replace(game, edit.burst);
    this.#publish("replaceState", edit);
  }

  undo() {
    const game = this.#past[this.tab]?.pop();
    if (!game) return;
    [this.#games[this.tab], this.#burst] = [game, undefined];
    this.#publish("replaceState", {});
  }

  /**
   * @param {Game} game
   * @param {string | undefined} burst
   */
  #replace(game, burst) {
    if (burst === undefined || burst !== this.#burst) {
      this.#past[this.tab] = [...(this.#past[this.tab] ?? []), this.game].slice(-MOST_UNDOS);
    }
    [this.#games[this.tab], this.#burst] = [game, burst];
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {Edit} edit
   */
  #publish(method, edit) {
    const code = encoded(this.game);
    this.notice = code ? "" : "This grid is too large for a link, so the address does not hold it.";
    try {
      history[method](this.#games, "", code ? `#${this.tab}/${code}` : `#${this.tab}`);
    } catch {
      // Browsers limit how large an entry may be, and how often it may change.
      this.notice = "The browser has refused to keep the last change in the address.";
    }
    this.#onChange(edit);
  }
}
