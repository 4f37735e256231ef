// What a worker does with each order from its `Thread`.

import { Answerer, initSync } from "./fourfold.js";

/** @import {Listener} from "./fourfold.js" */
/** @import {Job, Order, Question, Reply} from "./thread.js" */

/** @typedef {{reply: (reply: Reply) => void, isValid: (ticket: any) => boolean}} Port */

const UPDATE_INTERVAL_MS = 40;

/** @type {Answerer} */
let answerer;

/**
 * @param {Order} order
 * @param {Port} port
 */
export function obey(order, port) {
  if ("module" in order) {
    initSync(order);
    answerer = new Answerer();
  } else if ("part" in order) {
    answerer.supplyBook(order.part);
  } else {
    work(order, port);
  }
}

/**
 * @param {Job} job
 * @param {Port} port
 */
function work({ id, question, ticket, isQueued }, { reply, isValid }) {
  const isStillWanted = () => ticket === null || isValid(ticket);
  // Checking a ticket can cost as much as an easy search, and one that did not wait is still fresh.
  if (isQueued && !isStillWanted()) {
    reply({ id, line: null, isLast: true });
    return;
  }

  let isWanted = true;
  let heardAt = performance.now();
  const last = answer(question, {
    isDue: () => performance.now() - heardAt >= UPDATE_INTERVAL_MS,
    hear(update) {
      if (update) reply({ id, line: update, isLast: false });
      isWanted = isStillWanted();
      heardAt = performance.now();
      return isWanted;
    },
  });
  reply({ id, line: isWanted ? last : null, isLast: true });
}

/**
 * @param {Question} question
 * @param {Listener} listener
 */
function answer({ kind, action, request }, listener) {
  const json = JSON.stringify(request);
  if (action === "prepare") return answerer.prepare(kind, json);
  if (action === "run") return answerer.run(kind, json, listener);
  return answerer.answer(kind, action, json, listener);
}
