// How the solver is run in Node.js.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

/** @import {Platform} from "./thread.js" */

/** The search has a stack of 8 MiB in its own memory, and its calls take room on the worker's stack too. */
const STACK_MB = 16;

/** @type {Platform} */
export const NODE = {
  fetch: async (url) => new Response(await readFile(url)),

  startWorker(hear, fail) {
    // A flag of the caller's, such as --input-type, may be one that a worker refuses.
    const options = { execArgv: [], resourceLimits: { stackSizeMb: STACK_MB } };
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), options);
    worker.on("message", hear);
    worker.on("error", fail);
    return {
      post: (order) => worker.postMessage(order),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  },

  issueTicket() {
    const ticket = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    return { ticket, revoke: () => Atomics.store(ticket, 0, 1) };
  },
};
