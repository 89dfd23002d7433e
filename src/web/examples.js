// The puzzles that the playground offers. Each tab opens on its first.

/**
 * @typedef {object} Example
 * @property {string} name
 * @property {string} grid The grid's text form.
 * @property {Record<string, string | number | boolean>} [options] What the controls of those names show.
 * @property {boolean} [isOneSquare] Judged as one magic square, not searched.
 */

/** @param {string[]} rows */
const lines = (...rows) => rows.join("\n");

/** @type {Example[]} */
export const SUDOKUS = [
  {
    name: "Classic",
    grid: ".6789..4...3..5.9...8..71.....1....9..6.8.5..2....4.....45..9...5.6..7...8..1243.",
  },
  {
    name: "A clash",
    grid: "..7.2....8.2..9..56893.........87....95.6.41....59.........26432..8..7.6....1.8..",
  },
  {
    name: "Not unique",
    grid: "....684.268...9.......3....4.7....31.3.6.4.8.89....2.4....5.......8...659.53.....",
  },
  { name: "6×6", grid: "56..2.1.......6..23..5.......3.3..51" },
  {
    name: "Diagonal",
    grid: "...4...283...8........2......8..2..773..1..659..7..4......6........7...148...9...",
    options: { diagonals: true },
  },
  {
    name: "Jigsaw",
    grid: ".243.1..........3..3..........1.345.",
    options: {
      regions: lines("0 0 0 1 1 1", "0 0 2 2 1 1", "0 2 2 3 3 1", "4 2 2 3 3 5", "4 4 3 3 5 5", "4 4 4 5 5 5"),
    },
  },
  {
    name: "16×16",
    grid:
      ".BD4C2F8..6.97.31..749.B...C.G52.A.G...62..9B...25....E.13..8A64" +
      ".F..6C.DB7....G97..9A.8...24..C.B.C......9..6..A.D.E.1.5...A38.." +
      "..EFD...5.8.A.4.3..D..5......9.F.C..F3...G.12..B52....9CA.F7..3." +
      "9721..C3.5....A8...A5..17...C.B.C4B.E...8.32G..5D.85.6..CFAG439.",
  },
];

const ALL_FOURS = lines(
  "? + ? - 9 = 4",
  "+ . - . - . .",
  "? - ? * ? = 4",
  "/ . * . - . .",
  "? + ? - ? = 4",
  "= . = . = . .",
  "4 . 4 . 4 . .",
);

/** @type {Example[]} */
export const EQUATION_GRIDS = [
  { name: "All fours", grid: ALL_FOURS },
  { name: "Left to right", grid: ALL_FOURS, options: { evaluation: "left-to-right" } },
  { name: "No solution", grid: ALL_FOURS, options: { distinct: true } },
  {
    name: "1 to 9",
    grid: lines(
      "? + ? * ? = 119",
      "- . + . - . .",
      "? + ? - ? = 7",
      "* . - . + . .",
      "? - ? - ? = 0",
      "= . = . = . .",
      "6 . 13 . 5 . .",
    ),
    options: { min: 1, max: 9, distinct: true, evaluation: "left-to-right" },
  },
  {
    name: "Crossword tiles",
    grid: lines(
      "? × 4 = ? . . . .",
      "+ . . . ÷ . . . .",
      "5 . . . ? + ? = 9",
      "= . . . = . . . .",
      "? − ? = 6 . . . .",
    ),
    options: { tiles: "2 2 3 7 8 12" },
  },
  {
    name: "1 to 25",
    grid: lines(
      "? + ? - ? * ? + ? = -187",
      "+ . - . - . - . - . .",
      "? * ? * ? / ? + ? = 240",
      "- . + . * . * . + . .",
      "? * ? + ? * ? * ? = 1967",
      "- . + . * . * . - . .",
      "? * ? + ? + ? + ? = 102",
      "* . / . - . / . - . .",
      "? / ? - ? - ? + ? = -22",
      "= . = . = . = . = . .",
      "-244 . 22 . -1454 . -4 . -5 . .",
    ),
    options: { min: 1, max: 25, distinct: true, fractional_steps: false },
  },
];

/** @type {Example[]} */
export const MAGIC_GRIDS = [
  {
    name: "Hidden squares",
    grid: lines(
      "4 3 8 3 4 1 7 5",
      "9 5 1 5 9 6 2 8",
      "2 7 6 7 2 8 1 6",
      "5 5 5 1 4 3 5 7",
      "5 5 5 8 6 4 9 2",
      "5 5 5 3 9 7 1 4",
    ),
  },
  {
    name: "Dürer's square",
    grid: lines("16  3  2 13", " 5 10 11  8", " 9  6  7 12", " 4 15 14  1"),
    isOneSquare: true,
  },
  { name: "A near miss", grid: lines("2 7 6", "9 5 1", "4 8 3"), isOneSquare: true },
  {
    name: "Square in a square",
    grid: lines("23  1  2 20 19", "22 16  9 14  4", " 5 11 13 15 21", " 8 12 17 10 18", " 7 25 24  6  3"),
    options: { numbers: "distinct" },
  },
];
