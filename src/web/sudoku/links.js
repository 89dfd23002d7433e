/** The links at which a setter's puzzle can be played. */

/** @import { Job } from "../job.js" */
/** @import { SudokuTab } from "./document.js" */

import { encoded } from "../address.js";
import { element } from "../dom.js";
import { language } from "../memory.js";
import { requestOf } from "./document.js";

/**
 * @param {SudokuTab} tab
 * @param {Job} job
 * @param {string} author
 */
export async function offerLinks(tab, job, author) {
  const { game } = tab;
  const credits = { title: game.title || undefined, author: author || undefined };
  const { sudokupad, fpuzzles, verdict } = await job.post("/sudoku/link", {
    ...requestOf(game.puzzle),
    ...credits,
    lang: language(),
  });
  const code = encoded({ ...game, mode: "play", entries: {}, notes: {} });
  const addresses = Object.entries({
    ...(code && { "This playground": new URL(`#sudoku/${code}`, location.href).href }),
    SudokuPad: sudokupad,
    "f-puzzles": fpuzzles,
  });
  const links = addresses.map(([name, href]) =>
    Object.assign(element("a", "", name), { href, target: "_blank", rel: "noreferrer" }),
  );
  const doubts = {
    unique: "",
    none: "But it has no solution.",
    multiple: "But it has more than one solution.",
    unknown: "But its solution was not proved unique in time.",
  };
  tab.verdict.say(
    verdict === "unique" ? "good" : "open",
    "Links to play it",
    element("p", "links", ...links),
    doubts[verdict],
    tab.closer(),
  );
}
