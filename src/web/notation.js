/** Numbers on a board. The service writes 0.5 as `"1/2"`, but a puzzle in decimals stays in decimals. */

/** @typedef {(number: number | string) => string} Notation */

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
  const text = texts.flat(2).join(" ");
  const fractions = new Set(text.match(/\d+\/\d+/g));
  const hasDecimals = (fractions.size > 0 ? /\.\d/ : /\.\d|\d,\d/).test(text);
  return (number) => {
    const written = String(number);
    return hasDecimals && !fractions.has(written.replace("-", "")) ? asDecimal(written) : written;
  };
}

/**
 * @template {number | string | null} Cell
 * @param {Cell} cell
 * @param {Notation} notation
 * @returns {Cell | string} An integer stays a number, and a gap a gap.
 */
export function rewritten(cell, notation) {
  return typeof cell === "string" ? notation(cell) : cell;
}

/**
 * @param {string} text
 * @returns {string} With the signs of print.
 */
export function printed(text) {
  return text === "*" ? "×" : text === "/" ? "÷" : text.replace("-", "−");
}

/**
 * @param {string} text What was typed for a number, such as `0,5`, `.5` or `−3`.
 * @returns {number | string} As the service reads it. Only a small integer is a number, so nothing is rounded.
 */
export function numberOf(text) {
  const signed = text.trim().replace("−", "-");
  // The comma in 1,000 may well mark thousands, so the service is left to refuse it.
  const pointed = /^-?[1-9]\d*,\d{3}$/.test(signed) ? signed : signed.replace(",", ".");
  const plain = pointed.replace(/^(-?)\./, (_, sign) => `${sign}0.`);
  if (!/^-?\d+([./]\d+)?$/.test(plain)) return text.trim();
  return /^-?\d{1,15}$/.test(plain) ? Number(plain) : plain;
}

/**
 * @param {string} text A grid.
 * @returns {string} With `0,5` and `.5` as `0.5`, where they stand between spaces.
 */
export function withPlainDecimals(text) {
  return text.replace(/(?<!\S)[-−]?(\d*,|\.)\d+(?!\S)/g, (number) => String(numberOf(number)));
}

/**
 * @param {unknown} number
 * @returns {number} Near enough to compare it with another.
 */
export function sizeOf(number) {
  const [above, below = "1"] = String(number).split("/");
  return Number(above) / Number(below);
}

/**
 * @param {string[][]} rows
 * @returns {string} With its columns lined up.
 */
export function asText(rows) {
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => row[col].length)));
  return rows.map((row) => row.map((cell, col) => cell.padStart(widths[col])).join(" ")).join("\n");
}
