// One worker, which answers its questions in turn and is replaced if it fails.

import { Refusal } from "./refusal.js";

/** @import {Question} from "./schema.js" */

/** @typedef {{id: number, question: Question, ticket: string | null, isQueued: boolean}} Job */
/** @typedef {{module: WebAssembly.Module} | {part: Uint8Array} | Job} Order A message to the worker. */
/** @typedef {{id: number, line: string | null, isLast: boolean}} Reply A search that was stopped has no last line. */

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

async function compile() {
  try {
    const response = await fetch(new URL("fourfold_bg.wasm", import.meta.url));
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    compiled = null;
    const isUnsupported = typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError;
    if (!isUnsupported) throw error;
    throw new Refusal({ message: "This browser cannot run the solver, which needs WebAssembly with SIMD." });
  }
}

export class Thread {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Set<Uint8Array>} */
  #parts = new Set();
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #questions = 0;

  /** @param {Uint8Array} part One of the book's files. */
  supply(part) {
    this.#parts.add(part);
    this.#worker?.postMessage({ part });
  }

  /**
   * A searching worker reads no messages, and shared memory needs headers that a file host does not
   * send. So a search holds a ticket: a blob's address, which it keeps reading, and we revoke to stop it.
   * @param {Question} question
   * @param {(line: string) => void} receive
   * @param {AbortSignal} [signal]
   * @returns {Promise<void>}
   */
  async send(question, receive, signal) {
    compiled ??= compile();
    const module = await compiled;
    if (signal?.aborted) return;

    const id = this.#questions;
    this.#questions += 1;
    const ticket = signal ? URL.createObjectURL(new Blob()) : null;
    const revoke = () => {
      if (ticket) URL.revokeObjectURL(ticket);
    };
    signal?.addEventListener("abort", revoke);

    /** @type {Reply} */
    const last = await new Promise((resolve) => {
      const isQueued = this.#waiting.size > 0;
      this.#waiting.set(id, (reply) => {
        if (reply.isLast) resolve(reply);
        else if (reply.line) receive(reply.line);
      });
      this.#worker ??= this.#start(module);
      this.#worker.postMessage({ id, question, ticket, isQueued });
    });

    this.#waiting.delete(id);
    revoke();
    if (last.line) receive(last.line);
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => this.#waiting.get(data.id)?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.onerror = null;
      worker.terminate();
      this.#worker = null;
      for (const [id, hear] of this.#waiting) hear({ id, line: null, isLast: true });
    };

    worker.postMessage({ module });
    for (const part of this.#parts) worker.postMessage({ part });
    return worker;
  }
}
