// One worker, which answers its questions in turn and is replaced if it fails.

/** @import {Loader} from "./loader.js" */

/**
 * `action` is `prepare` or `run` for one of the package's calls, or else one of the page's routes.
 * @typedef {{kind: "connect4" | "boxes", action: string, request: object}} Question
 */

/** @typedef {{id: number, question: Question, ticket: unknown, isQueued: boolean}} Job */
/** @typedef {{module: WebAssembly.Module} | {part: Uint8Array} | Job} Order A message to the worker. */
/** @typedef {{id: number, line: string | null, isLast: boolean}} Reply A search that was stopped has no last line. */
/** @typedef {{ticket: unknown, revoke: () => void}} Ticket */

/**
 * @typedef {object} Running
 * @property {(order: Order) => void} post
 * @property {(isBusy: boolean) => void} setBusy Only a busy worker keeps a process from ending.
 * @property {() => void} stop
 */

/**
 * What differs between a browser and Node.js. A searching worker reads no messages, so a search that can be stopped
 * holds a ticket, which it keeps checking.
 * @typedef {object} Platform
 * @property {(url: URL) => Promise<Response>} fetch
 * @property {(hear: (reply: Reply) => void, fail: (cause: unknown) => void) => Running} startWorker
 * @property {() => Ticket} issueTicket
 */

export class Thread {
  /** @type {Running | null} */
  #worker = null;
  /** @type {Set<Uint8Array>} */
  #parts = new Set();
  /** @type {Map<number, {hear: (reply: Reply) => void, fail: (error: Error) => void}>} */
  #waiting = new Map();
  /**
   * The tickets of searches that ended by themselves. In a browser, making a ticket costs as much as an easy search.
   * @type {Ticket[]}
   */
  #validTickets = [];
  #questions = 0;
  #platform;
  #loader;

  /**
   * @param {Platform} platform
   * @param {Loader} loader
   */
  constructor(platform, loader) {
    this.#platform = platform;
    this.#loader = loader;
  }

  get #isIdle() {
    return this.#waiting.size === 0;
  }

  /** @param {Uint8Array} part A file of a book, or the weights. */
  supply(part) {
    if (this.#parts.has(part)) return;
    this.#parts.add(part);
    this.#worker?.post({ part });
  }

  /**
   * @param {Question} question
   * @param {(line: string) => void} receive Given each line of JSON that answers it.
   * @param {AbortSignal} [signal]
   * @returns {Promise<void>}
   */
  async send(question, receive, signal) {
    const module = await this.#loader.module();
    if (signal?.aborted) return;
    const worker = (this.#worker ??= this.#start(module));

    const id = this.#questions;
    this.#questions += 1;
    const issued = signal && (this.#validTickets.pop() ?? this.#platform.issueTicket());
    const { ticket = null, revoke = () => {} } = issued ?? {};
    signal?.addEventListener("abort", revoke);
    try {
      /** @type {Reply} */
      const last = await new Promise((resolve, fail) => {
        const isQueued = !this.#isIdle;
        const hear = (/** @type {Reply} */ reply) => {
          if (reply.isLast) resolve(reply);
          else if (reply.line) receive(reply.line);
        };
        this.#waiting.set(id, { hear, fail });
        worker.setBusy(true);
        worker.post({ id, question, ticket, isQueued });
      });
      if (last.line) receive(last.line);
    } finally {
      this.#waiting.delete(id);
      worker.setBusy(!this.#isIdle);
      signal?.removeEventListener("abort", revoke);
      if (issued && !signal.aborted) this.#validTickets.push(issued);
    }
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    const fail = (/** @type {unknown} */ cause) => {
      if (this.#worker !== worker) return;
      this.#worker = null;
      worker.stop();
      for (const waiting of this.#waiting.values()) waiting.fail(new Error("fourfold's worker stopped", { cause }));
    };
    const worker = this.#platform.startWorker((reply) => this.#waiting.get(reply.id)?.hear(reply), fail);

    worker.post({ module });
    for (const part of this.#parts) worker.post({ part });
    return worker;
  }
}
