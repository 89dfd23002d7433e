/** Starts the playground. Each tab is built when it is first shown. */

import { find } from "./dom.js";
import { EQUATION_GRIDS } from "./equation/examples.js";
import { EquationTab } from "./equation/tab.js";
import { MAGIC_GRIDS } from "./magic/examples.js";
import { MagicTab } from "./magic/tab.js";
import { Store } from "./store.js";
import { SUDOKUS } from "./sudoku/examples.js";
import { SudokuTab } from "./sudoku/tab.js";
import { Tab, whole } from "./tab.js";

const KINDS = [
  { name: "sudoku", Kind: SudokuTab, examples: SUDOKUS },
  { name: "equation", Kind: EquationTab, examples: EQUATION_GRIDS },
  { name: "magic", Kind: MagicTab, examples: MAGIC_GRIDS },
];

/** @type {Record<string, Tab>} */
const built = {};
const buttons = [...find(document, "[role=tablist]", HTMLElement).querySelectorAll("button")];
const firstGames = Object.fromEntries(KINDS.map(({ name, examples }) => [name, whole(examples[0])]));

const store = new Store(firstGames, (edit) => {
  find(document, ".notice", HTMLElement).textContent = store.notice;
  for (const [index, { name, Kind, examples }] of KINDS.entries()) {
    const isInView = name === store.tab;
    const panel = find(document, `#${name}-panel`, HTMLElement);
    Object.assign(buttons[index], { ariaSelected: String(isInView), tabIndex: isInView ? 0 : -1 });
    panel.hidden = !isInView;
    if (isInView) (built[name] ??= new Kind(new Tab(panel, store, examples)).tab).render(edit);
    else built[name]?.caller.stop();
  }
});

for (const [index, button] of buttons.entries()) {
  button.addEventListener("click", () => store.view(button.value));
  button.addEventListener("keydown", ({ key }) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (target === undefined) return;
    const next = buttons.at(target % buttons.length);
    next?.focus();
    next?.click();
  });
}

addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  // A text box has an undo of its own.
  if (isUndo && !document.activeElement?.matches("input, textarea")) store.undo();
});

store.follow();
