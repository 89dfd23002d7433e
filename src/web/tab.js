/**
 * What the three tabs share. The game in the store is the only truth: a control changes that and draws nothing,
 * and `render` then derives the whole tab from it.
 *
 * Work runs in three lanes. The view is the board and the verdict of the game as it stands. An action, such as a
 * hint, waits for the view, lays its answer over it, and ends with the next change. Input from the forms has the third.
 */

/** @import { Scene } from "./board.js" */
/** @import { Key } from "./cursor.js" */
/** @import { Family } from "./job.js" */
/** @import { Request } from "./options.js" */
/** @import { Edit, Game, Store } from "./store.js" */

import { gameOf } from "./address.js";
import { Board } from "./board.js";
import { Cursor } from "./cursor.js";
import { button, element, find, onClick, shape } from "./dom.js";
import { Editor } from "./editor.js";
import { worded } from "./errors.js";
import { Exchange } from "./exchange.js";
import { Job } from "./job.js";
import { optionsIn } from "./json.js";
import { Lane } from "./lane.js";
import { Maker } from "./maker.js";
import { language } from "./memory.js";
import { spelledOut } from "./options.js";
import { only, without } from "./records.js";
import { Verdict } from "./verdict.js";

/** A quicker reply never shows as running, so that playing does not flicker. */
const QUICK_MS = 300;

/** @typedef {Partial<Game> & {puzzle: Request}} Source A puzzle in any form that the service reads. */

/**
 * What is particular to one kind of puzzle.
 * @typedef {object} Kind
 * @property {Family} family
 * @property {import("./maker.js").Making} making
 * @property {(job: Job, game: Game) => Promise<Game>} read Makes the document, from the service's echo.
 * @property {string[]} [unechoed] The rules that the echo lacks, if not all.
 * @property {() => string[]} [modes] Those that the puzzle can be in, if not all.
 * @property {() => void} [prepare] Brings its own controls into line with the game.
 * @property {(job: Job) => Promise<void>} view Draws the game, and has the service judge or solve it.
 * @property {() => Key[]} keys
 * @property {(spot: string) => string} entryAt
 * @property {(spot: string, key: Key, isFirst: boolean) => void} type
 * @property {(spot: string, isClick: boolean) => void} [choose]
 * @property {(puzzle: any) => string} [textOf] For a puzzle that is edited as text.
 * @property {() => Request} printed The puzzle as `print` takes it.
 */

/** @type {Scene} */
const NOTHING = { picture: shape("svg", "", { viewBox: "0 0 900 900", "aria-hidden": "true" }), spots: [] };

/**
 * @template [Puzzle=any]
 * @template [Reading=any]
 */
export class Tab {
  #store;
  #modes;
  #exchange;
  #view = new Lane(() => this.#showState());
  #action = new Lane(() => this.#showState());
  #input = new Lane(() => this.#showState());
  /** @type {Scene} The view's. */
  #scene = NOTHING;
  /** @type {unknown} The puzzle in that scene. */
  #drawn;
  /** The board still shows a puzzle that is gone, and takes no input. */
  #isLeftOver = true;

  /**
   * @param {HTMLElement} panel
   * @param {Store} store
   * @param {Source[]} examples
   * @param {new (tab: Tab) => Kind} OwnKind
   */
  constructor(panel, store, examples, OwnKind) {
    const frame = document.importNode(find(document, "#frame", HTMLTemplateElement).content, true);
    for (const part of [...panel.children]) find(frame, `slot[name=${part.slot}]`, HTMLElement).replaceWith(part);
    panel.append(frame);

    this.panel = panel;
    this.#store = store;
    this.#modes = [...find(panel, ".modes", HTMLElement).querySelectorAll("button")];
    this.#exchange = new Exchange(panel);
    this.verdict = new Verdict(panel);
    this.board = new Board(find(panel, ".board", HTMLElement));
    this.board.show(NOTHING);
    /** @type {Cursor} */
    this.cursor = new Cursor(panel, {
      onKey: (spot, key, isFirst) => this.#isLeftOver || this.kind.type(spot, key, isFirst),
      onChoose: (spot, isClick) => this.#isLeftOver || this.kind.choose?.(spot, isClick),
      onFinish: () => this.render(),
    });
    /** @type {Editor} */
    this.editor = new Editor(this, this.#input);
    /** @type {Maker} */
    this.maker = new Maker(this);
    /** @type {Kind} */
    this.kind = new OwnKind(this);

    const offers = examples.map((example) => button(example.title ?? "", () => this.start((job) => this.load(job, example))));
    find(panel, ".examples", HTMLElement).append(...offers);
    for (const mode of this.#modes) mode.addEventListener("click", () => this.change({ mode: mode.value }));
    onClick(panel, ".undo", () => store.undo());
    onClick(panel, ".redo", () => store.redo());
    onClick(panel, ".restart", () => this.change({ entries: {}, notes: {} }));
  }

  /** @returns {Game<Puzzle, Reading> & {reading: Reading}} A kind sees only a game that was read. */
  get game() {
    return /** @type {any} */ (this.#store.game);
  }

  /** @returns {string[]} */
  get #possibleModes() {
    return (this.game.reading && this.kind.modes?.()) || this.#modes.map(({ value }) => value);
  }

  get mode() {
    const modes = this.#possibleModes;
    return modes.includes(this.game.mode) ? this.game.mode : modes[0];
  }

  /**
   * @param {Partial<Game<Puzzle, Reading>>} parts
   * @param {Edit} [edit]
   */
  change(parts, edit) {
    this.#store.change(parts, edit);
  }

  /**
   * @param {Job} job
   * @param {Source} source
   * @returns {Promise<Game>} With its rules in the one form that the page keeps.
   */
  read(job, source) {
    const { forms, ...game } = gameOf(source);
    const { options } = this.editor;
    // The service obeys the rules in a pasted request, but only its echo is kept.
    const stated = only(spelledOut(optionsIn(game.puzzle.grid)), this.kind.unechoed ?? options.names);
    const rules = options.request({ ...options.settingsFor({ ...game.puzzle, ...stated }), ...forms?.options });
    // The first release answered for a link by the rules that it could read.
    const leniency = forms && this.kind.family === "/sudoku" ? { ignore_unread: true } : {};
    return this.kind.read(job, { ...game, puzzle: { ...without(game.puzzle, options.names), ...rules, ...leniency } });
  }

  /**
   * Opens another puzzle, once the service has read it.
   * @param {Job} job
   * @param {Source} source
   * @param {Edit} [edit]
   */
  async load(job, source, edit) {
    this.open(await this.read(job, source), edit);
    this.reveal();
  }

  /**
   * @param {Game} game
   * @param {Edit} [edit]
   */
  open(game, edit) {
    this.#store.open(game, edit);
  }

  /** @param {string} selector On a phone the forms are below the board, so what they bring may be out of sight. */
  reveal(selector = ".stage") {
    const part = find(this.panel, selector, HTMLElement);
    if (part.getBoundingClientRect().top < -40) part.scrollIntoView();
  }

  /**
   * @param {string} label
   * @param {Request} rules As the service writes them.
   * @returns {HTMLButtonElement} One that puts them in force.
   */
  offer(label, rules) {
    return button(label, () => this.amend(rules));
  }

  /** @param {Request} rules They join the puzzle's, if the service takes them. One that is `undefined` goes. */
  amend(rules) {
    this.start(async (job) => this.change(await this.read(job, { ...this.game, puzzle: { ...this.game.puzzle, ...rules } })));
  }

  /** @returns {HTMLButtonElement} One that takes an action's answer away. */
  closer(label = "Back to the puzzle") {
    return button(label, () => this.render());
  }

  /** @param {Scene} scene The view's, which comes back whenever an action's has had its turn. */
  show(scene) {
    [this.#scene, this.#drawn, this.#isLeftOver] = [scene, this.game.puzzle, !this.game.reading];
    this.panel.classList.remove("stale");
    this.overlay({});
    const rules = this.board.rules.map((rule) => element("li", "", rule));
    const legend = find(this.panel, ".legend", HTMLElement);
    legend.lang = language();
    legend.replaceChildren(...rules);
  }

  /** @param {Partial<Scene>} changes Shows the view's scene with these. */
  overlay(changes) {
    this.board.show({ ...this.#scene, ...changes });
    this.cursor.restore();
    if (!changes.picture) this.#preview();
  }

  #preview() {
    if (this.game.reading && this.#drawn === this.game.puzzle) this.board.preview((spot) => this.kind.entryAt(spot));
  }

  /**
   * An action on the game in view.
   * @param {(job: Job) => Promise<unknown>} work
   */
  act(work) {
    this.cursor.finish();
    this.start(async (job) => {
      while (this.#view.isBusy) await this.#view.done;
      if (job.isStopped || !this.game.reading) return;
      this.overlay({});
      await work(job);
    });
  }

  /**
   * An action that does not need the view.
   * @param {(job: Job) => Promise<unknown>} work
   */
  start(work) {
    const whole = async (/** @type {Job} */ job) => {
      await work(job);
      // Slow work that changes nothing, such as filling in notes that are there, has no answer of its own.
      if (!job.isStopped && !this.#view.isBusy && this.verdict.isBusy) this.render({ isQuiet: true });
    };
    this.#run(this.#action, new Job(this.#exchange), whole, () => this.start(work));
  }

  /** @param {(job: Job) => Promise<unknown>} work It changes the view's scene, and leaves the verdict. */
  redraw(work) {
    this.#view.run(new Job(), work, (error) => this.#fail(error, () => this.render()));
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   * @param {...HTMLButtonElement} offers
   */
  #fail(error, retry, ...offers) {
    const { title, detail, mayPass } = worded(error, this.panel);
    this.verdict.say("bad", title, detail, ...(mayPass ? [button("Try again", retry)] : []), ...offers);
  }

  /**
   * @param {Lane} lane
   * @param {Job} job
   * @param {(job: Job) => Promise<unknown>} work
   * @param {() => void} retry
   */
  #run(lane, job, work, retry) {
    const cancel = () => {
      this.#view.stop();
      this.#action.stop();
      this.verdict.say("open", "Cancelled", "The service stops a search when its caller leaves.", button("Try again", retry));
    };
    setTimeout(() => job.isStopped || this.verdict.say("busy", "Searching…", button("Cancel", cancel)), QUICK_MS);
    lane.run(job, work, (error) => {
      if (lane === this.#view) return this.#fail(error, retry);
      this.#fail(error, retry, this.closer());
      return this.reveal(".verdict");
    });
  }

  #showState() {
    this.panel.dataset.state = [this.#view, this.#action, this.#input].some(({ isBusy }) => isBusy) ? "waiting" : "answered";
  }

  /** For a tab that leaves the screen. */
  stop() {
    for (const lane of [this.#view, this.#action, this.#input]) lane.stop();
    this.editor.forget();
  }

  /** @param {Edit} edit */
  render(edit = {}) {
    const { panel, game, mode } = this;
    const job = new Job(edit.isQuiet ? undefined : this.#exchange);
    this.#run(this.#view, job, game.reading ? (own) => this.kind.view(own) : (own) => this.#settle(own), () => this.render());
    if (!edit.isReading) this.#action.stop();
    if (edit.burst !== this.cursor.burst) this.cursor.breakOff();
    if (edit.isNew) this.cursor.reset();
    this.#isLeftOver ||= Boolean(edit.isNew) || !game.reading;
    if (this.#drawn === game.puzzle) this.verdict.expire();
    else this.verdict.clear();

    panel.classList.toggle("stale", this.#drawn !== game.puzzle);
    panel.dataset.mode = mode;
    for (const own of this.#modes) {
      Object.assign(own, { ariaPressed: String(own.value === mode), disabled: !this.#possibleModes.includes(own.value) });
    }
    for (const part of panel.querySelectorAll("[data-modes]")) {
      if (part instanceof HTMLElement) part.hidden = !part.dataset.modes?.split(" ").includes(mode);
    }
    const title = find(panel, ".title", HTMLElement);
    title.textContent = title.title = game.title || "Your puzzle";
    find(panel, ".undo", HTMLElement).ariaDisabled = String(!this.#store.canUndo);
    find(panel, ".redo", HTMLElement).ariaDisabled = String(!this.#store.canRedo);
    this.editor.show(edit);
    if (!game.reading) return;
    this.kind.prepare?.();
    this.cursor.offer(this.kind.keys());
    this.#preview();
  }

  /** @param {Job} job Reads a game that has come from an address. */
  async #settle(job) {
    const { game } = this;
    try {
      this.#store.settle(await this.read(job, /** @type {Source} */ (game)));
    } catch (error) {
      if (!job.isStopped) {
        this.show(NOTHING);
        this.cursor.offer([]);
        this.editor.showUnread();
      }
      throw error;
    }
    if (Object.keys(game.forms?.worksheet ?? {}).length > 0) this.maker.showOldWorksheet(game.forms?.worksheet ?? {});
  }
}
