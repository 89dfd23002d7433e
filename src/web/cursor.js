/**
 * Playing on a board, by keyboard or by touch. The pad under the board stands in for a phone's keyboard, which
 * would cover the board. Its keys depend on the puzzle alone, so they never move during a game.
 */

import { button, element, find } from "./dom.js";
import { printed } from "./notation.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** An arrow key prefers a cell in line to a nearer one that is off to the side, by this factor. */
const DETOUR = 20;

/** The most keys in a row of the pad: as many as a finger can tell apart on a phone, and as fit under a board. */
const MOST_KEYS_ACROSS = { narrow: 8, wide: 15 };

/**
 * @typedef {object} Key
 * @property {string} key As a keyboard names it.
 * @property {boolean} [isWhole] It is a whole entry, such as a tile, and not a character of one.
 * @property {boolean} [isSpent] It is a tile that is on the board.
 */

/**
 * @typedef {object} Listeners
 * @property {(spot: string, key: Key, isFirst: boolean) => void} onKey
 * @property {(spot: string, isClick: boolean) => void} onChoose
 * @property {() => void} onFinish A number that was being typed is now whole.
 */

/** @type {(cell: Element) => [number, number]} */
function centreOf(cell) {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @type {({key, isWhole}: Key) => [string | Node, string | null]} What a key shows, and its name if that differs. */
function faceOf({ key, isWhole }) {
  if (key === "Delete") return [element("span", "erase"), "Erase"];
  if (key === "Enter") return ["✓", "Enter"];
  return [key === "/" && !isWhole ? "/" : printed(key), null];
}

export class Cursor {
  /** @type {string | undefined} The chosen spot. */
  spot;
  /** @type {string | undefined} The spot whose number may have more digits to come. */
  unfinished;
  #board;
  #pad;
  #listeners;
  /** @type {HTMLElement | undefined} Of the buttons of `spot`, the one that was chosen. */
  #cell;
  #isFirst = true;
  /** Counts the times that a cell was chosen. */
  #visits = 0;
  #keys = "";

  /**
   * @param {HTMLElement} panel
   * @param {Listeners} listeners
   */
  constructor(panel, listeners) {
    this.#board = find(panel, ".board", HTMLElement);
    this.#pad = find(panel, ".pad", HTMLElement);
    this.#listeners = listeners;
    const cellOf = (/** @type {Event} */ { target }) => (target instanceof Element ? target.closest("button") : null);
    this.#board.addEventListener("click", (event) => this.#choose(cellOf(event), true));
    this.#board.addEventListener("focusin", (event) => cellOf(event) !== this.#cell && this.#choose(cellOf(event), false));
    document.addEventListener("keydown", (event) => panel.hidden || this.#keyDown(event));
    // A click on the pad leaves the focus on the board.
    this.#pad.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @returns {string} A name for the keys typed since the cell was chosen. */
  get burst() {
    return `visit ${this.#visits}`;
  }

  /** @returns {HTMLButtonElement[]} */
  #cells() {
    return [...this.#board.querySelectorAll("button")];
  }

  /**
   * @param {HTMLElement | null} cell
   * @param {boolean} isClick
   */
  #choose(cell, isClick) {
    if (!cell?.dataset.spot) return;
    [this.spot, this.#cell] = [cell.dataset.spot, cell];
    this.#highlight();
    // Safari gives a button no focus when it is clicked.
    if (isClick) cell.focus({ preventScroll: true });
    this.finish();
    this.#listeners.onChoose(this.spot, isClick);
  }

  /** The next key starts a new entry. */
  breakOff() {
    [this.unfinished, this.#isFirst] = [undefined, true];
    this.#visits += 1;
  }

  /** The same, and a number that was being typed is judged. */
  finish() {
    const wasUnfinished = this.unfinished !== undefined;
    this.breakOff();
    if (wasUnfinished) this.#listeners.onFinish();
  }

  /** For another puzzle. */
  reset() {
    [this.spot, this.#cell] = [undefined, undefined];
    this.#highlight();
  }

  /** Finds its place again on a board that was drawn anew. */
  restore() {
    if (!this.#cell?.isConnected) this.#cell = this.#cells().find(({ dataset }) => dataset.spot === this.spot);
    this.spot = this.#cell?.dataset.spot;
    this.#highlight();
  }

  /** The board is one stop for the Tab key. */
  #highlight() {
    for (const [index, cell] of this.#cells().entries()) {
      cell.tabIndex = (this.#cell ? cell === this.#cell : index === 0) ? 0 : -1;
      cell.classList.toggle("selected", cell.dataset.spot === this.spot);
    }
  }

  /** @param {Key[]} keys */
  offer(keys) {
    const names = JSON.stringify(keys.map(({ key, isWhole }) => [key, isWhole]));
    if (names !== this.#keys) {
      const buttons = keys.map((key) => {
        const [made, [face, name]] = [button("", () => this.#press(key)), faceOf(key)];
        made.append(face);
        made.ariaLabel = name;
        return made;
      });
      this.#pad.replaceChildren(...buttons);
      const longest = Math.max(3, ...keys.map(({ key, isWhole }) => (isWhole ? key.length : 1)));
      for (const [screen, most] of Object.entries(MOST_KEYS_ACROSS)) {
        const rows = Math.max(1, Math.ceil(keys.length / Math.ceil((3 * most) / longest)));
        this.#board.style.setProperty(`--${screen}-pad-rows`, String(rows));
        this.#pad.style.setProperty(`--${screen}`, String(Math.ceil(keys.length / rows)));
      }
    }
    this.#keys = names;
    keys.forEach(({ isSpent }, index) => this.#pad.children[index].classList.toggle("spent", Boolean(isSpent)));
  }

  /** @param {Key} key */
  #press(key) {
    if (this.spot === undefined) return this.#cells()[0]?.focus({ preventScroll: true });
    const isFirst = this.#isFirst;
    this.#isFirst = Boolean(key.isWhole);
    this.#listeners.onKey(this.spot, key, isFirst);
    return key.key === "Enter" ? this.finish() : undefined;
  }

  /** @param {KeyboardEvent} event The chosen cell has every key that the control with the focus has no use for. */
  #keyDown(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !this.#cell || !(target instanceof HTMLElement)) return;
    if (target.matches("input:not([type=checkbox]), textarea, select")) return;
    const direction = ARROWS[key];
    if (direction) {
      if (target.matches("[role=tab], pre, .details")) return;
      (this.#neighbour(this.#cell, direction) ?? this.#cell).focus();
    } else if (key === " " || key === "Enter") {
      // Off the board, the space bar scrolls the page, and must erase nothing.
      if (!this.#board.contains(target) && (key === " " || target.matches("a, button, input, summary"))) return;
      this.#press({ key });
    } else if (key.length === 1 || ["Backspace", "Delete", "Escape"].includes(key)) {
      this.#press({ key });
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {HTMLElement} from
   * @param {[number, number]} direction
   * @returns {HTMLElement | undefined} The nearest cell that way, over gaps and givens.
   */
  #neighbour(from, [right, down]) {
    const [fromX, fromY] = centreOf(from);
    const ahead = this.#cells().flatMap((cell) => {
      const [x, y] = centreOf(cell);
      const along = (x - fromX) * right + (y - fromY) * down;
      const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
      return along > 2 ? [{ cell, distance: along + DETOUR * aside }] : [];
    });
    return ahead.sort((one, other) => one.distance - other.distance)[0]?.cell;
  }
}
