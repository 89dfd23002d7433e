/** A magic square's hints on the board. */

/** @import { Schemas } from "#api" */
/** @import { Position } from "../cells.js" */
/** @import { Job } from "../job.js" */
/** @import { MagicTab } from "./document.js" */

import { showLeft, showRemoved } from "../blanks.js";
import { spotOf } from "../cells.js";
import { sayMistakes } from "../coach.js";
import { language } from "../memory.js";
import { printed } from "../notation.js";
import { without } from "../records.js";
import { notationFor, playedRequest, requestOf } from "./document.js";
import { remedies } from "./judging.js";

/** @typedef {Schemas["MagicStep"]} Step */

export class MagicPupil {
  #tab;

  /** @param {MagicTab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  /** @param {Job} job */
  hint(job) {
    const { puzzle, entries } = this.#tab.game;
    return job.post("/magic-squares/hint", { ...playedRequest(puzzle, entries), lang: language() });
  }

  /** @param {Job} job */
  grade(job) {
    return job.post("/magic-squares/grade", requestOf(this.#tab.game.puzzle));
  }

  /** @param {Schemas["MagicHint"]} hint */
  remedies({ suggestions }) {
    return remedies(this.#tab, suggestions);
  }

  /**
   * @param {Job} _
   * @param {Step[]} steps
   * @param {boolean} isExplained
   */
  async showStep(_, steps, isExplained) {
    const { board, game } = this.#tab;
    const { units, because, place, remove } = steps[steps.length - 1];
    board.shade(
      units.flatMap(({ cells }) => cells),
      "unit",
    );
    board.shade(because, "reason");
    if (!isExplained) return;
    const notation = notationFor(game.puzzle);
    const written = (/** @type {Schemas["Number"]} */ value) => printed(notation(value));
    const left = new Map(steps.flatMap(({ candidates }) => candidates).map((cell) => [spotOf(cell), cell]));
    const removed = steps.flatMap((step) => step.remove);
    const touched = new Map([...left.values(), ...removed].map((cell) => [spotOf(cell), cell]));
    for (const [spot, cell] of touched) {
      if (place.some((own) => spotOf(own) === spot)) continue;
      if (left.has(spot)) showLeft(board, cell, left.get(spot)?.values.map(written) ?? []);
      else {
        showRemoved(
          board,
          cell,
          removed.filter((own) => spotOf(own) === spot).map(({ value }) => written(value)),
        );
      }
    }
    for (const cell of [...place, ...remove.slice(0, 1)]) board.outline(cell, cell, "target", 4);
    for (const cell of place) board.write(cell, written(cell.value), "placed", { size: 0.46 });
  }

  /** @param {Step[]} steps */
  applied(steps) {
    const { entries, puzzle } = this.#tab.game;
    const placed = steps.flatMap(({ place }) => place).map((own) => [spotOf(own), notationFor(puzzle)(own.value)]);
    return { entries: { ...entries, ...Object.fromEntries(placed) } };
  }

  /** @param {Position[]} mistakes */
  showMistakes(mistakes) {
    const tab = this.#tab;
    tab.board.blame(mistakes);
    sayMistakes(tab, mistakes.length, { entries: without(tab.game.entries, mistakes.map(spotOf)) });
  }
}
