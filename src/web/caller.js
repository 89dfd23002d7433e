/** A tab's calls to the API, and the panes that show the latest of them. */

/** @import { Replies } from "#api" */
/** @import { Verdict } from "./verdict.js" */

import { button, element, find, onClick } from "./dom.js";
import { pretty } from "./json.js";

/** A quicker reply never shows as running, so that typing does not flicker. */
const QUICK_MS = 200;

const TYPING_PAUSE_MS = 250;
const MOST_REPLY_CHARACTERS = 20_000;

/**
 * @param {string} word
 * @returns {string}
 */
function shellQuoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

export class Caller {
  #panel;
  #verdict;
  #curl;
  #reply;
  #timing;
  #current = new AbortController();

  /**
   * @param {HTMLElement} panel
   * @param {Verdict} verdict
   */
  constructor(panel, verdict) {
    panel.append(find(document, "#exchange", HTMLTemplateElement).content.cloneNode(true));
    this.#panel = panel;
    this.#verdict = verdict;
    this.#curl = find(panel, ".curl", HTMLElement);
    this.#reply = find(panel, ".reply", HTMLElement);
    this.#timing = find(panel, ".timing", HTMLElement);
    const copy = onClick(panel, ".copy", async () => {
      getSelection()?.selectAllChildren(this.#curl);
      // Over plain HTTP there is no clipboard API, and the selection has to do.
      const copied = navigator.clipboard?.writeText(this.#curl.textContent ?? "");
      copy.textContent = (await copied?.then(() => "Copied").catch(() => null)) ?? "Selected";
      setTimeout(() => (copy.textContent = "Copy"), 1500);
    });
  }

  /**
   * Ends whatever is under way, so that it can never overwrite something newer.
   * @returns {AbortSignal}
   */
  #supersede() {
    this.#current.abort();
    this.#current = new AbortController();
    return this.#current.signal;
  }

  /** @param {() => void} action Runs once the typing has paused, unless a call comes first. */
  soon(action) {
    const signal = this.#supersede();
    this.#panel.dataset.state = "waiting";
    setTimeout(() => signal.aborted || action(), TYPING_PAUSE_MS);
  }

  #cancel() {
    this.#supersede();
    this.#panel.dataset.state = "answered";
    this.#verdict.say("open", "Cancelled", "The service stops a search when its caller leaves.");
  }

  /**
   * @template {keyof Replies} Route
   * @param {Route} route
   * @param {object} request
   * @returns {Promise<Replies[Route] | undefined>} Nothing if it failed, or was overtaken.
   */
  async post(route, request) {
    const signal = this.#supersede();
    const [url, body] = [new URL(`.${route}`, location.href), pretty(request)];
    this.#panel.dataset.state = "waiting";
    this.#curl.textContent = `curl ${shellQuoted(url.href)} -d ${shellQuoted(body)}`;
    const running = setTimeout(() => {
      const cancel = element("div", "choices", button("Cancel", () => this.#cancel()));
      this.#verdict.say("busy", "Searching…", cancel);
      this.#show("", "");
    }, QUICK_MS);
    signal.addEventListener("abort", () => clearTimeout(running));
    const started = performance.now();
    try {
      const response = await fetch(url, { method: "POST", body, signal });
      const reply = await response.json();
      signal.throwIfAborted();
      const took = Math.ceil(performance.now() - started);
      this.#show(`${response.status} in ${took} ms`, pretty(reply));
      if (response.ok) {
        this.#panel.dataset.state = "answered";
        return reply;
      }
      this.#fail(reply.title, reply.detail);
    } catch (error) {
      if (!signal.aborted) {
        this.#show("", "");
        this.#fail("No answer from the service", String(error));
      }
    } finally {
      clearTimeout(running);
    }
    return undefined;
  }

  /**
   * @param {string} title
   * @param {string} detail
   */
  #fail(title, detail) {
    this.#panel.dataset.state = "failed";
    this.#verdict.say("bad", title, detail);
  }

  /**
   * @param {string} timing
   * @param {string} reply
   */
  #show(timing, reply) {
    const rest = reply.length > MOST_REPLY_CHARACTERS ? "\n… (curl shows the rest)" : "";
    this.#timing.textContent = timing;
    this.#reply.textContent = reply.slice(0, MOST_REPLY_CHARACTERS) + rest;
  }
}
