// The equation grids that the playground offers. The tab opens on the first.

/** @import { Source } from "../tab.js" */

/** @param {string[]} rows */
const lines = (...rows) => rows.join("\n");

const ALL_FOURS = lines(
  "? + ? - 9 = 4",
  "+ . - . - . .",
  "? - ? * ? = 4",
  "/ . * . - . .",
  "? + ? - ? = 4",
  "= . = . = . .",
  "4 . 4 . 4 . .",
);

/** @type {Source[]} */
export const EQUATION_GRIDS = [
  { title: "All fours", puzzle: { grid: ALL_FOURS } },
  { title: "Left to right", puzzle: { grid: ALL_FOURS, evaluation: "left-to-right" } },
  { title: "No solution", puzzle: { grid: ALL_FOURS, distinct: true } },
  {
    title: "1 to 9",
    puzzle: {
      grid: lines(
        "? + ? * ? = 119",
        "- . + . - . .",
        "? + ? - ? = 7",
        "* . - . + . .",
        "? - ? - ? = 0",
        "= . = . = . .",
        "6 . 13 . 5 . .",
      ),
      min: 1, max: 9, distinct: true, evaluation: "left-to-right",
    },
  },
  {
    title: "Crossword tiles",
    puzzle: {
      grid: lines(
        "? × 4 = ? . . . .",
        "+ . . . ÷ . . . .",
        "5 . . . ? + ? = 9",
        "= . . . = . . . .",
        "? − ? = 6 . . . .",
      ),
      tiles: [2, 2, 3, 7, 8, 12],
    },
    mode: "play",
  },
  {
    title: "Garam",
    puzzle: {
      grid: lines(
        "? + ? = ? . . . 5 - 1 = ?",
        "* . . . * . . . + . . . +",
        "? . . . ? + 5 = 9 . . . ?",
        "= . . . = . . . = . . . =",
        "2 . . . ? . . . ? . . . ?",
        "5 + 3 = ? . . . ? - ? = ?",
        ". . - . . . . . . . * . .",
        ". . 1 . . . . . . . 2 . .",
        ". . = . . . . . . . = . .",
        "6 + ? = ? . . . 7 - 4 = ?",
        "* . . . + . . . * . . . *",
        "7 . . . ? - 2 = 6 . . . ?",
        "= . . . = . . . = . . . =",
        "? . . . ? . . . ? . . . ?",
        "? * ? = ? . . . ? * 2 = ?",
      ),
      digits: true,
    },
    mode: "play",
  },
  {
    title: "Blank operators",
    puzzle: {
      grid: lines(
        "9 ? 7 ? 6 = 22",
        "? . ? . ? . .",
        "3 ? 3 ? 2 = 11",
        "? . ? . ? . .",
        "3 ? 4 ? 9 = 16",
        "= . = . = . .",
        "24 . 6 . 27 . .",
      ),
    },
    mode: "play",
  },
  {
    title: "Letters",
    puzzle: {
      grid: lines(
        " A *  B = CD",
        " * .  + .  .",
        " A + EA = FF",
        " = .  = .  .",
        "GA . FC .  .",
      ),
      letters: true, digits: true, distinct: true,
    },
    mode: "play",
  },
  {
    title: "Pictures",
    puzzle: {
      grid: lines(
        "🍎 + 🍎 + 🍐 = 19",
        "+ . * . - . .",
        "🍐 * 🍋 - 🍎 = 8",
        "- . - . + . .",
        "🍋 + 🍐 * 🍋 = 18",
        "= . = . = . .",
        "9 . 16 . 1 . .",
      ),
      letters: true,
    },
    mode: "play",
  },
  {
    title: "1 to 25",
    puzzle: {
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
      min: 1, max: 25, distinct: true, fractional_steps: false,
    },
  },
];
