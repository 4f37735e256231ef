// Runs the library in a worker, for a `Thread`.

import { Answerer, initSync } from "./fourfold.js";

/** @import {Job, Order, Reply} from "./thread.js" */

const UPDATE_INTERVAL_MS = 40;

/** @param {string} ticket */
function isReadable(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Where a host's policy forbids reading blobs, each search runs to its time limit. */
const ticketsWork = isReadable(URL.createObjectURL(new Blob()));

/** @type {Answerer} */
let answerer;

/** @param {Reply} message */
function reply(message) {
  postMessage(message);
}

/** @param {string | null} ticket */
function isValid(ticket) {
  return !ticket || !ticketsWork || isReadable(ticket);
}

/** @param {Job} job */
function answer({ id, question: { kind, action, request }, ticket, isQueued }) {
  // Reading a ticket costs as much as an easy search, and one that did not wait is still fresh.
  if (isQueued && !isValid(ticket)) {
    reply({ id, line: null, isLast: true });
    return;
  }

  let isWanted = true;
  let heardAt = performance.now();
  const listener = {
    isDue: () => performance.now() - heardAt >= UPDATE_INTERVAL_MS,
    hear(/** @type {string | undefined} */ update) {
      reply({ id, line: update ?? null, isLast: false });
      isWanted = isValid(ticket);
      heardAt = performance.now();
      return isWanted;
    },
  };
  const last = answerer.answer(kind, action, JSON.stringify(request), listener);
  reply({ id, line: isWanted ? last : null, isLast: true });
}

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data }) => {
  if ("module" in data) {
    initSync(data);
    answerer = new Answerer();
  } else if ("part" in data) {
    answerer.supplyBook(data.part);
  } else {
    answer(data);
  }
});
