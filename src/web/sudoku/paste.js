/**
 * The box for a sudoku in text. What it holds is only a draft: the board, its marks and its verdict stay
 * as they are until the service has read the whole of it.
 */

/** @import { Tab } from "../tab.js" */

import { find, onClick } from "../dom.js";
import { gridAsTyped } from "../json.js";

/** @param {Tab} tab */
export function takePastes(tab) {
  const box = find(tab.panel, ".draft", HTMLTextAreaElement);
  const fault = find(tab.panel, ".draft-fault", HTMLElement);

  async function load() {
    const [text, options] = [box.value, tab.ownOptions];
    const request = { grid: gridAsTyped(text), ...tab.options.request(options) };
    const { reply, failure } = await tab.caller.aside("/sudoku/validate", request);
    if (box.value !== text) return;
    fault.textContent = failure ? `Not loaded. ${failure.detail}` : "";
    if (failure) fault.scrollIntoView({ block: "nearest" });
    if (reply) tab.open({ text, options, inherited: [], mode: "play" });
  }

  onClick(tab.panel, ".load", load);
  box.addEventListener("input", (event) => {
    fault.textContent = "";
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") load();
  });
  // A button takes no paste, so the browser sends it to the page.
  document.addEventListener("paste", (event) => {
    if (!tab.panel.querySelector(".board :focus")) return;
    box.value = event.clipboardData?.getData("text") ?? "";
    load();
  });
}
