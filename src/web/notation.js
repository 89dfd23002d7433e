/** Numbers on a board. The service writes 0.5 as `"1/2"`, but a puzzle in decimals stays in decimals. */

/** @typedef {(number: number | string) => string} Notation */

/** The longest number that a player can type. */
const MOST_CHARACTERS = 12;

const MOST_DECIMAL_PLACES = 40;

/**
 * @param {string} fraction
 * @returns {string} The same fraction, if no decimal equals it.
 */
function asDecimal(fraction) {
  const [, sign, numerator, denominator] = fraction.match(/^(-?)(\d+)\/(\d+)$/) ?? [];
  for (let places = 1; denominator && places <= MOST_DECIMAL_PLACES; places += 1) {
    const scaled = BigInt(numerator) * 10n ** BigInt(places);
    if (scaled % BigInt(denominator) !== 0n) continue;
    const digits = String(scaled / BigInt(denominator)).padStart(places + 1, "0");
    return `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`;
  }
  return fraction;
}

/**
 * @param {unknown[]} texts What the user wrote.
 * @returns {Notation} One that writes numbers as the user did.
 */
export function notationOf(...texts) {
  const text = texts.join(" ");
  const fractions = new Set(text.match(/\d+\/\d+/g));
  const hasDecimals = (fractions.size > 0 ? /\.\d/ : /\.\d|\d,\d/).test(text);
  return (number) => {
    const written = String(number);
    return hasDecimals && !fractions.has(written.replace("-", "")) ? asDecimal(written) : written;
  };
}

/**
 * @param {string} text
 * @returns {string} With the signs of print.
 */
export function printed(text) {
  return text === "*" ? "×" : text === "/" ? "÷" : text.replace("-", "−");
}

/**
 * @param {string} entry What a blank holds.
 * @param {string} key
 * @param {boolean} isFirst The first key after a blank is chosen replaces what it holds.
 * @returns {string} What it holds after the key.
 */
export function typed(entry, key, isFirst) {
  if (key === "Backspace") return isFirst ? "" : entry.slice(0, -1);
  if (key === "Delete" || key === " ") return "";
  const longer = ((isFirst ? "" : entry) + key.replace(",", ".")).replace(/^(-?)0(?=\d)/, "$1");
  return longer.length <= MOST_CHARACTERS && /^-?(\d*\.?\d*|\d+\/([1-9]\d*)?)$/.test(longer) ? longer : entry;
}

/**
 * @param {string | undefined} entry
 * @returns {number | string | null} What a request has for it. A number that is half typed is a blank.
 */
export function valueOf(entry = "") {
  if (/^-?\d+$/.test(entry)) return Number(entry);
  return /\d$/.test(entry) ? entry.replace(/^(-?)\./, "$10.") : null;
}

/**
 * @param {string[][]} rows
 * @returns {string} With its columns lined up.
 */
export function asText(rows) {
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => row[col].length)));
  return rows.map((row) => row.map((cell, col) => cell.padStart(widths[col])).join(" ")).join("\n");
}
