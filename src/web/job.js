/** Calls to the API. Those of one job end together, so that a late reply never overwrites a newer one. */

/** @import { Replies, Schemas } from "#api" */
/** @import { Exchange } from "./exchange.js" */

import { pretty } from "./json.js";

/** @typedef {"/sudoku" | "/equation-grid" | "/magic-squares"} Family The start of a puzzle's routes. */

/** A call that brought no answer. */
export class Failure extends Error {
  /**
   * @param {string} route
   * @param {number} status 0 if nothing answered at all.
   * @param {Partial<Schemas["Problem"]>} problem A proxy's reply may be no problem, nor even JSON.
   */
  constructor(route, status, problem = {}) {
    super(problem.detail);
    this.route = route;
    this.status = status;
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @returns {error is Failure} Whether the service has found fault with the request.
 */
export function isRefusal(error) {
  return error instanceof Failure && (error.status === 400 || error.status === 422);
}

/**
 * A service may be set to allow less time than the page would give. The call then has the service's default.
 * @template Reply
 * @param {number | undefined} timeout_ms
 * @param {(time: {timeout_ms?: number}) => Promise<Reply>} call
 * @returns {Promise<Reply>}
 */
export function within(timeout_ms, call) {
  return call({ timeout_ms }).catch((error) =>
    isRefusal(error) && error.problem.option === "timeout_ms" ? call({}) : Promise.reject(error),
  );
}

export class Job {
  #controller = new AbortController();
  #exchange;

  /** @param {Exchange} [exchange] Where its calls are shown, if anywhere. */
  constructor(exchange) {
    this.#exchange = exchange;
  }

  /** From now on, each of its calls throws. */
  stop() {
    this.#controller.abort();
  }

  get isStopped() {
    return this.#controller.signal.aborted;
  }

  /**
   * The call that the user has asked for.
   * @template {keyof Replies} Route
   * @param {Route} route
   * @param {object} request
   * @returns {Promise<Replies[Route]>}
   */
  post(route, request) {
    return this.#call(route, request, (response) => response.json(), this.#exchange);
  }

  /**
   * A call that the page needs for itself, and does not show.
   * @template {keyof Replies} Route
   * @param {Route} route
   * @param {object} request
   * @returns {Promise<Replies[Route]>}
   */
  ask(route, request) {
    return this.#call(route, request, (response) => response.json());
  }

  /**
   * @param {Family} family
   * @param {object} request
   * @returns {Promise<string>} SVG.
   */
  draw(family, request) {
    return this.#call(`${family}/draw`, request, (response) => response.text());
  }

  /**
   * @param {Family} family
   * @param {object} request
   * @returns {Promise<Blob>} PDF.
   */
  print(family, request) {
    return this.#call(`${family}/print`, request, (response) => response.blob(), this.#exchange);
  }

  /**
   * @template Reply
   * @param {string} route
   * @param {object} request
   * @param {(response: Response) => Promise<Reply>} read
   * @param {Exchange} [exchange]
   * @returns {Promise<Reply>}
   */
  async #call(route, request, read, exchange) {
    const { signal } = this.#controller;
    signal.throwIfAborted();
    const [url, body] = [new URL(`.${route}`, location.href), pretty(request)];
    exchange?.showRequest(url, body);
    const started = performance.now();
    const response = await fetch(url, { method: "POST", body, signal }).catch(() => undefined);
    const reply = await (response?.ok ? read(response) : response?.json())?.catch(() => undefined);
    signal.throwIfAborted();
    if (response) exchange?.showReply(`${response.status} in ${Math.ceil(performance.now() - started)} ms`, reply);
    if (!response?.ok || !reply) throw new Failure(route, response?.status ?? 0, reply ?? {});
    return reply;
  }
}
