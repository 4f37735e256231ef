// The calls of both games. One worker searches, and another does the rest, so that no search holds up a picture.

import { InputError, check, checkedOptions } from "./options.js";
import { Loader } from "./solver/loader.js";
import { Thread } from "./solver/thread.js";

/** @import {Platform, Question} from "./solver/thread.js" */

const SOLVING_SECONDS = 10;
const REVIEWING_SECONDS = 30;
const SEEDS = 2 ** 32;

const BOARD_OPTIONS = { connect4: ["size", "zeroBased", "turn"], boxes: ["size", "zeroBased"] };

const randomSeed = () => Math.floor(Math.random() * SEEDS);

/**
 * The options of each command that searches, beyond those that all have, and their defaults.
 * @type {Record<string, () => Record<string, unknown>>}
 */
const SEARCHES = {
  solve: () => ({ seconds: SOLVING_SECONDS, all: true, line: false, explain: false }),
  choose: () => ({ seconds: SOLVING_SECONDS, level: "full", seed: randomSeed() }),
  review: () => ({ seconds: REVIEWING_SECONDS, explain: false }),
  puzzle: () => ({ seconds: REVIEWING_SECONDS, theme: null, difficulty: null, seed: randomSeed() }),
};

class Solver {
  #loader;
  #rules;
  #searches;

  /** @param {Platform} platform */
  constructor(platform) {
    this.#loader = new Loader(platform.fetch);
    this.#rules = new Thread(platform, this.#loader);
    this.#searches = new Thread(platform, this.#loader);
  }

  /**
   * @param {Question["kind"]} kind
   * @param {string} command
   * @param {unknown} text
   * @param {unknown} options
   */
  async call(kind, command, text, options = {}) {
    const defaults = SEARCHES[command]?.();
    const known = [...BOARD_OPTIONS[kind], "signal", ...Object.keys(defaults ?? {})];
    const { signal: callers, ...given } = checkedOptions(options, known);
    check("text", text);
    if (kind === "boxes" && given.size) check("the size of a Dots and Boxes board", given.size);
    // Node.js warns of a leak if many calls listen to the same signal.
    const signal = callers && AbortSignal.any([callers]);
    signal?.throwIfAborted();

    const request = { command, text, ...defaults, ...given };
    const answering = defaults
      ? this.#search(kind, request, signal)
      : ask(this.#rules, { kind, action: "run", request });
    return signal ? untilAborted(answering, signal) : answering;
  }

  /**
   * @param {Question["kind"]} kind
   * @param {object} request
   * @param {AbortSignal} [signal]
   */
  async #search(kind, request, signal) {
    /** @type {string[]} */
    const names = await ask(this.#rules, { kind, action: "prepare", request });
    for (const part of await Promise.all(names.map((name) => this.#loader.part(name)))) this.#searches.supply(part);
    return ask(this.#searches, { kind, action: "run", request }, signal);
  }
}

/**
 * @param {Thread} thread
 * @param {Question} question
 * @param {AbortSignal} [signal]
 */
async function ask(thread, question, signal) {
  let last = "null";
  await thread.send(question, (line) => (last = line), signal);
  const answer = JSON.parse(last);
  if (answer?.error) throw new InputError(answer.error.message);
  return answer;
}

/**
 * @param {Promise<unknown>} work
 * @param {AbortSignal} signal
 */
function untilAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/**
 * Nothing is loaded, and no worker starts, before the first call.
 * @param {Platform} platform
 * @returns {Pick<typeof import("./index.js"), "connect4" | "boxes">}
 */
export function gamesOn(platform) {
  const solver = new Solver(platform);

  /** @type {(kind: Question["kind"], command: string) => (text: string, options?: object) => Promise<any>} */
  const method = (kind, command) => (text, options) => solver.call(kind, command, text, options);
  const shared = (/** @type {Question["kind"]} */ kind) => ({
    solve: method(kind, "solve"),
    choose: method(kind, "choose"),
    review: method(kind, "review"),
    puzzle: (/** @type {object | undefined} */ options) => method(kind, "puzzle")("", options),
    show: method(kind, "show"),
    svg: method(kind, "svg"),
  });
  return {
    connect4: { ...shared("connect4"), cheat: method("connect4", "task") },
    boxes: { ...shared("boxes"), replay: method("boxes", "task") },
  };
}
