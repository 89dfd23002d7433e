/** A game as it stands in an address: JSON in base64url. */

/** @import { Game, Settings } from "./store.js" */

/** Browsers and chat programs cut longer addresses. */
const MOST_CHARACTERS = 60_000;

/** @type {(value: unknown) => string} */
const text = (value) => (typeof value === "string" ? value : "");

/** @type {(value: unknown) => Record<string, any>} */
const object = (value) => (typeof value === "object" && value !== null && !Array.isArray(value) ? value : {});

/** @type {(value: unknown, ...kinds: string[]) => Record<string, any>} */
const record = (value, ...kinds) =>
  Object.fromEntries(Object.entries(object(value)).filter(([, entry]) => kinds.includes(typeof entry)));

/**
 * A game that the service has yet to read. An address may hold anything, so a part of the wrong kind is dropped.
 *
 * The first release kept a puzzle as its `text` and what the form of its `options` showed, and called notes `marks`.
 * @param {unknown} written
 * @returns {Game}
 */
export function gameOf(written) {
  const parts = object(written);
  /** @type {(value: unknown) => Settings} */
  const settings = (value) => record(value, "string", "boolean");
  const isOld = parts.puzzle === undefined;
  const forms = isOld ? parts : parts.forms;
  return {
    title: text(parts.title),
    puzzle: isOld ? { grid: text(parts.text) } : object(parts.puzzle),
    mode: text(parts.mode),
    entries: record(parts.entries, "string"),
    notes: record(parts.notes ?? parts.marks, "string"),
    ignored: Array.isArray(parts.ignored) ? parts.ignored.map(text) : [],
    forms: forms ? { options: settings(forms.options), worksheet: settings(forms.worksheet) } : undefined,
  };
}

/**
 * @param {Game} game
 * @returns {string} Empty if it is too large.
 */
export function encoded({ title, puzzle, mode, entries, notes, ignored, forms }) {
  const parts = Object.entries({ title, puzzle, mode, entries, notes, ignored, forms });
  const json = JSON.stringify(Object.fromEntries(parts.filter(([, part]) => Object.keys(part ?? "").length > 0)));
  if (json.length > MOST_CHARACTERS) return "";
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} code
 * @returns {Game | undefined}
 */
export function decoded(code) {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return gameOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}
