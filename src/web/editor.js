/**
 * The text box and the form of rules. What they hold is only a draft: the game changes once the service has read
 * all of it, and until then the board, its rules and its verdict stay as they are.
 *
 * A text that takes the place of all that the box held is another puzzle, and starts with no rules. An edit of the
 * text keeps them.
 *
 * While the game in the address is still being read, the box takes another puzzle, and the game's arrival drops no draft.
 * The form of rules takes nothing until it shows the game's own, since a change sends all that it holds.
 */

/** @import { Lane } from "./lane.js" */
/** @import { Control, Request } from "./options.js" */
/** @import { Edit, Settings } from "./store.js" */
/** @import { Tab } from "./tab.js" */

import { button, element, find } from "./dom.js";
import { slipBehind, worded } from "./errors.js";
import { Failure, Job } from "./job.js";
import { remember } from "./memory.js";
import { Options, spelledOut } from "./options.js";
import { only, without } from "./records.js";
import { listed } from "./words.js";

const TYPING_PAUSE_MS = 250;

/** @type {Record<string, string | undefined>} For the options that the service suggests, to have a text read. */
const WAYS_TO_READ = {
  letters: "letters as blanks",
  digits: "one digit in a blank",
  ignore_unread: "only the rules that were read",
};

export class Editor {
  #tab;
  #lane;
  #box;
  #reading;
  /** @type {unknown} The puzzle that the forms show. */
  #shown;
  /** @type {Set<string>} The rules that were touched since. */
  #touched = new Set();
  /** @type {"edited" | "replaced" | undefined} What has happened to the text since. */
  #draft;
  /** Whether anything was typed or pasted into the box since. Where the box is not live, that makes no draft. */
  #hasOwnText = false;
  /** @type {string[] | undefined} While a change comes from here, the rules typed for it. What is being typed is left alone. */
  #sent;

  /**
   * @param {Tab} tab
   * @param {Lane} lane
   */
  constructor(tab, lane) {
    const { panel } = tab;
    this.#tab = tab;
    this.#lane = lane;
    this.options = new Options(find(panel, "form.rules", HTMLFormElement), { onInput: (control) => this.#touch(control) });
    this.#box = find(panel, "textarea.text", HTMLTextAreaElement);
    const form = panel.querySelector("form.reading");
    this.#reading = form instanceof HTMLFormElement ? new Options(form, { onEnter: () => this.#load() }) : undefined;
    if (this.#reading) remember(this.#reading, `${panel.id} reading`);
    panel.querySelector(".load")?.addEventListener("click", () => this.#load());
    this.#followText();
  }

  /** The box shows the puzzle in view, and is read as it is typed. */
  get #isLive() {
    return this.#reading === undefined;
  }

  #followText() {
    const box = this.#box;
    box.addEventListener("beforeinput", () => {
      const isReplaced = (box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd)).trim() === "";
      if (isReplaced && this.#isLive) this.#startAfresh();
    });
    box.addEventListener("input", (event) => {
      const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      this.#hasOwnText = true;
      this.#report(".text-status");
      if (this.#isLive) {
        this.#draft ??= "edited";
        this.#submit(".text-status", { isTyping: !isPasted });
      } else if (isPasted) {
        this.#load();
      }
    });
    // Outside the boxes, a paste has nowhere else to go.
    document.addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (this.#tab.panel.hidden || !text || (target instanceof Element && target.matches("input, textarea"))) return;
      [box.value, this.#hasOwnText] = [text, true];
      this.#load();
    });
  }

  /** @param {Control} control */
  #touch(control) {
    this.#touched.add(control.name);
    this.#submit(".rules-status", { isTyping: !control.matches("select, [type=checkbox]"), burst: control.name });
  }

  /** Of the form of rules, only what is touched from now on goes with the new text. */
  #startAfresh() {
    this.#touched.clear();
    if (this.#isLive) this.#draft = "replaced";
  }

  /** Opens the text as another puzzle. */
  #load() {
    this.#startAfresh();
    this.#submit(".text-status", { isLoad: true });
  }

  /**
   * @param {string} line Where to say what came of it.
   * @param {{isTyping?: boolean, isLoad?: boolean, burst?: string, extra?: Request}} how
   */
  #submit(line, how) {
    const work = async (/** @type {Job} */ job) => {
      if (how.isTyping) await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
      if (job.isStopped) return;
      const tab = this.#tab;
      const [before, isNew] = [tab.game, Boolean(how.isLoad) || this.#draft === "replaced"];
      const settings = this.options.settings();
      const touched = [...this.#touched];
      const changes = this.options.request(only(settings, isNew ? touched : this.options.names));
      const text = isNew || this.#draft ? { grid: this.#box.value } : {};
      const kept = isNew ? this.#reading?.request() : without(before.puzzle, this.options.names);
      const puzzle = { ...changes, ...kept, ...text, ...how.extra };
      const progress = text.grid === undefined ? { ...before, forms: undefined } : { mode: before.mode };
      const game = await tab.read(job, { ...progress, puzzle });
      // A move that was made meanwhile is not in what was read.
      if (!isNew && tab.game !== before) {
        this.#submit(line, how);
        return;
      }

      [this.#sent, this.#draft] = [touched, undefined];
      this.#touched.clear();
      if (isNew) tab.open(game, { burst: "text" });
      else tab.change(game, { burst: how.isTyping ? (how.burst ?? "text") : undefined });
      this.#sent = undefined;
      this.#report(line);
      if (isNew) this.#offerRulesOf(before.puzzle, how.isLoad);
    };
    this.#lane.run(new Job(), work, (error) => this.#refuse(error, line, how));
  }

  /**
   * @param {Request} earlier The puzzle that a new one has just replaced.
   * @param {boolean | undefined} isLoad
   */
  #offerRulesOf(earlier, isLoad) {
    const tab = this.#tab;
    const lost = this.options.described(this.options.settingsFor(earlier)).filter(({ name }) => !(name in tab.game.puzzle));
    const [names, words] = [lost.map((rule) => rule.name), lost.map((rule) => rule.words).join("; ")];
    const keep = tab.offer("Use them here", only(earlier, names));
    if (lost.length > 0) this.#report(".text-status", `Loaded without the last puzzle's rules (${words}). `, keep);
    // The options beside the box are now the puzzle's own, and must not be the next one's too.
    this.#reading?.show({ grid: this.#box.value });
    if (isLoad) tab.reveal();
  }

  /**
   * @param {unknown} error
   * @param {string} line
   * @param {{isLoad?: boolean, extra?: Request}} how
   */
  #refuse(error, line, how) {
    const { detail, mayPass } = worded(error, this.#tab.panel);
    const again = (/** @type {string} */ label, /** @type {Request} */ extra) =>
      button(label, () => this.#submit(line, { isLoad: how.isLoad, extra: { ...how.extra, ...extra } }));
    const isText = how.isLoad || this.#draft !== undefined;
    const offers = ((isText && error instanceof Failure && error.problem.suggestions) || []).map((change) => {
      const ways = Object.keys(change).map((name) => WAYS_TO_READ[name] ?? name);
      return again(`Read it with ${listed(ways)}`, spelledOut(change));
    });
    const why = (isText && slipBehind(error, this.#box.value)) || detail;
    const fault = element("span", "fault", `${line === ".text-status" ? "Not loaded" : "Not applied"}. ${why} `);
    this.#report(line, fault, ...offers, ...(mayPass ? [again("Try again", {})] : []));
    if (how.isLoad) find(this.#tab.panel, line, HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} line
   * @param {...(Node | string)} parts
   */
  #report(line, ...parts) {
    for (const own of this.#tab.panel.querySelectorAll(".status")) own.replaceChildren(...(own.matches(line) ? parts : []));
  }

  /** Drops the drafts, the next time that the game is shown. */
  forget() {
    this.#shown = undefined;
  }

  /** @param {Settings} settings The form of rules shows these, but for the rules that were touched. */
  #showRules(settings) {
    const touched = [...this.#touched];
    const drafts = only(this.options.settings(), touched);
    const { activeElement } = document;
    const isBeingTyped = this.#sent?.includes(activeElement?.getAttribute("name") ?? "");
    this.options.show({ ...without(settings, touched), ...drafts }, isBeingTyped ? activeElement : null);
  }

  /**
   * Brings the forms into line with the game. A draft outlives a move, but not a change of the puzzle.
   * @param {Edit} edit
   */
  show(edit) {
    const { game, kind, panel } = this.#tab;
    if (game.puzzle === this.#shown) return;
    this.#shown = game.puzzle;
    if (!this.#sent && !edit.isReading) {
      this.#lane.stop();
      this.#touched.clear();
      [this.#draft, this.#hasOwnText] = [undefined, false];
      this.#report(".status");
    }
    const settings = game.reading ? this.options.settingsFor(game.puzzle) : {};
    this.#showRules(settings);
    this.options.form.inert = !game.reading;
    const isTyped = this.#sent ? document.activeElement === this.#box : this.#hasOwnText;
    if (kind.textOf && !isTyped) this.#box.value = game.reading ? kind.textOf(game.puzzle) : "";

    const chips = this.options.described(settings).map(({ name, words }) => {
      const remove = () => {
        this.#tab.verdict.focus();
        this.#submit(".rules-status", { extra: { [name]: undefined } });
      };
      return Object.assign(button(words, remove, "chip"), { title: "Remove this rule" });
    });
    find(panel, ".in-force", HTMLElement).replaceChildren(...chips);
    const unread = `Parts of the link are left out, with any rules that they stand for: ${game.ignored.join(", ")}.`;
    find(panel, ".ignored", HTMLElement).textContent = game.ignored.length > 0 ? unread : "";
  }

  /** The game in the address could not be read. Its text and rules become drafts, which can be put right. */
  showUnread() {
    const { puzzle, forms } = this.#tab.game;
    if (!this.#hasOwnText) this.#box.value = typeof puzzle.grid === "string" ? puzzle.grid : (JSON.stringify(puzzle.grid) ?? "");
    this.options.form.inert = false;
    this.#showRules({ ...this.options.settingsFor(puzzle), ...forms?.options });
  }
}
