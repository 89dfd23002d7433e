/**
 * Playing on a board, by keyboard or by touch. A cell to fill is a button with a `data-spot`, and the pad
 * under the board stands in for a phone's keyboard, which would cover the board.
 */

import { button, element, find } from "./dom.js";
import { printed } from "./notation.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** An arrow key prefers a cell in line to a nearer one that is off to the side, by this factor. */
const DETOUR = 20;

/**
 * @typedef {object} Key
 * @property {string} key
 * @property {boolean} [isWhole] It is a whole entry, such as a tile, and not a character of one.
 * @property {boolean} [isSpent] It is a tile that is on the board.
 */

/**
 * @param {Element} cell
 * @returns {[number, number]}
 */
function centreOf(cell) {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {string[]} tiles
 * @param {string[]} entries
 * @returns {Key[]}
 */
export function tileKeys(tiles, entries) {
  const unmatched = [...entries];
  return tiles.map((key) => {
    const index = unmatched.indexOf(key);
    if (index >= 0) unmatched.splice(index, 1);
    return { key, isWhole: true, isSpent: index >= 0 };
  });
}

export class Cursor {
  /** @type {string | undefined} */
  spot;
  #board;
  #pad;
  #onKey;
  #isFirst = true;
  #hasFocus = false;
  /** Counts the times that a cell was chosen. */
  #visits = 0;

  /**
   * @param {HTMLElement} panel
   * @param {(spot: string, key: Key, isFirst: boolean) => void} onKey
   * @param {() => void} [onMove]
   */
  constructor(panel, onKey, onMove) {
    this.#board = find(panel, ".stage .board", HTMLElement);
    this.#pad = find(panel, ".pad", HTMLElement);
    this.#onKey = onKey;
    const choose = (/** @type {Event} */ { target }) => {
      const cell = target instanceof Element && target.closest("button");
      if (!cell) return;
      [this.spot, this.#isFirst, this.#hasFocus] = [cell.dataset.spot, true, true];
      this.#visits += 1;
      this.#highlight(cell);
      onMove?.();
    };
    // Safari gives a button no focus when it is clicked.
    this.#board.addEventListener("click", (event) => {
      choose(event);
      this.#board.querySelector("button[tabindex='0']")?.closest("button")?.focus();
    });
    this.#board.addEventListener("focusin", choose);
    panel.addEventListener("focusin", () => (this.#hasFocus = this.#board.contains(document.activeElement)));
    panel.addEventListener("keydown", (event) => this.#keyDown(event));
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

  /** Finds its place again on a board that was drawn anew. */
  restore() {
    const cell = this.#cells().find(({ dataset }) => dataset.spot === this.spot);
    if (!cell) this.spot = undefined;
    this.#highlight(cell ?? this.#cells()[0]);
    if (this.#hasFocus && document.activeElement === document.body) cell?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement | undefined} stop The board is one stop for the Tab key. */
  #highlight(stop) {
    for (const cell of this.#cells()) {
      cell.tabIndex = cell === stop ? 0 : -1;
      cell.classList.toggle("selected", cell.dataset.spot === this.spot);
    }
  }

  /** @param {Key[]} keys What the pad offers, beside erasing. */
  offer(keys) {
    const focused = [...this.#pad.children].findIndex((key) => key === document.activeElement);
    const buttons = keys.map((key) => {
      const made = button(key.key === "/" && !key.isWhole ? "/" : printed(key.key), () => this.#press(key));
      made.classList.toggle("spent", Boolean(key.isSpent));
      return made;
    });
    const erase = button("", () => this.#press({ key: "Delete" }));
    erase.append(element("span", "erase"));
    erase.ariaLabel = "Erase";
    const all = keys.length > 0 ? [...buttons, erase] : [];
    this.#pad.replaceChildren(...all);
    all[focused]?.focus();
  }

  /** @param {Key} key */
  #press(key) {
    if (this.spot === undefined) return this.#cells()[0]?.focus();
    const isFirst = this.#isFirst;
    this.#isFirst = Boolean(key.isWhole);
    return this.#onKey(this.spot, key, isFirst);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    // After a button such as Notes or Apply, the keys still go to the chosen cell. A space presses the button.
    const isNearBoard = target.closest(".stage, .verdict") && (key !== " " || this.#board.contains(target));
    const cell = this.#board.querySelector(".selected[tabindex='0']");
    if (!isNearBoard || !(cell instanceof HTMLElement)) return;
    const direction = ARROWS[key];
    if (direction) (this.#neighbour(cell, direction) ?? cell).focus();
    else if (key.length === 1 || key === "Backspace" || key === "Delete") this.#press({ key });
    else return;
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
