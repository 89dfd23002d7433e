/**
 * The service words its errors for programmers. This puts them in the page's terms: the labels of its
 * controls, the names of its modes, and places that count from 1. What the user typed is left alone.
 */

/** @import { Schemas } from "#api" */
/** @import { Control } from "./options.js" */

import { capitalised } from "./dom.js";
import { labelOf } from "./options.js";

/** @typedef {{title: string, detail: string}} Failure */

/** @type {Failure} */
export const UNREACHABLE = {
  title: "The service cannot be reached",
  detail: "Check that it is running, and that this device is online.",
};

const next = (/** @type {string} */ index) => Number(index) + 1;

/** @type {[RegExp, (...parts: string[]) => string][]} */
const REWORDINGS = [
  [/^(?:grid|givens)\[(\d+)\]\[(\d+)\]/, (_, row, col) => `Row ${next(row)}, column ${next(col)}`],
  [/^(?:grid|givens)\[(\d+)\]/, (_, row) => `Row ${next(row)}`],
  [/^(?:grid|givens)[,:] /, () => ""],
  [/^values\[(\d+)\]/, (_, index) => `Blank ${next(index)}`],
  [/\[(\d+)\]\./g, (_, index) => `, entry ${next(index)}, `],
  [/\[(\d+)\]/g, (_, index) => `, entry ${next(index)}`],
  [/\brow (\d+), col (\d+)/g, (_, row, col) => `row ${next(row)}, column ${next(col)}`],
  [/Several grids go to .*\/batch/, () => "This page takes one grid at a time"],
  [/\/magic-squares\/solutions/, () => "“Solve”"],
  [/\/magic-squares\/count/, () => "“Find squares”"],
  [/set (the options? \w+(?: and \w+)?) to true/, (_, options) => `tick ${options}`],
  [/is not an object/, () => "cannot be read"],
  [/box_rows=1/, () => "a box_rows of 1"],
];

/** Many options are plain words too, so those are taken for options only where a message names one. */
const OPTION = /\b(?:[a-z]+_[a-z_]+|min|max|constraints)\b|(?<=^|options? |options \w+ and |stand with |give )[a-z]+\b/g;

/**
 * @param {string} detail
 * @param {ParentNode} form The one whose options were sent.
 * @returns {string}
 */
function reworded(detail, form) {
  const labelled = (/** @type {string} */ name) => {
    const control = /** @type {Control | null} */ (form.querySelector(`[name=${name}]`));
    return control ? `“${labelOf(control)}”` : name;
  };
  // Every other part is a quotation.
  const parts = detail.split(/(`[^`]*`)/).map((part, index) => {
    if (index % 2 === 1) return `“${part.slice(1, -1)}”`;
    const plain = REWORDINGS.reduce((text, [pattern, wording]) => text.replace(pattern, wording), part);
    return plain.replace(OPTION, labelled).replace(/the options? (?=“)/, "");
  });
  return `${capitalised(parts.join(""))}.`;
}

/**
 * @param {number} status
 * @param {Partial<Schemas["Problem"]> | undefined} problem A proxy's reply may be no problem, nor even JSON.
 * @param {ParentNode} form The one whose options were sent.
 * @returns {Failure}
 */
export function failureOf(status, problem, form) {
  if (status === 413) return { title: "Too large", detail: "The service does not take a grid of this size." };
  if (problem?.code === "overloaded") return { title: "The service is busy", detail: "Try again in a moment." };
  if (problem?.title && problem.detail) return { title: problem.title, detail: reworded(problem.detail, form) };
  return {
    title: "The service did not answer",
    detail: `Something on the way to it, such as a proxy, answered in its place with status ${status}.`,
  };
}
