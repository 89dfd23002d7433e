/** Copies of a record with some of its names. */

/**
 * @template Value
 * @param {Record<string, Value>} record
 * @param {string[]} names
 * @returns {Record<string, Value>}
 */
export function without(record, names) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

/**
 * @template Value
 * @param {Record<string, Value>} record
 * @param {string[]} names
 * @returns {Record<string, Value>}
 */
export function only(record, names) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));
}
