// The grids of numbers that the playground offers. The tab opens on the first.

/** @import { Source } from "../tab.js" */

/** @param {string[]} rows */
const lines = (...rows) => rows.join("\n");

/** @type {Source[]} */
export const MAGIC_GRIDS = [
  {
    title: "Hidden squares",
    puzzle: {
      grid: lines(
        "4 3 8 3 4 1 7 5",
        "9 5 1 5 9 6 2 8",
        "2 7 6 7 2 8 1 6",
        "5 5 5 1 4 3 5 7",
        "5 5 5 8 6 4 9 2",
        "5 5 5 3 9 7 1 4",
      ),
    },
  },
  {
    title: "Dürer's square",
    puzzle: { grid: lines("16  3  2 13", " 5 10 11  8", " 9  6  7 12", " 4 15 14  1") },
    mode: "play",
  },
  { title: "A near miss", puzzle: { grid: lines("2 7 6", "9 5 1", "4 8 3") }, mode: "play" },
  {
    title: "Decimals",
    puzzle: {
      grid: lines("  ?    ?  1.5    ?", "0.5 3.75 1.25    4", "  ?    ?    ? 1.75", "  ? 0.75 4.25    1"),
      numbers: "any",
    },
    mode: "play",
  },
  { title: "Finish a square", puzzle: { grid: lines("16 ? ? 13", " ? ? ?  ?", " ? ? ?  ?", " 4 ? ?  1") }, mode: "solve" },
  {
    title: "Square in a square",
    puzzle: {
      grid: lines("23  1  2 20 19", "22 16  9 14  4", " 5 11 13 15 21", " 8 12 17 10 18", " 7 25 24  6  3"),
      numbers: "distinct",
    },
  },
];
