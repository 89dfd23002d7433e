// The equation grids that the playground offers. The tab opens on the first.

/** @import { Example } from "../tab.js" */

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

/** @type {Example[]} */
export const EQUATION_GRIDS = [
  { title: "All fours", text: ALL_FOURS },
  { title: "Left to right", text: ALL_FOURS, options: { evaluation: "left-to-right" } },
  { title: "No solution", text: ALL_FOURS, options: { distinct: true } },
  {
    title: "1 to 9",
    text: lines(
      "? + ? * ? = 119",
      "- . + . - . .",
      "? + ? - ? = 7",
      "* . - . + . .",
      "? - ? - ? = 0",
      "= . = . = . .",
      "6 . 13 . 5 . .",
    ),
    options: { min: "1", max: "9", distinct: true, evaluation: "left-to-right" },
  },
  {
    title: "Crossword tiles",
    text: lines(
      "? × 4 = ? . . . .",
      "+ . . . ÷ . . . .",
      "5 . . . ? + ? = 9",
      "= . . . = . . . .",
      "? − ? = 6 . . . .",
    ),
    options: { tiles: "2 2 3 7 8 12" },
    mode: "play",
  },
  {
    title: "Garam",
    text: lines(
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
    options: { digits: true },
    mode: "play",
  },
  {
    title: "Blank operators",
    text: lines(
      "9 ? 7 ? 6 = 22",
      "? . ? . ? . .",
      "3 ? 3 ? 2 = 11",
      "? . ? . ? . .",
      "3 ? 4 ? 9 = 16",
      "= . = . = . .",
      "24 . 6 . 27 . .",
    ),
    mode: "play",
  },
  {
    title: "Letters",
    text: "SEND + MORE = MONEY",
    options: { letters: true, digits: true, distinct: true },
  },
  {
    title: "Pictures",
    text: lines(
      "🍎 + 🍎 + 🍐 = 19",
      "+ . * . - . .",
      "🍐 * 🍋 - 🍎 = 8",
      "- . - . + . .",
      "🍋 + 🍐 * 🍋 = 18",
      "= . = . = . .",
      "9 . 16 . 1 . .",
    ),
    options: { letters: true },
    mode: "play",
  },
  {
    title: "1 to 25",
    text: lines(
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
    options: { min: "1", max: "25", distinct: true, fractional_steps: false },
  },
];
