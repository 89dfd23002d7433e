/**
 * The service words its errors for programmers. This puts them in the page's terms: the labels of its
 * controls, the names of its modes, and places that count from 1. What the user typed is left alone.
 */

/** @import { Schemas } from "#api" */
/** @import { Control } from "./options.js" */

import { Failure } from "./job.js";
import { slipIn } from "./json.js";
import { Slip, labelOf } from "./options.js";
import { capitalised } from "./words.js";

/**
 * @typedef {object} Wording
 * @property {string} title
 * @property {string} detail
 * @property {boolean} [mayPass] The same request may well succeed later.
 */

const TITLES = new Map([
  ["invalid_grid", "This grid cannot be used"],
  ["invalid_option", "These options cannot be used"],
]);

/** What to do on this page, by the problem's `cause`. */
const ADVICE = new Map([
  ["several-grids", "This page takes one grid at a time."],
  ["blank-cell", "A grid with blanks must be a square."],
]);

/** For the causes whose `reason` repeats a place that counts from 0. */
const REASONS = new Map([["bad-override", "this is not a blank for a number, or it has its bounds already"]]);

/** The causes that the service gives for broken JSON, which it goes on to read as plain text. */
const UNREAD_AS_TEXT = ["no-grid", "several-grids", "not-a-record"];

/** Other options are plain words too, so those are taken for an option only at the start of a reason. */
const isOnlyAnOption = (/** @type {string} */ word) => word.includes("_") || word === "min" || word === "max";

/**
 * @param {string} option
 * @param {ParentNode} form
 * @returns {string | undefined} The label of its control, in quotes.
 */
function labelled(option, form) {
  const control = /** @type {Control | null} */ (form.querySelector(`[name="${CSS.escape(option)}"]`));
  return control ? `“${labelOf(control)}”` : undefined;
}

/**
 * @param {string} reason
 * @param {ParentNode} form
 * @returns {string}
 */
function withLabels(reason, form) {
  const inWords = (/** @type {string} */ text, /** @type {boolean} */ isStart) =>
    text.replace(/[a-z_]+/g, (word, at) => {
      const isOption = isOnlyAnOption(word) || (isStart && at === 0);
      return (isOption && labelled(word, form)) || word;
    });
  // Every other part is a quotation.
  const parts = reason.split("`").map((part, index) => (index % 2 ? `“${part}”` : inWords(part, index === 0)));
  return parts.join("");
}

/**
 * @param {Failure} failure Of an entry in a list, such as a constraint.
 * @param {ParentNode} form The one with that entry's fields.
 * @returns {string}
 */
export function reasonOf({ problem }, form) {
  return (problem.reason ?? problem.detail ?? "").replace(/`(.*?)`/g, (_, word) => labelled(word, form) ?? `“${word}”`);
}

/**
 * Such as `“Constraints”, entry 4` or `line 2, column 3`.
 * @param {Partial<Schemas["Problem"]>} problem
 * @param {string} reason As it is shown. An option that it names is not named twice.
 * @param {ParentNode} form
 * @returns {string}
 */
function whereOf({ option = "", place: { line, row, col } = {} }, reason, form) {
  const [name, entry] = option.split("[");
  const label = labelled(name, form);
  const parts = [
    label && !reason.includes(label) && label,
    entry && `${name === "values" ? "blank" : "entry"} ${parseInt(entry, 10) + 1}`,
    line !== undefined && `line ${line}`,
    // The line says enough, unless it holds several rows.
    row !== undefined && (line === undefined || row >= line) && `row ${row + 1}`,
    col !== undefined && `column ${col + 1}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * @param {Partial<Schemas["Problem"]>} problem
 * @param {ParentNode} form The one whose options were sent.
 * @returns {string}
 */
function reworded(problem, form) {
  const { cause = "" } = problem;
  const reason = REASONS.get(cause) ?? withLabels(problem.reason ?? "", form);
  const where = whereOf(problem, reason, form);
  return [`${capitalised(where ? `${where}: ${reason}` : reason)}.`, ADVICE.get(cause)].filter(Boolean).join(" ");
}

/**
 * @param {unknown} error
 * @param {string} text The grid that was refused.
 * @returns {string | undefined} What is wrong with it, if it was meant as one piece of JSON.
 */
export function slipBehind(error, text) {
  if (!(error instanceof Failure) || error.problem.code !== "invalid_grid") return undefined;
  const [firstLine] = text.trim().split("\n");
  // Rows in brackets may be a grid in plain text, with a fault of its own. A name in quotes is always JSON.
  const isMeant = /^[[\s]*\{\s*"/.test(text) || (/^[[{]/.test(firstLine) && UNREAD_AS_TEXT.includes(error.problem.cause ?? ""));
  const slip = isMeant && slipIn(firstLine) && slipIn(text);
  return slip ? `This is not valid JSON. ${slip}` : undefined;
}

/**
 * @param {unknown} error One that is neither the service's nor the user's is thrown again.
 * @param {ParentNode} panel
 * @returns {Wording}
 */
export function worded(error, panel) {
  if (error instanceof Slip) return { title: "Not ready", detail: error.message };
  if (!(error instanceof Failure)) throw error;
  const { route, status, problem } = error;
  const form = panel.querySelector(/generate$|print$/.test(route) ? ".making" : "form.rules") ?? panel;
  if (status === 0) {
    return {
      title: "The service cannot be reached",
      detail: "Check that it is running, and that this device is online.",
      mayPass: true,
    };
  }
  if (status === 413) return { title: "Too large", detail: "The service does not take a grid of this size." };
  if (problem.code === "overloaded") {
    return { title: "The service is busy", detail: "It has nothing to spare just now.", mayPass: true };
  }
  if (problem.title && problem.reason) {
    return { title: TITLES.get(problem.code ?? "") ?? problem.title, detail: reworded(problem, form) };
  }
  if (problem.title && problem.detail) return { title: problem.title, detail: `${capitalised(problem.detail)}.`, mayPass: true };
  const detail = `Something on the way to it, such as a proxy, answered in its place with status ${status}.`;
  return { title: "The service did not answer", detail, mayPass: true };
}
