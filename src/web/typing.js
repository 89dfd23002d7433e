/** Numbers that take several keys, as in an equation grid or a magic square. */

/** @import { Key } from "./cursor.js" */
/** @import { Tab } from "./tab.js" */

import { numberOf, printed } from "./notation.js";
import { without } from "./records.js";

export const DIGITS = "1234567890";

/** The longest number that a player can type. */
const MOST_CHARACTERS = 12;

/** @typedef {Record<string, string>} Entries */

/**
 * @param {string} characters
 * @returns {Key[]}
 */
export function numberKeys(characters = `${DIGITS}-./`) {
  return [...characters, "Delete", "Enter"].map((key) => ({ key }));
}

/**
 * @param {(number | string)[]} tiles
 * @param {Entries} entries
 * @returns {Key[]}
 */
export function tileKeys(tiles, entries) {
  const unmatched = Object.values(entries);
  const keys = tiles.map(String).map((key) => {
    const index = unmatched.indexOf(key);
    if (index >= 0) unmatched.splice(index, 1);
    return { key, isWhole: true, isSpent: index >= 0 };
  });
  return [...keys, { key: "Delete" }];
}

/**
 * @param {string} entry What a blank holds.
 * @param {string} key
 * @param {boolean} isFirst The first key after a blank is chosen replaces what it holds.
 * @returns {string} What it holds after the key.
 */
function typed(entry, key, isFirst) {
  if (key === "Backspace") return isFirst ? "" : entry.slice(0, -1);
  if (key === "Delete" || key === " ") return "";
  const longer = ((isFirst ? "" : entry) + key.replace(",", "."))
    .replace(/^(-?)0(?=\d)/, "$1")
    .replace(/^(-?)\./, (_, sign) => `${sign}0.`);
  return longer.length <= MOST_CHARACTERS && /^-?(\d*\.?\d*|\d+\/([1-9]\d*)?)$/.test(longer) ? longer : entry;
}

/** @type {(entry: string) => boolean} Whether it has only the characters of a number. An address may hold anything. */
export const isNumeric = (entry) => /^-?[\d./]*$/.test(entry);

/**
 * @param {string | undefined} entry
 * @returns {number | string | null} What a request has for it. A number that is half typed is a blank.
 */
export function valueOf(entry = "") {
  return /^-?(\d*\.?\d+|\d+\/[1-9]\d*)$/.test(entry) ? numberOf(entry) : null;
}

/**
 * @param {string} entry
 * @param {{tiles?: (number | string)[], max?: number}} rules `max` is that of whole numbers, if there are no others.
 * @returns {boolean} Whether it may be the start of a longer number that the rules allow.
 */
export function mayGrow(entry, { tiles, max = Infinity }) {
  if (tiles) return tiles.some((tile) => String(tile).startsWith(entry) && String(tile) !== entry);
  return !(10 * Number(entry) > max);
}

/**
 * @param {Tab} tab
 * @param {string} spot
 * @param {Key} key
 * @param {boolean} isFirst
 * @param {(entry: string) => boolean} isOpen Whether more digits may follow.
 */
export function typeNumber(tab, spot, { key, isWhole }, isFirst, isOpen) {
  const { game, cursor } = tab;
  const entry = isWhole ? key : typed(game.entries[spot] ?? "", key, isFirst);
  if (entry === (game.entries[spot] ?? "")) return;
  cursor.unfinished = entry && !isWhole && isOpen(entry) ? spot : undefined;
  tab.change({ entries: entry ? { ...game.entries, [spot]: entry } : without(game.entries, [spot]) }, { burst: cursor.burst });
}

/**
 * The first digit of a right answer is no mistake. So a number that is still being typed counts only if it fits.
 * @template {{status: string}} Judgement
 * @param {Tab} tab
 * @param {(entries: Entries) => Promise<Judgement>} judge
 * @returns {Promise<{entries: Entries, judgement: Judgement, isHeldBack: boolean}>} With the entries that count.
 */
export async function judgeFinished({ game, cursor: { unfinished } }, judge) {
  const judgement = await judge(game.entries);
  if (unfinished === undefined || judgement.status !== "broken") return { entries: game.entries, judgement, isHeldBack: false };
  const entries = without(game.entries, [unfinished]);
  const rest = await judge(entries);
  return { entries, judgement: rest, isHeldBack: rest.status !== "broken" };
}

/** @param {Tab} tab */
export function awaitMoreDigits({ game, cursor, verdict }) {
  const entry = printed(game.entries[cursor.unfinished ?? ""] ?? "");
  verdict.say("open", "Go on typing", `If ${entry} is the whole number, press ✓ or Enter, or choose another cell.`);
}
