// Asks the solver, which holds all the rules, and asks again until it answers.

import { Refusal } from "./refusal.js";
import { TROUBLE, send } from "./transport.js";

/** @import {Answers, Kind, Question, Request} from "./schema.js" */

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

/** @param {Question} question One that is no longer failing. */
function recover(question) {
  const wasFailing = failing.delete(question);
  if (wasFailing && !isInTrouble()) tell("");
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
  /** @type {Answers[A] | null} */
  let last = null;
  let previousLine = "";

  const receive = (/** @type {string} */ line) => {
    recover(question);
    if (line === previousLine) return; // A long search seldom has news.
    previousLine = line;

    const update = JSON.parse(line);
    if (update.error) throw new Refusal(update.error);
    if (update.done !== false) last = update;
    if (!signal?.aborted) hear(update);
  };

  let wait = FIRST_WAIT_MS;
  while (!signal?.aborted) {
    try {
      await send(question, receive, signal);
    } catch (error) {
      // Only a refusal is final. Any other failure may pass.
      if (error instanceof Refusal) {
        recover(question);
        throw error;
      }
    }
    if (last || signal?.aborted) break;

    failing.add(question);
    tell(TROUBLE);
    await new Promise((resolve) => setTimeout(resolve, wait));
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
  }

  recover(question);
  return signal?.aborted ? null : last;
}

/**
 * The answer to a question that is answered in a moment.
 * @template {"view" | "open"} A
 * @param {Kind} kind
 * @param {A} action
 * @param {Request} request
 */
export async function ask(kind, action, request) {
  return /** @type {Answers[A]} */ (await follow(kind, action, request, () => {}));
}
