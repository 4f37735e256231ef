// Asks the solver, which holds all the rules, and asks again until it answers.

import { Refusal } from "./refusal.js";
import { TROUBLE, send } from "./transport.js";

/** @import {Answers, Kind, Request} from "./schema.js" */

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 2000;

/** The questions that failed, and are being asked again. */
const failing = new Set();
/** @type {(trouble: string) => void} */
let tell = () => {};

/** @param {(trouble: string) => void} listener Told what is wrong, and the empty string once nothing is. */
export function onTrouble(listener) {
  tell = listener;
}

export function isInTrouble() {
  return failing.size > 0;
}

/**
 * The last answer, or null if `signal` stopped the question first.
 * @template {keyof Answers} A
 * @param {Kind} kind
 * @param {A} action
 * @param {Request} request
 * @param {(update: Answers[A]) => void} hear Given each answer so far, and the last.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[A] | null>}
 * @throws {Refusal}
 */
export async function follow(kind, action, request, hear, signal) {
  const question = { kind, action, request };
  const recover = () => failing.delete(question) && !isInTrouble() && tell("");
  /** @type {Answers[A] | null} */
  let last = null;
  let heard = "";
  const receive = (/** @type {string} */ line) => {
    recover();
    if (line === heard) return; // A long search seldom has news.
    const update = JSON.parse((heard = line));
    if (update.error) throw new Refusal(update.error);
    if (update.done !== false) last = update;
    if (!signal?.aborted) hear(update);
  };
  for (let wait = FIRST_WAIT_MS; !signal?.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const failure = await send(question, receive, signal).catch((/** @type {unknown} */ error) => error);
    if (failure instanceof Refusal) {
      recover();
      throw failure;
    }
    if (last || signal?.aborted) break;
    failing.add(question);
    tell(TROUBLE);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  recover();
  return signal?.aborted ? null : last;
}

/**
 * The answer to a question that is answered in a moment.
 * @template {"view" | "open" | "puzzle"} A
 * @param {Kind} kind
 * @param {A} action
 * @param {Request} request
 */
export async function ask(kind, action, request) {
  return /** @type {Answers[A]} */ (await follow(kind, action, request, () => {}));
}
