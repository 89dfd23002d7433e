// What passes between a page and its workers.

export interface Setup {
  module: WebAssembly.Module;
  memoryMiB: number;
}

export interface Call {
  /** The method, the path and the query, with a space between them. */
  head: string;
  body: ArrayBuffer;
}

export interface Answer {
  status: number;
  type: string;
  body: ArrayBuffer;
}

/** A worker of either platform. */
export interface Thread {
  /** Sends a message, and waits for the one that comes back. It rejects if the worker fails. */
  ask(message: Setup | Call, transfer?: ArrayBuffer[]): Promise<Answer>;
  terminate(): void;
}
