/** The equation-grid tab. */

/** @import { Schemas } from "#api" */

import { Caller } from "./caller.js";
import { button, element, find, offer, onClick } from "./dom.js";
import { EQUATION_GRIDS } from "./examples.js";
import { gridAsTyped } from "./json.js";
import { Options } from "./options.js";
import { Verdict } from "./verdict.js";

/** @type {Record<string, string | undefined>} */
const PRINTED = { "+": "+", "-": "−", "*": "×", "/": "÷", "=": "=" };

const REPLACED_BY_TILES = ["min", "max", "distinct", "max_denominator", "overrides"];

/** @type {Record<string, ((value: unknown) => string) | undefined>} */
const CHANGES = {
  evaluation: (order) => (order === "precedence" ? "Work out × and ÷ first" : "Work from left to right"),
  distinct: () => "Allow repeats",
  fractional_steps: () => "Allow fractional steps",
  negative_steps: () => "Allow steps below zero",
  min: (min) => `Allow values down to ${min}`,
  max: (max) => `Allow values up to ${max}`,
  max_denominator: (most) => `Allow denominators up to ${most}`,
};

/**
 * @param {Schemas["EquationRules"]} change
 * @returns {string}
 */
function described(change) {
  const words = Object.entries(change).map(([name, value]) => CHANGES[name]?.(value));
  return words[0] ?? JSON.stringify(change);
}

/**
 * @param {Schemas["Number"] | null} token
 * @returns {HTMLElement}
 */
function drawn(token) {
  if (token === null) return element("span", "");
  if (token === "?") return element("span", "number blank");
  const sign = PRINTED[token];
  return sign ? element("span", "operator", sign) : element("span", "number", printed(token));
}

/**
 * @param {Schemas["Number"]} number
 * @returns {string}
 */
function printed(number) {
  return String(number).replace("-", "−");
}

/** @param {HTMLElement} panel */
export function startEquation(panel) {
  const verdict = new Verdict(panel);
  const caller = new Caller(panel, verdict);
  const options = new Options(panel, edited);
  const text = find(panel, ".text", HTMLTextAreaElement);
  const board = find(panel, ".board", HTMLElement);
  const stepper = find(panel, ".stepper", HTMLElement);
  /** @type {Schemas["EquationSolution"][]} */
  let solutions = [];
  let shown = 0;

  /** @param {number} index It wraps round at both ends. */
  function show(index) {
    shown = (index + solutions.length) % solutions.length || 0;
    stepper.hidden = solutions.length < 2;
    find(stepper, ".place", HTMLElement).textContent = `${shown + 1} of ${solutions.length}`;
    board.querySelectorAll(".blank").forEach((blank, number) => {
      blank.textContent = printed(solutions[shown]?.values[number] ?? "");
    });
  }

  function forget() {
    options.disable(REPLACED_BY_TILES, options.read().tiles !== undefined);
    solutions = [];
    show(0);
  }

  function edited() {
    forget();
    caller.soon(solve);
  }

  /** @param {Schemas["EquationRules"]} change */
  function suggestion(change) {
    return button(described(change), () => {
      options.write(change);
      solve();
    });
  }

  async function solve() {
    forget();
    const grid = gridAsTyped(text.value);
    // The board is drawn first, since the search may take a while.
    const echo = (await caller.post("/equation-grid/validate", { grid, echo: true }))?.echo;
    if (!echo) return;
    board.style.setProperty("--cols", String(echo.grid[0].length));
    board.replaceChildren(...echo.grid.flat().map(drawn));

    const reply = await caller.post("/equation-grid/solutions", { grid, ...options.read() });
    if (!reply) return;
    solutions = reply.solutions;
    show(0);
    if (reply.suggestions.length > 0) {
      const choices = element("div", "choices", ...reply.suggestions.map(suggestion));
      verdict.tally(reply, "Each of these changes gives it one:", choices);
    } else if (reply.verdict === "unique") {
      verdict.tally(reply, "No other filling makes every line true.");
    } else {
      verdict.tally(reply, solutions.length > 1 ? "Step through them with the arrows." : "");
    }
  }

  text.addEventListener("input", edited);
  onClick(panel, ".solve", solve);
  onClick(panel, ".previous", () => show(shown - 1));
  onClick(panel, ".next", () => show(shown + 1));
  offer(panel, EQUATION_GRIDS, (example) => {
    text.value = example.grid;
    options.reset(example.options ?? {});
    solve();
  });
}
