/** A tab's calls to the API, and the panes that show the latest of them. */

/** @import { Replies } from "#api" */
/** @import { Failure } from "./errors.js" */
/** @import { Verdict } from "./verdict.js" */

import { button, choices, find, onClick } from "./dom.js";
import { UNREACHABLE, failureOf } from "./errors.js";
import { pretty } from "./json.js";

/** A quicker reply never shows as running, so that typing does not flicker. */
const QUICK_MS = 200;

const TYPING_PAUSE_MS = 250;
const MOST_CHARACTERS_SHOWN = 20_000;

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
   * @returns {AbortSignal} That of whatever comes next.
   */
  stop() {
    this.#current.abort();
    this.#current = new AbortController();
    this.#panel.dataset.state = "answered";
    return this.#current.signal;
  }

  /** @param {() => void} action Runs once the typing has paused, unless a call comes first. */
  soon(action) {
    const signal = this.stop();
    this.#panel.dataset.state = "waiting";
    setTimeout(() => signal.aborted || action(), TYPING_PAUSE_MS);
  }

  /**
   * A call whose progress and failure show in the verdict.
   * @template {keyof Replies} Route
   * @param {Route} route
   * @param {object} request
   * @returns {Promise<Replies[Route] | undefined>} Nothing if it failed, or was overtaken.
   */
  async post(route, request) {
    const signal = this.stop();
    this.#panel.dataset.state = "waiting";
    const running = setTimeout(() => {
      if (!signal.aborted) this.#verdict.say("busy", "Searching…", choices(button("Cancel", () => this.#cancel())));
    }, QUICK_MS);
    const { reply, failure } = await this.aside(route, request);
    clearTimeout(running);
    if (signal.aborted) return undefined;
    this.#panel.dataset.state = failure ? "failed" : "answered";
    if (failure) this.#verdict.say("bad", failure.title, failure.detail);
    return reply;
  }

  /**
   * A call that leaves the verdict, and any other call, alone.
   * @template {keyof Replies} Route
   * @param {Route} route
   * @param {object} request
   * @returns {Promise<{reply?: Replies[Route], failure?: Failure}>} Neither if it was overtaken.
   */
  async aside(route, request) {
    const { signal } = this.#current;
    const [url, body] = [new URL(`.${route}`, location.href), pretty(request)];
    this.#curl.textContent = `curl ${shellQuoted(url.href)} -d ${shellQuoted(body)}`;
    this.#show("", "");
    const started = performance.now();
    const response = await fetch(url, { method: "POST", body, signal }).catch(() => undefined);
    const reply = await response?.json().catch(() => undefined);
    if (signal.aborted) return {};
    if (!response) return { failure: UNREACHABLE };
    this.#show(`${response.status} in ${Math.ceil(performance.now() - started)} ms`, reply ? pretty(reply) : "");
    const form = find(this.#panel, route.endsWith("/generate") ? "form.wish" : "form.rules", HTMLFormElement);
    return response.ok && reply ? { reply } : { failure: failureOf(response.status, reply, form) };
  }

  #cancel() {
    this.stop();
    this.#verdict.say("open", "Cancelled", "The service stops a search when its caller leaves.");
  }

  /**
   * @param {string} timing
   * @param {string} reply
   */
  #show(timing, reply) {
    const rest = reply.length > MOST_CHARACTERS_SHOWN ? "\n… (curl shows the rest)" : "";
    this.#timing.textContent = timing;
    this.#reply.textContent = reply.slice(0, MOST_CHARACTERS_SHOWN) + rest;
  }
}
