/** English for the page's own sentences. */

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number | string} count
 * @param {string} noun
 * @returns {string}
 */
export function many(count, noun) {
  return `${BigInt(count).toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/**
 * @param {(number | string)[]} items
 * @returns {string} Such as "1, 2 and 3".
 */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}
