/** The sudoku tab. */

/** @import { Schemas } from "#api" */

import { Caller } from "./caller.js";
import { find, many, offer, onClick } from "./dom.js";
import { SUDOKUS } from "./examples.js";
import { gridAsTyped } from "./json.js";
import { Options } from "./options.js";
import { SudokuBoard } from "./sudoku-board.js";
import { Verdict } from "./verdict.js";

/**
 * People count rows from 1, and the API from 0.
 * @param {Schemas["SudokuViolation"]} violation
 * @returns {string}
 */
function described({ rule, index, value }) {
  return index === undefined ? `${value} is out of range` : `${value} repeats in ${rule} ${index + 1}`;
}

/** @param {HTMLElement} panel */
export function startSudoku(panel) {
  const verdict = new Verdict(panel);
  const caller = new Caller(panel, verdict);
  const text = find(panel, ".text", HTMLTextAreaElement);
  const sizes = find(panel, ".size", HTMLSelectElement);
  const options = new Options(panel, () => redraw(unread));
  const board = new SudokuBoard(find(panel, ".board", HTMLElement), edited, (pasted) => {
    text.value = pasted;
    redraw(gridAsTyped(pasted));
  });
  /** @type {unknown} A grid that is to replace the board's, once the service has read it. */
  let unread;
  let isDrawn = false;

  /** @param {unknown} grid */
  function redraw(grid) {
    [unread, isDrawn] = [grid, false];
    judge();
  }

  function edited() {
    [unread, text.value] = [undefined, ""];
    judge();
  }

  /** @returns {Promise<boolean>} Whether the board now shows what was judged. */
  async function judge() {
    board.pencil([]);
    const rules = options.read();
    const request = { grid: unread ?? board.read(), ...rules, echo: isDrawn ? undefined : true };
    const reply = await caller.post("/sudoku/validate", request);
    if (!reply) return false;
    if (reply.echo) board.draw(reply.echo, rules.diagonals === true);
    [unread, isDrawn] = [undefined, true];
    board.mark(reply.violations);
    if (reply.status === "broken") verdict.blame("Broken", reply.violations.map(described));
    else if (reply.status === "solved") verdict.say("good", "Solved", "Every rule holds.");
    else verdict.say("open", "No clash so far", `${many(reply.blanks, "blank")} to go.`);
    return true;
  }

  /** @param {object} search */
  async function solve(search) {
    if (!isDrawn && !(await judge())) return;
    const request = { grid: board.read(), ...options.read(), limit: 2, ...search };
    const reply = await caller.post("/sudoku/solutions", request);
    if (!reply) return;
    board.mark(reply.violations);
    const differing = board.pencil(reply.solutions);
    if (reply.violations.length > 0) verdict.blame("No solution", reply.violations.map(described));
    else if (reply.verdict === "none") verdict.tally(reply, "Nothing clashes yet, but every filling fails.");
    else if (differing === 0) verdict.tally(reply, "It is pencilled into the blanks.");
    else verdict.tally(reply, `Two of them differ in the ${differing} dashed cells.`);
  }

  /** @param {number} size */
  function empty(size) {
    text.value = "";
    redraw(Array(size).fill(Array(size).fill(0)));
  }

  onClick(panel, ".solve", () => solve({}));
  onClick(panel, ".count", () => solve({ count_all: true }));
  onClick(panel, ".clear", () => empty(board.size));
  text.addEventListener("input", () => {
    [unread, isDrawn] = [text.value.trim() ? gridAsTyped(text.value) : undefined, false];
    caller.soon(judge);
  });
  sizes.addEventListener("change", () => {
    options.reset({});
    empty(Number(sizes.value));
    sizes.value = "";
  });
  offer(panel, SUDOKUS, (example) => {
    options.reset(example.options ?? {});
    text.value = "";
    redraw(example.grid);
  });
}
