/** Drawing across a board's cells with a mouse. A finger that does the same scrolls the page. */

/** The part of a cell's side, at each edge, that does not count. So a diagonal stroke takes in no neighbour. */
const RIM = 0.2;

/** A quick stroke is followed in steps of this many pixels. */
const STRIDE = 4;

/** @typedef {{x: number, y: number}} Point */

/** @type {(point: Point) => string | undefined} */
function spotAround({ x, y }) {
  const cell = document.elementFromPoint(x, y);
  if (!(cell instanceof HTMLElement)) return undefined;
  const { left, top, width, height } = cell.getBoundingClientRect();
  const isWellInside = [(x - left) / width, (y - top) / height].every((part) => part > RIM && part < 1 - RIM);
  return isWellInside ? cell.dataset.spot : undefined;
}

/** @type {(from: Point, to: Point) => string[]} */
function spotsBetween(from, to) {
  const length = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  const parts = Array.from({ length }, (_, index) => (index + 1) / length);
  return parts.flatMap((part) => spotAround({ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }) ?? []);
}

/**
 * @param {HTMLElement} board
 * @param {() => boolean} isWanted
 * @param {(spots: string[]) => void} onDrag With all the spots so far, in order, once there are two.
 */
export function followDrags(board, isWanted, onDrag) {
  /** @type {Set<string>} */
  let spots = new Set();
  /** @type {Point | undefined} Where the mouse last was, while its button is down. */
  let last;
  board.addEventListener("pointerdown", ({ target, pointerType, button, x, y }) => {
    const spot = target instanceof HTMLElement && pointerType === "mouse" && button === 0 && isWanted() && target.dataset.spot;
    [spots, last] = spot ? [new Set([spot]), { x, y }] : [new Set(), undefined];
  });
  board.addEventListener("pointermove", ({ x, y }) => {
    if (!last) return;
    const count = spots.size;
    for (const spot of spotsBetween(last, { x, y })) spots.add(spot);
    last = { x, y };
    if (spots.size > count) onDrag([...spots]);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (last = undefined));
  // A stroke that ends where it began is no click on that cell.
  const swallow = (/** @type {Event} */ event) => {
    if (spots.size > 1) event.stopPropagation();
    spots.clear();
  };
  board.addEventListener("click", swallow, true);
}
