/** The playground's tabs. Each starts when it is first shown. */

import { find } from "./dom.js";
import { startEquation } from "./equation.js";
import { startMagic } from "./magic.js";
import { startSudoku } from "./sudoku.js";

const unstarted = new Map([
  ["sudoku", startSudoku],
  ["equation", startEquation],
  ["magic", startMagic],
]);
const tabs = [...find(document, "[role=tablist]", HTMLElement).querySelectorAll("button")];

function showTabInAddress() {
  const chosen = tabs.find((tab) => `#${tab.value}` === location.hash) ?? tabs[0];
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    find(document, `#${tab.value}-panel`, HTMLElement).hidden = tab !== chosen;
  }
  unstarted.get(chosen.value)?.(find(document, `#${chosen.value}-panel`, HTMLElement));
  unstarted.delete(chosen.value);
}

for (const [index, tab] of tabs.entries()) {
  tab.addEventListener("click", () => {
    history.replaceState(null, "", `#${tab.value}`);
    showTabInAddress();
  });
  tab.addEventListener("keydown", ({ key }) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (target === undefined) return;
    const next = tabs.at(target % tabs.length);
    next?.focus();
    next?.click();
  });
}
addEventListener("hashchange", showTabInAddress);
showTabInAddress();
