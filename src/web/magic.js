/** The magic-squares tab. */

/** @import { Schemas } from "#api" */

import { Caller } from "./caller.js";
import { button, element, find, many, offer, onClick } from "./dom.js";
import { MAGIC_GRIDS } from "./examples.js";
import { gridAsTyped } from "./json.js";
import { drawFinds, drawSums, sumOf } from "./magic-board.js";
import { Options } from "./options.js";
import { Verdict } from "./verdict.js";

/** A longer text is not drawn. This one holds at most 10,000 cells, and a square of order 100. */
const MOST_CHARACTERS_DRAWN = 20_000;

/** Lines come first among the violations, and this is enough for all those of order 100. */
const MOST_VIOLATIONS = 400;

const MOST_SQUARES_NAMED = 12;

/**
 * @param {Schemas["MagicViolation"]} violation
 * @returns {string}
 */
function described({ rule, index = 0, sum, value }) {
  if (sum !== undefined) return `${rule} ${index + 1} adds up to ${sum}`;
  return `${value} ${rule === "repeat" ? "repeats" : "is out of range"}`;
}

/**
 * Buttons that each bring out one square's outline.
 * @param {Schemas["MagicSquare"][]} squares
 * @param {HTMLElement[]} outlines
 * @returns {HTMLElement}
 */
function pointers(squares, outlines) {
  const buttons = squares.slice(0, MOST_SQUARES_NAMED).map(({ row, col, order, sum }, index) =>
    button(`${order}×${order} at row ${row + 1}, column ${col + 1}: sum ${sum}`, () => {
      outlines.forEach((outline, other) => outline.classList.toggle("chosen", other === index));
      outlines[index]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }),
  );
  return element("div", "choices", ...buttons);
}

/** @param {HTMLElement} panel */
export function startMagic(panel) {
  const verdict = new Verdict(panel);
  const caller = new Caller(panel, verdict);
  const options = new Options(panel, () => caller.soon(run));
  const text = find(panel, ".text", HTMLTextAreaElement);
  const board = find(panel, ".board", HTMLElement);
  const finding = onClick(panel, ".find", () => choose(false));
  const judging = onClick(panel, ".judge", () => choose(true));

  /** @param {boolean} isOneSquare */
  function choose(isOneSquare) {
    [finding.ariaPressed, judging.ariaPressed] = [String(!isOneSquare), String(isOneSquare)];
    options.disable(["min_order", "max_order"], isOneSquare);
    run();
  }

  function run() {
    const echo = text.value.length <= MOST_CHARACTERS_DRAWN || undefined;
    if (!echo) board.replaceChildren(element("p", "", "This grid is too large to draw."));
    const request = { grid: gridAsTyped(text.value), ...options.read(), echo };
    return judging.ariaPressed === "true" ? judge(request) : count(request);
  }

  /** @param {Record<string, unknown>} request */
  async function count(request) {
    const reply = await caller.post("/magic-squares/count", request);
    if (!reply) return;
    const { count, complete, rows, cols, squares, truncated, echo } = reply;
    verdict.say(
      count > 0 ? "good" : "open",
      `${complete ? "" : "Out of time: at least "}${many(count, "magic square")}`,
      `In a grid of ${rows}×${cols}.`,
      truncated && echo ? ` The first ${squares.length} are outlined.` : "",
      pointers(squares, echo ? drawFinds(board, echo.grid, squares) : []),
    );
  }

  /** @param {Record<string, unknown>} request */
  async function judge(request) {
    const reply = await caller.post("/magic-squares/validate", { ...request, limit: MOST_VIOLATIONS });
    if (!reply) return;
    const { valid, order, sum, violations, properties, echo } = reply;
    const details = [element("div", "choices", ...properties.map((name) => element("span", "tag", name)))];
    if (echo) drawSums(board, echo.grid, reply, request.diagonals !== "none");
    if (echo && request.diagonals === "all") {
      const sums = Array.from({ length: 2 * order - 2 }, (_, at) => sumOf(reply, "diagonal", at + 2));
      details.push(element("div", "choices", "Wrapped diagonals:", ...sums));
    }
    if (valid) verdict.say("good", `Valid: order ${order}, sum ${sum}`, ...details);
    else verdict.blame(`Broken: most lines reach ${sum}`, violations.map(described), ...details);
  }

  text.addEventListener("input", () => caller.soon(run));
  offer(panel, MAGIC_GRIDS, (example) => {
    text.value = example.grid;
    options.reset(example.options ?? {});
    choose(example.isOneSquare ?? false);
  });
}
