// The worker in Node.js.

import { parentPort } from "node:worker_threads";
import { obey } from "./orders.js";

parentPort?.on("message", (order) => {
  obey(order, {
    reply: (reply) => parentPort?.postMessage(reply),
    isValid: (/** @type {Int32Array} */ ticket) => Atomics.load(ticket, 0) === 0,
  });
});
