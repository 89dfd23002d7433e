/** New puzzles: one to play, or a worksheet of them as the service's PDF. */

/** @import { Job } from "./job.js" */
/** @import { Request } from "./options.js" */
/** @import { Settings } from "./store.js" */
/** @import { Source, Tab } from "./tab.js" */

import { button, element, find, onClick } from "./dom.js";
import { within } from "./job.js";
import { language, remember } from "./memory.js";
import { Options } from "./options.js";
import { many } from "./words.js";

/** @typedef {{grid: unknown, rules: object, difficulty: string | null}} Made */

/**
 * What is particular to one kind of puzzle.
 * @typedef {object} Making
 * @property {(job: Job, wish: Request) => Promise<any[]>} generate
 * @property {(made: any, wish: Request) => Source & {title: string}} sourceOf
 * @property {(wish: Request) => Request} [printing] Options of `print`.
 */

/** A worksheet is worth a longer wait than one puzzle. */
const WORKSHEET_MS = 20_000;

/** Where Letter paper is the usual one. */
const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

export class Maker {
  #tab;
  #sheet;
  /** The address of the last PDF. */
  #file = "";

  /** @param {Tab} tab */
  constructor(tab) {
    const { panel } = tab;
    this.#tab = tab;
    const [makeOne, makeSheet] = [() => tab.start((job) => this.#makeOne(job)), () => tab.start((job) => this.#makeSheet(job))];
    this.wish = new Options(find(panel, "form.wish", HTMLFormElement), { onEnter: makeOne });
    this.#sheet = new Options(find(panel, "form.sheet", HTMLFormElement), { onEnter: makeSheet });
    if (LETTER_REGIONS.test(navigator.language)) this.#sheet.show({ ...this.#sheet.settings(), paper: "letter" });
    remember(this.wish, `${panel.id} wish`);
    remember(this.#sheet, `${panel.id} sheet`);
    onClick(panel, ".new", makeOne);
    onClick(panel, ".make-sheet", makeSheet);
    onClick(panel, ".print", () => tab.act((job) => this.#printOne(job)));
  }

  /** @returns {Request} With a seed, which is short enough to read out to a class. */
  #seededWish() {
    return { seed: String(Math.floor(Math.random() * 1e6)), ...this.wish.request() };
  }

  /** @param {(job: Job) => Promise<void>} work */
  #sayNoneFound(work) {
    const tab = this.#tab;
    tab.verdict.say(
      "open",
      "No such puzzle was found in time",
      "Try another seed, or ask for less.",
      button("Try again", () => tab.start(work)),
    );
    tab.reveal(".verdict");
  }

  /** @type {(job: Job) => Promise<void>} */
  async #makeOne(job) {
    const [tab, wish] = [this.#tab, this.#seededWish()];
    const [made] = await tab.kind.making.generate(job, wish);
    if (!made) return this.#sayNoneFound((own) => this.#makeOne(own));
    const source = tab.kind.making.sourceOf(made, wish);
    return tab.load(job, { ...source, title: `${source.title}, seed ${wish.seed}`, mode: "play" }, { isQuiet: true });
  }

  /** @type {(job: Job) => Promise<void>} */
  async #makeSheet(job) {
    const { kind, verdict } = this.#tab;
    const [wish, { count = 1, ...design }] = [this.#seededWish(), this.#sheet.request()];
    /** @type {Made[]} */
    const puzzles = await within(WORKSHEET_MS, (time) => kind.making.generate(job, { ...wish, count, ...time }));
    if (puzzles.length === 0) return this.#sayNoneFound((own) => this.#makeSheet(own));
    const grids = puzzles.map((made) => ({
      ...kind.making.sourceOf(made, wish).puzzle,
      difficulty: made.difficulty ?? undefined,
    }));
    const request = { ...kind.making.printing?.(wish), ...design, lang: language() };
    const pdf = await within(WORKSHEET_MS, (time) => job.print(kind.family, { ...request, ...time, grids }));
    const link = this.#download(pdf, `${kind.family.slice(1)}-${wish.seed}.pdf`);
    const details = [link, ` is among your downloads. The seed ${wish.seed} makes it again.`, this.#tab.closer()];
    if (puzzles.length === count) verdict.say("good", `A worksheet of ${many(count, "puzzle")}`, ...details);
    else verdict.say("open", `Only ${puzzles.length} of ${many(count, "puzzle")} were made in time`, ...details);
    return this.#tab.reveal(".verdict");
  }

  /** @param {Job} job */
  async #printOne(job) {
    const { kind, verdict } = this.#tab;
    const request = {
      paper: this.#sheet.request().paper,
      per_page: 1,
      answers: false,
      lang: language(),
      grids: [kind.printed()],
    };
    const link = this.#download(await job.print(kind.family, request), `${kind.family.slice(1)}.pdf`);
    verdict.say("good", "Ready to print", link, " is among your downloads.", this.#tab.closer());
  }

  /**
   * @param {Blob} pdf
   * @param {string} name
   * @returns {HTMLAnchorElement} A link to it, which has been followed once.
   */
  #download(pdf, name) {
    URL.revokeObjectURL(this.#file);
    this.#file = URL.createObjectURL(pdf);
    const link = Object.assign(element("a", "", name), { href: this.#file, download: name });
    link.click();
    return link;
  }

  /** @param {Settings} settings Of a worksheet whose address the first release made. */
  showOldWorksheet(settings) {
    const tab = this.#tab;
    this.wish.show(settings);
    this.#sheet.show({ ...this.#sheet.settings(), count: settings.count ?? "1" });
    this.#sheet.form.closest("details")?.setAttribute("open", "");
    const make = button("Make the PDF", () => tab.start((job) => this.#makeSheet(job)), "primary");
    const words =
      "Its options are filled in under “Make a puzzle”. The puzzles will be new ones, since seeds now give other puzzles.";
    tab.act(async () => tab.verdict.say("open", "This is the address of an older worksheet", words, make));
  }
}
