/**
 * What the three tabs share. A control never draws: it changes the store, and `render` then brings the
 * whole tab into line with the game. That first takes down the verdict, and dims a board that was drawn
 * for another puzzle, so neither can outlive the grid that it is about.
 */

/** @import { Edit, Game, Settings, Store } from "./store.js" */
/** @import { Sheet } from "./worksheet.js" */

import { Caller } from "./caller.js";
import { button, element, find, onClick, without } from "./dom.js";
import { Options } from "./options.js";
import { gameOf } from "./store.js";
import { Verdict } from "./verdict.js";
import { drawWorksheet } from "./worksheet.js";

/** @typedef {Partial<Game>} Example */

/**
 * What is particular to one puzzle.
 * @typedef {object} Puzzle
 * @property {() => void} forget Takes every answer off the board.
 * @property {() => Promise<void>} answer Draws the game, and has the service judge or solve it.
 * @property {(wish: Record<string, unknown>) => Promise<Made[] | undefined>} make Has puzzles generated.
 */

/**
 * @typedef {object} Made
 * @property {Example} game
 * @property {() => Promise<Sheet | undefined>} print
 */

/**
 * @param {Example} example
 * @returns {Game}
 */
export function whole(example) {
  return gameOf({ inherited: Object.keys(example.options ?? {}), ...example });
}

export class Tab {
  /** @type {Puzzle | undefined} */
  puzzle;
  #store;
  #modes;
  #text;
  /** What the board was last drawn for. */
  #drawn = "";

  /**
   * @param {HTMLElement} panel
   * @param {Store} store
   * @param {Example[]} examples
   */
  constructor(panel, store, examples) {
    const frame = document.importNode(find(document, "#frame", HTMLTemplateElement).content, true);
    for (const part of [...panel.children]) find(frame, `slot[name=${part.slot}]`, HTMLElement).replaceWith(part);
    panel.append(frame);

    this.panel = panel;
    this.#store = store;
    this.#modes = [...find(panel, ".modes", HTMLElement).querySelectorAll("button")];
    this.#text = panel.querySelector("textarea.text");
    this.verdict = new Verdict(panel);
    this.caller = new Caller(panel, this.verdict);
    this.wish = new Options(find(panel, "form.wish", HTMLFormElement));
    this.options = new Options(find(panel, "form.rules", HTMLFormElement), (name, isTyping) =>
      this.#setOptions(this.options.settings(), [name], { burst: isTyping ? name : undefined, isTyping }),
    );

    const offers = examples.map((example) => button(example.title ?? "", () => this.open(example)));
    find(panel, ".examples", HTMLElement).append(...offers);
    for (const mode of this.#modes) mode.addEventListener("click", () => this.change({ mode: mode.value }));
    onClick(panel, ".undo", () => store.undo());
    onClick(panel, ".restart", () => this.change({ entries: {}, marks: {} }));
    onClick(panel, ".new", () => this.#openNew());
    onClick(panel, ".make-worksheet", () => store.open({ ...this.game, worksheet: this.#seededWish() }));
    onClick(panel, ".close", () => this.change({ worksheet: {} }));
    onClick(panel, ".print", () => print());
    if (this.#text instanceof HTMLTextAreaElement) this.#followText(this.#text);
  }

  /** @returns {Game} */
  get game() {
    return this.#store.game;
  }

  get mode() {
    return (this.#modes.find((mode) => mode.value === this.game.mode) ?? this.#modes[0]).value;
  }

  /** @returns {Settings} The options that the user chose, which stay for the next text. */
  get ownOptions() {
    return without(this.game.options, this.game.inherited);
  }

  /** @returns {Record<string, unknown>} The options in force, as a request has them. */
  get rules() {
    return this.options.request(this.game.options, this.mode);
  }

  /** @param {Example} example */
  open(example) {
    this.#store.open(whole(example));
    this.verdict.reveal();
  }

  /**
   * @param {Partial<Game>} parts
   * @param {Edit} [edit]
   */
  change(parts, edit) {
    this.#store.change(parts, edit);
  }

  /**
   * @param {string} label
   * @param {object} rules As the service writes them.
   * @returns {HTMLButtonElement} One that puts them in force.
   */
  offer(label, rules) {
    const names = Object.keys(rules);
    const settings = () => ({ ...without(this.game.options, names), ...this.options.settingsFor(rules) });
    return button(label, () => this.#setOptions(settings(), names, {}));
  }

  /**
   * @param {Game} game
   * @returns {string} All that a board's drawing depends on.
   */
  static #drawing({ text, options, mode }) {
    return JSON.stringify([text, options, mode]);
  }

  get isDrawn() {
    return this.#drawn === Tab.#drawing(this.game);
  }

  /** @param {Partial<Game>} parts A change that is about to be made, and that the board already shows. */
  markDrawn(parts = {}) {
    this.#drawn = Tab.#drawing({ ...this.game, ...parts });
    this.panel.classList.remove("stale");
  }

  /** @param {Edit} edit */
  render(edit) {
    const { panel, game, mode, puzzle } = this;
    if (!puzzle) return;
    this.caller.stop();
    this.verdict.clear();
    puzzle.forget();
    const isWorksheet = Object.keys(game.worksheet).length > 0;
    panel.classList.toggle("stale", !this.isDrawn);
    panel.classList.toggle("printing", isWorksheet);
    for (const own of this.#modes) own.ariaPressed = String(own.value === mode);
    for (const part of panel.querySelectorAll("[data-modes]")) {
      if (part instanceof HTMLElement) part.hidden = !part.dataset.modes?.split(" ").includes(mode);
    }
    if (this.#text instanceof HTMLTextAreaElement && this.#text.value !== game.text) this.#text.value = game.text;
    find(panel, ".title", HTMLElement).textContent = game.title || "Your puzzle";
    find(panel, ".undo", HTMLElement).ariaDisabled = String(!this.#store.canUndo);
    this.options.show(game.options, mode);
    this.#showRulesInForce();

    if (isWorksheet) drawWorksheet(this, puzzle);
    else if (edit.isTyping) this.caller.soon(() => puzzle.answer());
    else puzzle.answer();
  }

  /** Every option that is not at its default stands under the board, where one click takes it away. */
  #showRulesInForce() {
    const chips = this.options.described(this.game.options, this.mode).map(({ name, words }) => {
      const chip = button(words, () => {
        this.#setOptions(without(this.game.options, [name]), [name], {});
        this.verdict.focus();
      });
      chip.title = "Remove this rule";
      return chip;
    });
    const label = chips.length > 0 ? [element("span", "", "Rules in force")] : [];
    find(this.panel, ".in-force", HTMLElement).replaceChildren(...label, ...chips);
  }

  /**
   * @param {Settings} options
   * @param {string[]} chosen The names of those that the user has just changed.
   * @param {Edit} edit
   */
  #setOptions(options, chosen, edit) {
    this.change({ options, inherited: this.game.inherited.filter((name) => !chosen.includes(name)) }, edit);
  }

  /** @param {HTMLTextAreaElement} box A text that takes the place of all that it held is another puzzle. */
  #followText(box) {
    let isReplaced = false;
    box.addEventListener("beforeinput", () => {
      const kept = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
      isReplaced = kept.trim() === "";
    });
    box.addEventListener("input", () => {
      const rules = isReplaced ? { options: this.ownOptions, inherited: [] } : {};
      this.change({ text: box.value, title: "", entries: {}, ...rules }, { burst: "text", isTyping: true });
    });
  }

  /** @returns {Settings} With a seed, which is short enough to read out to a class. */
  #seededWish() {
    return { seed: String(Math.floor(Math.random() * 1e6)), ...this.wish.settings() };
  }

  async #openNew() {
    const wish = without(this.wish.request(this.#seededWish()), ["count"]);
    this.verdict.clear();
    this.verdict.reveal();
    const made = await this.puzzle?.make(wish);
    if (made?.[0]) this.open({ ...made[0].game, title: `${made[0].game.title}, seed ${wish.seed}` });
    else if (made) this.verdict.say("open", "No such puzzle was found in time", "Try another seed, or ask for less.");
  }
}
