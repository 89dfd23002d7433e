/** The panes that show the latest request, as a `curl` line, and its reply. */

import { find, onClick } from "./dom.js";
import { pretty } from "./json.js";

const MOST_CHARACTERS_SHOWN = 20_000;

/** @type {(word: string) => string} */
const shellQuoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * @param {HTMLElement} source Its text goes to the clipboard. Over plain HTTP there is none, and selecting it has to do.
 * @param {HTMLElement} control It says for a moment what came of it.
 */
async function copy(source, control) {
  getSelection()?.selectAllChildren(source);
  const copied = navigator.clipboard?.writeText(source.textContent ?? "");
  control.textContent = (await copied?.then(() => "Copied").catch(() => null)) ?? "Selected";
  setTimeout(() => (control.textContent = "Copy"), 1500);
}

export class Exchange {
  #curl;
  #reply;
  #timing;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#curl = find(panel, ".curl", HTMLElement);
    this.#reply = find(panel, ".reply", HTMLElement);
    this.#timing = find(panel, ".timing", HTMLElement);
    const button = onClick(panel, ".copy", () => copy(this.#curl, button));
  }

  /**
   * @param {URL} url
   * @param {string} body
   */
  showRequest(url, body) {
    const file = url.pathname.endsWith("/print") ? " -o puzzles.pdf" : "";
    this.#curl.textContent = `curl ${shellQuoted(url.href)} -d ${shellQuoted(body)}${file}`;
    this.showReply("", undefined);
  }

  /**
   * @param {string} timing
   * @param {unknown} reply
   */
  showReply(timing, reply) {
    const text = reply instanceof Blob ? `A PDF of ${reply.size.toLocaleString("en")} bytes` : reply ? pretty(reply) : "";
    const rest = text.length > MOST_CHARACTERS_SHOWN ? "\n… (curl shows the rest)" : "";
    this.#timing.textContent = timing;
    this.#reply.textContent = text.slice(0, MOST_CHARACTERS_SHOWN) + rest;
  }
}
