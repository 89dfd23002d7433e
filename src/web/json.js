/** JSON as people paste it, and as they like to read it. */

const WIDTH = 68;

/** JSON text that goes into a request as it stands, so that no number in it is rounded. */
class Verbatim {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/**
 * A grid from a text box goes as it was typed, if it is a JSON list. A one-line sudoku may look like a number, but
 * stays text.
 * @param {unknown} grid
 * @returns {unknown}
 */
export function gridAsTyped(grid) {
  try {
    return typeof grid === "string" && Array.isArray(JSON.parse(grid)) ? new Verbatim(grid.trim()) : grid;
  } catch {
    return grid;
  }
}

/**
 * @param {unknown} text A grid. It may be a whole request, or a puzzle from `generate` with its `rules`.
 * @returns {Record<string, unknown>} What stands beside the grid in it.
 */
export function optionsIn(text) {
  if (typeof text !== "string" || !/^\s*\{/.test(text) || slipIn(text)) return {};
  const request = JSON.parse(text);
  return { ...request.rules, ...request };
}

/**
 * @param {string} text
 * @returns {string | undefined} Why it is not JSON, in the browser's words.
 */
export function slipIn(text) {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/**
 * JSON in which each row of a grid, and whatever else is short, keeps to one line.
 * @param {unknown} value
 * @param {string} indent
 * @returns {string}
 */
export function pretty(value, indent = "") {
  if (value instanceof Verbatim) return value.text;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => (isList ? "" : `${JSON.stringify(key)}: `) + pretty(entry, inner));
  const [open, close] = isList ? "[]" : "{}";
  const line = parts.join(", ");
  const isRow = isList && !value.some((entry) => typeof entry === "object" && entry !== null);
  if (isRow || (line.length < WIDTH && !line.includes("\n"))) return open + line + close;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}
