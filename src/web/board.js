/**
 * The board: the service's SVG, with the page's input over it. It knows no puzzle. Where each cell and each
 * pencil mark stands is read from the picture.
 *
 * From the back to the front lie the picture, the shades, the marks, and a button for each spot that takes input.
 */

/** @import { Position } from "./cells.js" */

import { spotOf } from "./cells.js";
import { element, find, shape } from "./dom.js";

/** The side of a cell, in the picture's units. */
const CELL = 100;

/**
 * A cell, or one of the equal `parts` of a word.
 * @typedef {Position & {part?: number, parts?: number}} Place
 */

/**
 * A place that takes input. A letter has one `name` wherever it stands. `drawn` is the entry that the picture has there.
 * @typedef {Place & {name: string, label: string, drawn: string}} Spot
 */

/**
 * @typedef {object} Scene
 * @property {string | SVGElement} picture
 * @property {Spot[]} spots
 * @property {boolean} [isCropped] What lies under the cells is left out: the pad has the tiles.
 * @property {string[]} [rules] In words, for a picture that does not state them.
 * @property {() => void} [decorate] Adds shades and marks.
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Position & {symbol: string}} Mark A pencil mark. */

/** The rules of every picture so far. */
const inks = new CSSStyleSheet();
const knownInks = new Set();
document.adoptedStyleSheets = [inks];

/**
 * The page's policy forbids a `<style>`, so its rules go to a sheet of the page's own. A colour that the page does
 * not set, such as a renban's, is thinned where the paper is dark, so that light digits stand out against it.
 * @param {string} text
 * @returns {SVGElement}
 */
function parsed(text) {
  const [style = "", rules = ""] = text.match(/<style>(.*?)<\/style>/s) ?? [];
  for (const rule of rules.match(/[^}]+}/g) ?? []) {
    if (!knownInks.has(rule)) inks.insertRule(rule.replace(/#[0-9a-f]{6}/, "color-mix(in srgb, $& var(--pigment), var(--card))"));
    knownInks.add(rule);
  }
  return find(new DOMParser().parseFromString(text.replace(style, ""), "image/svg+xml"), "svg", SVGElement);
}

/** @type {(own: Element, ...names: string[]) => number[]} */
const numbers = (own, ...names) => names.map((name) => Number(own.getAttribute(name)));

/** @type {(box: Box, by: number) => Box} */
const inset = ({ x, y, width, height }, by) => ({ x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by });

export class Board {
  /** @type {string[]} The rules in words, as the picture gives them. */
  rules = [];
  #root;
  #buttons;
  #shades = shape("svg", "shades", { "aria-hidden": "true" });
  #marks = shape("svg", "marks", { "aria-hidden": "true" });
  /** @type {Map<string, {group: Element, box: Box}>} */
  #cells = new Map();
  /** @type {Spot[]} */
  #spots = [];
  /** Where the buttons stand. While that stays the same they are kept, and so are the focus and a touch in progress. */
  #layout = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#buttons = element("div", "spots");
    root.append(element("div", "picture"), this.#shades, this.#marks, this.#buttons);
  }

  /** @param {Scene} scene */
  show({ picture, spots, isCropped, rules, decorate }) {
    const svg = typeof picture === "string" ? parsed(picture) : /** @type {SVGElement} */ (picture.cloneNode(true));
    this.#cells.clear();
    for (const group of svg.querySelectorAll("[data-row]")) {
      const [row, col] = numbers(group, "data-row", "data-col");
      const [x, y, width, height] = numbers(group.children[0], "x", "y", "width", "height");
      this.#cells.set(spotOf({ row, col }), { group, box: { x, y, width, height } });
    }
    const [x, y, width, whole] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const bottom = [...this.#cells.values()].reduce((most, { box }) => Math.max(most, box.y + box.height), 0);
    const frame = { x, y, width, height: isCropped ? bottom + 0.08 * CELL - y : whole };
    for (const layer of [svg, this.#shades, this.#marks]) layer.setAttribute("viewBox", Object.values(frame).join(" "));
    this.#root.style.setProperty("--cols", String(frame.width / CELL));
    this.#root.style.setProperty("--rows", String(frame.height / CELL));
    // The last line reads out the cells.
    this.rules = rules ?? (svg.querySelector("desc")?.textContent ?? "").split("\n").slice(0, -1);
    find(this.#root, ".picture", HTMLElement).replaceChildren(svg);
    this.#shades.replaceChildren();
    this.#marks.replaceChildren();
    this.#layButtons(spots, frame);
    decorate?.();
  }

  /**
   * @param {Spot[]} spots
   * @param {Box} frame
   */
  #layButtons(spots, frame) {
    const places = spots.map((spot) => {
      const { x, y, width, height } = this.#boxOf(spot);
      const parts = [(x - frame.x) / frame.width, (y - frame.y) / frame.height, width / frame.width, height / frame.height];
      return parts.map((part) => `${100 * part}%`);
    });
    const layout = JSON.stringify([places, spots.map(({ name }) => name)]);
    if (layout !== this.#layout) {
      const buttons = places.map(([left, top, width, height], index) => {
        const made = element("button", "");
        made.dataset.spot = spots[index].name;
        Object.assign(made.style, { left, top, width, height });
        return made;
      });
      this.#buttons.replaceChildren(...buttons);
    }
    [this.#spots, this.#layout] = [spots, layout];
    for (const [index, button] of [...this.#buttons.children].entries()) {
      Object.assign(button, { ariaLabel: spots[index].label, ariaInvalid: null, textContent: "" });
    }
  }

  /** @param {(name: string) => string} entryAt An entry shows at once, while the picture lacks it. */
  preview(entryAt) {
    for (const [index, button] of [...this.#buttons.children].entries()) {
      const entry = entryAt(this.#spots[index].name);
      const text = element("span", "pending", entry);
      text.style.setProperty("--length", String(entry.length));
      button.replaceChildren(...(entry && entry !== this.#spots[index].drawn ? [text] : []));
    }
  }

  /** @type {(place: Place) => Box} */
  #boxOf({ row, col, part = 0, parts = 1 }) {
    const { x, y, width, height } = this.#cells.get(spotOf({ row, col }))?.box ?? { x: 0, y: 0, width: 0, height: 0 };
    return { x: x + (part * width) / parts, y, width: width / parts, height };
  }

  /**
   * @param {Place[]} places
   * @param {string} className
   */
  shade(places, className) {
    const boxes = new Map(places.map((place) => [`${spotOf(place)} ${place.part}`, place]));
    for (const place of boxes.values()) {
      this.#shades.append(shape("rect", className, { ...this.#boxOf(place), "data-cell": spotOf(place) }));
    }
  }

  /** @param {Place[]} places Each gets a frame too, so that colour is not the only signal. */
  blame(places) {
    this.shade(places, "wrong");
    for (const place of places) this.outline(place, place, "wrong", 5);
    for (const [index, spot] of this.#spots.entries()) {
      const isBlamed = places.some(
        ({ row, col, part }) => row === spot.row && col === spot.col && (part ?? spot.part) === spot.part,
      );
      if (isBlamed) this.#buttons.children[index].ariaInvalid = "true";
    }
  }

  /**
   * @param {Place} first The top left of a block of cells.
   * @param {Place} last Its bottom right.
   * @param {string} className
   * @param {number} margin
   * @returns {SVGElement}
   */
  outline(first, last, className, margin) {
    const [{ x, y }, end] = [this.#boxOf(first), this.#boxOf(last)];
    const box = inset({ x, y, width: end.x + end.width - x, height: end.y + end.height - y }, margin);
    return this.#marks.appendChild(shape("rect", `outline ${className}`, { ...box, rx: 8 }));
  }

  /**
   * @param {Place} place
   * @param {string} text
   * @param {string} className
   * @param {{right?: number, down?: number, size?: number}} layout From the middle of the place, and in cells.
   * @returns {SVGElement}
   */
  write(place, text, className, { right = 0, down = 0, size = 0.5 } = {}) {
    const { x, y, width, height } = this.#boxOf(place);
    const fitting = CELL * Math.min(size, 1.5 / Math.max(text.length, 1));
    const at = { x: x + width / 2 + right * CELL, y: y + height / 2 + down * CELL + 0.36 * fitting };
    return this.#marks.appendChild(shape("text", className, { ...at, "font-size": fitting, "data-cell": spotOf(place) }, text));
  }

  /**
   * @param {Mark} mark
   * @returns {{text: Element, x: number, y: number, radius: number} | undefined}
   */
  #find(mark) {
    const texts = this.#cells.get(spotOf(mark))?.group.querySelectorAll("text.note-fill") ?? [];
    const text = [...texts].find(({ textContent }) => textContent === mark.symbol);
    if (!text) return undefined;
    const [x, y, size] = numbers(text, "x", "y", "font-size");
    return { text, x, y: y - 0.36 * size, radius: 0.52 * size };
  }

  /**
   * Sets off a pencil mark of the picture, where it stands.
   * @param {Mark} mark
   * @param {"reason" | "on" | "off" | "out" | "gone"} role The last two are struck out.
   */
  badge(mark, role) {
    const found = this.#find(mark);
    if (!found) return;
    const { text, x, y, radius } = found;
    const reach = 0.75 * radius;
    const stroke =
      role === "out" || role === "gone" ? [shape("path", "", { d: `M${x - reach} ${y + reach}L${x + reach} ${y - reach}` })] : [];
    const symbol = shape(
      "text",
      "",
      { x, y: text.getAttribute("y") ?? 0, "font-size": text.getAttribute("font-size") ?? 0 },
      mark.symbol,
    );
    this.#marks.append(
      shape(
        "g",
        `badge ${role}`,
        { "data-cell": spotOf(mark) },
        shape("circle", "", { cx: x, cy: y, r: radius }),
        symbol,
        ...stroke,
      ),
    );
  }

  /**
   * An arrow from one pencil mark to another.
   * @param {Mark} from
   * @param {Mark} to
   * @param {string} className
   */
  link(from, to, className) {
    const [start, end] = [this.#find(from), this.#find(to)];
    if (!start || !end) return;
    const angle = Math.atan2(end.y - start.y, end.x - start.x);
    /** @type {(point: {x: number, y: number}, length: number, turn?: number) => {x: number, y: number}} */
    const moved = ({ x, y }, length, turn = 0) => ({
      x: x + length * Math.cos(angle + turn),
      y: y + length * Math.sin(angle + turn),
    });
    const [tail, tip] = [moved(start, start.radius), moved(end, -end.radius)];
    const path = (/** @type {{x: number, y: number}[]} */ ...points) => ({
      d: `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`,
    });
    const head = path(moved(tip, -14, 0.45), tip, moved(tip, -14, -0.45));
    this.#marks.append(shape("g", `link ${className}`, {}, shape("path", "shaft", path(tail, tip)), shape("path", "", head)));
  }
}
