// The sudokus that the playground offers. The tab opens on the first.

/** @import { Source } from "../tab.js" */

/** @param {string[]} rows */
const lines = (...rows) => rows.join("\n");

const CAGES = {
  "r1c1 r1c2": 9, "r1c3 r1c4 r1c5": 18, "r1c6 r1c7": 9, "r1c8 r1c9": 9,
  "r2c1 r2c2 r2c3": 13, "r2c4 r2c5 r3c3 r3c4": 20, "r2c6 r3c6": 10, "r2c7 r2c8 r3c7": 18,
  "r2c9 r3c9": 9, "r3c1": 7, "r3c2": 6, "r3c5 r4c5": 9,
  "r3c8 r4c8": 9, "r4c1 r5c1": 17, "r4c2 r4c3 r4c4": 9, "r4c6 r4c7": 11,
  "r4c9 r5c9": 9, "r5c2 r5c3 r6c3 r7c3": 14, "r5c4 r5c5 r6c4 r6c5": 21, "r5c6 r5c7 r6c6": 21,
  "r5c8 r6c8 r6c9": 13, "r6c1 r6c2": 11, "r6c7 r7c7 r7c8 r7c9": 24, "r7c1 r7c2": 8,
  "r7c4 r8c4": 13, "r7c5 r7c6 r8c5": 6, "r8c1 r9c1 r9c2 r9c3": 16, "r8c2 r8c3": 17,
  "r8c6 r9c6": 14, "r8c7 r8c8": 7, "r8c9 r9c7 r9c8 r9c9": 16, "r9c4 r9c5": 12,
};

const MIXED = [
  { type: "thermometer", cells: "r3c1 r2c1 r1c1 r1c2 r1c3" },
  { type: "thermometer", cells: "r7c9 r8c9 r9c9 r9c8 r9c7" },
  { type: "arrow", circle: "r5c5", cells: "r4c4 r3c3 r3c4" },
  { type: "whisper", cells: "r1c7 r1c8 r2c9 r3c9" },
  { type: "renban", cells: "r7c1 r8c1 r9c2 r9c3" },
  { type: "cage", cells: "r6c6 r6c7 r7c6", sum: 20 },
  { type: "consecutive", cells: "r2c5 r2c6" },
  { type: "double", cells: "r5c2 r6c2" },
  { type: "x", cells: "r8c4 r8c5" },
  { type: "v", cells: "r4c8 r5c8" },
];

/** @type {Source[]} */
export const SUDOKUS = [
  {
    title: "Classic",
    puzzle: { grid: ".6789..4...3..5.9...8..71.....1....9..6.8.5..2....4.....45..9...5.6..7...8..1243." },
  },
  {
    title: "Killer",
    puzzle: {
      grid: ".".repeat(81),
      constraints: Object.entries(CAGES).map(([cells, sum]) => ({ type: "cage", cells, sum })),
    },
  },
  {
    title: "Mixed variant",
    puzzle: {
      grid: "........8..2....3.....7.....3.........8..........5..........47........9..........",
      constraints: MIXED,
    },
  },
  {
    title: "Needs a chain",
    puzzle: { grid: "..3.52........9.6..1......4..7.41...2..89...5..92.....6....71.9.24....8.........6" },
  },
  {
    title: "A clash",
    puzzle: { grid: "..7.2....8.2..9..56893.........87....95.6.41....59.........26432..8..7.6....1.8.." },
  },
  {
    title: "Not unique",
    puzzle: { grid: "....684.268...9.......3....4.7....31.3.6.4.8.89....2.4....5.......8...659.53....." },
  },
  { title: "6×6", puzzle: { grid: "56..2.1.......6..23..5.......3.3..51" } },
  {
    title: "Diagonal",
    puzzle: {
      grid: "...4...283...8........2......8..2..773..1..659..7..4......6........7...148...9...",
      diagonals: true,
    },
  },
  {
    title: "Jigsaw",
    puzzle: {
      grid: ".243.1..........3..3..........1.345.",
      regions: lines("0 0 0 1 1 1", "0 0 2 2 1 1", "0 2 2 3 3 1", "4 2 2 3 3 5", "4 4 3 3 5 5", "4 4 4 5 5 5"),
    },
  },
  {
    title: "16×16",
    puzzle: {
      grid:
        ".BD4C2F8..6.97.31..749.B...C.G52.A.G...62..9B...25....E.13..8A64" +
        ".F..6C.DB7....G97..9A.8...24..C.B.C......9..6..A.D.E.1.5...A38.." +
        "..EFD...5.8.A.4.3..D..5......9.F.C..F3...G.12..B52....9CA.F7..3." +
        "9721..C3.5....A8...A5..17...C.B.C4B.E...8.32G..5D.85.6..CFAG439.",
    },
  },
];
