// Runs the library in a worker, for a `Thread`.

import { Answerer, initSync } from "./fourfold.js";

/** @import {Order, Reply} from "./thread.js" */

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

/** @param {Extract<Order, {id: number}>} order */
function answer({ id, question: { kind, action, request }, ticket, isQueued }) {
  const reply = (/** @type {string | null} */ line, /** @type {boolean} */ isLast) =>
    postMessage(/** @satisfies {Reply} */ ({ id, line, isLast }));
  const isWanted = () => !ticket || !ticketsWork || isReadable(ticket);
  // Reading a ticket costs as much as an easy search, and one that did not wait is still fresh.
  let [wanted, heard] = [!isQueued || isWanted(), performance.now()];
  const listener = {
    isDue: () => performance.now() - heard >= UPDATE_INTERVAL_MS,
    hear(/** @type {string | undefined} */ update) {
      reply(update ?? null, false);
      [wanted, heard] = [isWanted(), performance.now()];
      return wanted;
    },
  };
  const last = wanted ? answerer.answer(kind, action, JSON.stringify(request), listener) : null;
  reply(wanted ? last : null, true);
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
