/** An equation grid's hints on the board. */

/** @import { Schemas } from "#api" */
/** @import { Job } from "../job.js" */
/** @import { EquationTab } from "./document.js" */

import { showLeft, showRemoved } from "../blanks.js";
import { spotOf } from "../cells.js";
import { sayMistakes } from "../coach.js";
import { language } from "../memory.js";
import { notationOf, printed } from "../notation.js";
import { without } from "../records.js";
import { blankAt, placesOf, playedRequest, requestOf } from "./document.js";
import { remedies } from "./faults.js";

/** @typedef {Schemas["EquationStep"]} Step */

export class EquationPupil {
  #tab;

  /** @param {EquationTab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  get #notation() {
    const { grid, tiles } = this.#tab.game.puzzle;
    return notationOf(grid, tiles);
  }

  /** @param {Job} job */
  hint(job) {
    const { game } = this.#tab;
    return job.post("/equation-grid/hint", {
      ...requestOf(game.puzzle),
      values: playedRequest(game, game.entries).values,
      lang: language(),
    });
  }

  /** @param {Job} job */
  grade(job) {
    return job.post("/equation-grid/grade", requestOf(this.#tab.game.puzzle));
  }

  /** @param {Schemas["EquationHint"]} hint */
  remedies({ suggestions }) {
    return remedies(this.#tab, suggestions);
  }

  /** @param {Schemas["BlankPosition"][]} positions */
  #placesAt(positions) {
    const { game } = this.#tab;
    const blanks = positions.map((position) => blankAt(game.reading, position));
    return placesOf(game).filter(({ blank }) => blanks.includes(blank));
  }

  /**
   * @param {Job} _
   * @param {Step[]} steps
   * @param {boolean} isExplained
   */
  async showStep(_, steps, isExplained) {
    const { game, board } = this.#tab;
    const { because, place, remove } = steps[steps.length - 1];
    board.shade([...because, ...place], "reason");
    if (!isExplained) return;
    const written = (/** @type {Schemas["Number"]} */ value) => printed(this.#notation(value));
    const removed = steps.flatMap((step) => step.remove);
    for (const own of placesOf(game).filter(({ blank }) => !game.entries[blank])) {
      const isOwn = (/** @type {Schemas["BlankPosition"]} */ position) => blankAt(game.reading, position) === own.blank;
      const [cited, placed] = [because.find((cell) => own.parts === 1 && spotOf(cell) === spotOf(own)), place.find(isOwn)];
      if (placed || remove.some(isOwn)) board.outline(own, own, "target", 4);
      if (cited?.label) {
        board.write(own, cited.label, "label", placed ? { right: -0.3, down: -0.3, size: 0.28 } : { down: -0.08 });
      }
      if (placed) {
        board.write(
          own,
          written(placed.value),
          "placed",
          game.reading.positions[own.blank].name ? { right: 0.25, down: 0.28, size: 0.36 } : {},
        );
      } else if (cited?.values.length && !remove.some(isOwn)) showLeft(board, own, cited.values.map(written));
      else {
        showRemoved(
          board,
          own,
          removed.filter(isOwn).map(({ value }) => written(value)),
        );
      }
    }
  }

  /** @param {Step[]} steps */
  applied(steps) {
    const { entries, reading } = this.#tab.game;
    const placed = steps.flatMap(({ place }) => place).map((own) => [blankAt(reading, own), this.#notation(own.value)]);
    return { entries: { ...entries, ...Object.fromEntries(placed) } };
  }

  /** @param {Schemas["BlankPosition"][]} mistakes */
  showMistakes(mistakes) {
    const { game, board } = this.#tab;
    board.blame(this.#placesAt(mistakes));
    sayMistakes(this.#tab, mistakes.length, {
      entries: without(
        game.entries,
        mistakes.map((own) => String(blankAt(game.reading, own))),
      ),
    });
  }
}
