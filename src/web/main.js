/** Starts the playground. Each tab is built when it is first shown. */

import { gameOf } from "./address.js";
import { find } from "./dom.js";
import { EQUATION_GRIDS } from "./equation/examples.js";
import { EquationKind } from "./equation/kind.js";
import { MAGIC_GRIDS } from "./magic/examples.js";
import { MagicKind } from "./magic/kind.js";
import { followLanguage } from "./memory.js";
import { Store } from "./store.js";
import { SUDOKUS } from "./sudoku/examples.js";
import { SudokuKind } from "./sudoku/kind.js";
import { Tab } from "./tab.js";

const KINDS = [
  { name: "sudoku", Kind: SudokuKind, examples: SUDOKUS },
  { name: "equation", Kind: EquationKind, examples: EQUATION_GRIDS },
  { name: "magic", Kind: MagicKind, examples: MAGIC_GRIDS },
];

/** @type {Record<string, Tab>} */
const built = {};
const buttons = [...find(document, "[role=tablist]", HTMLElement).querySelectorAll("button")];
const firstGames = Object.fromEntries(KINDS.map(({ name, examples }) => [name, gameOf(examples[0])]));

const store = new Store(firstGames, (edit) => {
  find(document, ".notice", HTMLElement).textContent = store.notice;
  for (const [index, { name, Kind, examples }] of KINDS.entries()) {
    const isInView = name === store.tab;
    const panel = find(document, `#${name}-panel`, HTMLElement);
    Object.assign(buttons[index], { ariaSelected: String(isInView), tabIndex: isInView ? 0 : -1 });
    panel.hidden = !isInView;
    if (isInView) (built[name] ??= new Tab(panel, store, examples, Kind)).render(edit);
    else built[name]?.stop();
  }
});

for (const [index, button] of buttons.entries()) {
  button.addEventListener("click", () => store.view(button.value));
  button.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    const next = buttons.at(target % buttons.length);
    next?.focus();
    next?.click();
  });
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  // A text box has an undo of its own.
  if (
    !(event.ctrlKey || event.metaKey) ||
    !"zy".includes(key) ||
    document.activeElement?.matches("input:not([type=checkbox]), textarea")
  ) {
    return;
  }
  event.preventDefault();
  if (key === "y" || event.shiftKey) store.redo();
  else store.undo();
});

followLanguage(() => built[store.tab].render());
store.follow();
