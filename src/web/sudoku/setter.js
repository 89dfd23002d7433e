/** A setter's tools: givens are typed, and a constraint is added or removed by choosing its cells on the board. */

/** @import { Job } from "../job.js" */
/** @import { Constraint, Sudoku, SudokuTab } from "./document.js" */

import { mapCells, positionOf, spotOf } from "../cells.js";
import { button, element, find, onClick } from "../dom.js";
import { followDrags } from "../dragging.js";
import { reasonOf } from "../errors.js";
import { isRefusal } from "../job.js";
import { Options, Slip } from "../options.js";
import { only, without } from "../records.js";
import { capitalised, many } from "../words.js";
import { cellsOf } from "./document.js";
import { offerLinks } from "./links.js";
import { CHOOSING, GROUPS, TYPES, constraintOf, describe, identityOf } from "./types.js";

export class Setter {
  #tab;
  #tool;
  #fields;
  #title;
  /** @type {string[]} The cells of the constraint to be, in order. */
  #chosen = [];
  /** @type {unknown} The grid that they were chosen in. */
  #grid;

  /** @param {SudokuTab} tab */
  constructor(tab) {
    const { panel } = tab;
    this.#tab = tab;
    this.#tool = find(panel, ".tool", HTMLSelectElement);
    for (const [label, types] of Object.entries(GROUPS)) {
      const options = Object.entries(types).map(([value, { name }]) => new Option(capitalised(name), value));
      this.#tool.append(Object.assign(element("optgroup", "", ...options), { label }));
    }
    this.#tool.addEventListener("change", () => {
      this.#fields.form.reset();
      this.#choose([]);
    });
    this.#fields = new Options(find(panel, "form.clue", HTMLFormElement), { onEnter: () => this.#add() });
    onClick(panel, ".add", () => this.#add());
    followDrags(
      find(panel, ".board", HTMLElement),
      () => this.#needsCells,
      (spots) => this.#choose([...new Set([...this.#chosen, ...spots])]),
    );
    this.#title = find(panel, ".own-title", HTMLInputElement);
    this.#title.addEventListener("input", () => tab.change({ title: this.#title.value }, { burst: "title" }));
    onClick(panel, ".link", () => tab.act((job) => offerLinks(tab, job, find(panel, ".author", HTMLInputElement).value.trim())));
  }

  /** The type of constraint that is being added, if any. */
  get #type() {
    return this.#tab.mode === "edit" ? TYPES[this.#tool.value] : undefined;
  }

  get isChoosing() {
    return this.#type !== undefined;
  }

  get #needsCells() {
    return this.isChoosing && this.#type?.cells !== "none";
  }

  /** Brings the tools, and the list of constraints, into line with the game. */
  prepare() {
    const {
      panel,
      game: { puzzle, title },
    } = this.#tab;
    if (this.#grid !== puzzle.grid) [this.#chosen, this.#grid] = [[], puzzle.grid];
    if (this.#title.value !== title) this.#title.value = title;
    const all = puzzle.constraints ?? [];
    const list = find(panel, ".constraints", HTMLElement);
    list.hidden = all.length === 0;
    find(list, "summary", HTMLElement).textContent = many(all.length, "constraint");
    find(list, ".choices", HTMLElement).replaceChildren(...all.map((constraint) => this.#remover(constraint)));
    this.#showTools();
  }

  #showTools() {
    const {
      panel,
      cursor,
      game: { puzzle },
    } = this.#tab;
    const type = this.#type;
    panel.classList.toggle("choosing", type !== undefined);
    for (const control of this.#fields.form.querySelectorAll("[name]")) {
      control.closest("label")?.toggleAttribute("hidden", !type?.fields.includes(control.getAttribute("name") ?? ""));
    }
    find(panel, ".guide", HTMLElement).textContent = type ? `${CHOOSING[type.cells]} ${capitalised(type.holds)}.` : "";
    const isHere = (/** @type {Constraint} */ constraint) =>
      cellsOf(constraint, puzzle.grid.length).some((cell) => spotOf(cell) === cursor.spot);
    find(panel, ".here", HTMLElement).replaceChildren(
      ...(puzzle.constraints ?? []).filter(isHere).map((constraint) => this.#remover(constraint)),
    );
  }

  /**
   * @param {Constraint} constraint
   * @returns {HTMLButtonElement}
   */
  #remover(constraint) {
    const tab = this.#tab;
    const remove = () => {
      const { constraints = [], ...rest } = tab.game.puzzle;
      const others = constraints.filter((own) => own !== constraint);
      tab.verdict.focus();
      this.#chosen = [];
      tab.change({ puzzle: others.length > 0 ? { ...rest, constraints: others } : rest });
    };
    return Object.assign(button(capitalised(describe(constraint)), remove, "chip"), { title: "Remove this constraint" });
  }

  /** Numbers the chosen cells on the board. */
  decorate() {
    const { board } = this.#tab;
    const cells = this.isChoosing ? this.#chosen.map(positionOf) : [];
    board.shade(cells, "chosen");
    cells.forEach((cell, index) => board.write(cell, String(index + 1), "order", { right: 0.3, down: 0.3, size: 0.3 }));
  }

  /** @param {string[]} spots */
  #choose(spots) {
    this.#chosen = spots;
    this.#showTools();
    this.#tab.overlay({});
  }

  /**
   * @param {string} spot
   * @param {boolean} isClick
   */
  visit(spot, isClick) {
    if (!isClick || !this.#needsCells) this.#showTools();
    else this.#choose(this.#chosen.includes(spot) ? this.#chosen.filter((own) => own !== spot) : [...this.#chosen, spot]);
  }

  /**
   * A key on the board, while cells are chosen. Digits go to the constraint's number.
   * @param {string} spot
   * @param {string} key
   */
  type(spot, key) {
    const box = this.#fields.form.querySelector("label:not([hidden]) input:not([type=checkbox], [name=circle])");
    if (key === " ") this.visit(spot, true);
    else if (key === "Enter") this.#add();
    else if (key === "Escape") this.#choose([]);
    else if (!(box instanceof HTMLInputElement)) return;
    else if (key === "Backspace") box.value = box.value.slice(0, -1);
    else if (/\d/.test(key)) box.value += box.name === "values" ? `${key} ` : key;
  }

  /**
   * @param {string} spot
   * @param {number} value 0 takes the given away.
   */
  setGiven(spot, value) {
    const { puzzle, entries, notes } = this.#tab.game;
    const grid = mapCells(puzzle.grid, (given, position) => (spotOf(position) === spot ? value : given));
    const marks = without(puzzle.marks ?? {}, [spot]);
    /** @type {Sudoku} */
    const changed = { ...puzzle, grid, marks };
    if (Object.keys(marks).length === 0) delete changed.marks;
    this.#tab.change({ puzzle: changed, entries: without(entries, [spot]), notes: without(notes, [spot]) });
  }

  #add() {
    const [tab, name, type] = [this.#tab, this.#tool.value, this.#type];
    if (!type) return;
    tab.start(async (/** @type {Job} */ job) => {
      const {
        game,
        game: { puzzle },
      } = tab;
      const fields = only(this.#fields.request(), type.fields);
      const constraint = constraintOf(name, this.#chosen.map(positionOf), fields, puzzle.grid.length);
      const constraints = [...(puzzle.constraints ?? []), constraint];
      const read = await tab.read(job, { ...game, puzzle: { ...puzzle, constraints } }).catch((error) => {
        throw isRefusal(error) ? new Slip(`The ${type.name} cannot be added: ${reasonOf(error, this.#fields.form)}.`) : error;
      });
      const written = read.puzzle.constraints.map(identityOf);
      if (written.slice(0, -1).includes(written.at(-1))) throw new Slip(`The puzzle already has this ${type.name}.`);
      for (const box of this.#fields.form.querySelectorAll("input")) {
        if (["sum", "value", "values"].includes(box.name)) box.value = "";
      }
      this.#chosen = [];
      tab.change(read);
    });
  }
}
