/** Generated puzzles laid out for printing, and then their answer key. */

/** @import { Puzzle, Tab } from "./tab.js" */

import { element, find, many } from "./dom.js";

/**
 * One puzzle on paper.
 * @typedef {object} Sheet
 * @property {string} task What to do, which is the same for the whole worksheet.
 * @property {HTMLElement} puzzle
 * @property {HTMLElement} answer
 * @property {string} [note] What a pupil needs for this puzzle alone, such as its tiles.
 * @property {boolean} [isLarge] It needs the width of the page.
 */

/**
 * @param {Sheet[]} sheets
 * @param {"puzzle" | "answer"} part
 * @returns {HTMLElement}
 */
function figures(sheets, part) {
  const all = sheets.map((sheet, index) => {
    const note = part === "puzzle" && sheet.note ? [element("p", "", sheet.note)] : [];
    return element("figure", "", element("figcaption", "", String(index + 1)), element("div", "frame", sheet[part]), ...note);
  });
  return element("div", sheets.some(({ isLarge }) => isLarge) ? "figures large" : "figures", ...all);
}

/**
 * @param {Tab} tab
 * @param {Puzzle} puzzle
 */
export async function drawWorksheet(tab, puzzle) {
  const paper = find(tab.panel, ".paper", HTMLElement);
  paper.replaceChildren();
  const wish = tab.wish.request(tab.game.worksheet);
  const made = await puzzle.make(wish);
  if (!made) return;
  const sheets = [];
  for (const { print } of made) {
    const sheet = await print();
    if (!sheet) return;
    sheets.push(sheet);
  }
  const wanted = Number(tab.game.worksheet.count ?? 1);
  if (sheets.length === wanted) tab.verdict.say("good", `A worksheet of ${many(wanted, "puzzle")}`, "The answer key starts on a page of its own.");
  else tab.verdict.say("open", `Only ${sheets.length} of ${many(wanted, "puzzle")} were made in time`, "Ask for fewer, or for easier ones.");
  if (sheets.length === 0) return;

  const title = made[0].game.title ?? "";
  const head = (/** @type {string} */ heading, /** @type {string} */ aside) =>
    element("header", "", element("h2", "", heading), element("span", "", aside));
  paper.append(
    element("section", "puzzles", head(title, `Name ${"_".repeat(24)}`), element("p", "", sheets[0].task), figures(sheets, "puzzle")),
    element("section", "answers", head(`Answers: ${title.toLowerCase()}`, `Seed ${wish.seed}`), figures(sheets, "answer")),
  );
}
