/** Reading a grid of numbers, which people write in more ways than the service takes. */

import { isRefusal } from "./job.js";
import { gridAsTyped } from "./json.js";
import { withPlainDecimals } from "./notation.js";

/**
 * A comma may part cells, and a point may be a gap. So `0,5` and `.5` are decimals only if the text is unreadable otherwise.
 * @template Reply
 * @param {unknown} grid
 * @param {(grid: unknown) => Promise<Reply>} read
 * @returns {Promise<Reply>}
 */
export async function readLeniently(grid, read) {
  try {
    return await read(gridAsTyped(grid));
  } catch (error) {
    if (!isRefusal(error) || typeof grid !== "string" || withPlainDecimals(grid) === grid) throw error;
    return read(withPlainDecimals(grid));
  }
}
