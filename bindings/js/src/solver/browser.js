// How the solver is run in a browser.

/** @import {Platform} from "./thread.js" */

/** @type {Platform} */
export const BROWSER = {
  fetch: (url) => fetch(url),

  startWorker(hear, fail) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message);
    };
    return { post: (order) => worker.postMessage(order), setBusy() {}, stop: () => worker.terminate() };
  },

  // Shared memory needs headers that a file host does not send, so a ticket is a blob's address.
  issueTicket() {
    const ticket = URL.createObjectURL(new Blob());
    return { ticket, revoke: () => URL.revokeObjectURL(ticket) };
  },
};
