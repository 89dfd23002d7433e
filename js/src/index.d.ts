export type { components, operations, paths } from "../dist/schema.js";

export interface Options {
  /** How many calls run at once, from 1 to 128. Later ones wait their turn. Default: 2. */
  workers?: number;
  /** The most memory of one worker, from 16 to 4096. A call that needs more gets a 503. Default: 1024. */
  memoryMiB?: number;
  /** In a browser, where `dist/loshu.wasm` is served, if it has been moved. */
  wasm?: string | URL;
  /** In a browser, where `src/worker.js` is served, if it has been moved. */
  worker?: string | URL;
}

export interface Loshu {
  /**
   * Answers with the status and the bytes that the service would give. Only the path and the query of the
   * address count. It needs no `this`, so it can be handed to a client as it is.
   */
  fetch(this: void, input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** Ends the workers. Calls that are under way, and later ones, reject with a `TypeError`. */
  close(this: void): void;
}

/** Loads the engine. Nothing after this needs the network, unless a page's policy forbids `blob:` workers. */
export function load(options?: Options): Promise<Loshu>;
