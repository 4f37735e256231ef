// A place for one search at a time.

import { complain } from "./view/notices.js";

/** A search waits so long, to leave the processor to the click that asked for it. */
const PAINTING_MS = 50;

export class Slot {
  /** @type {unknown} */
  #subject = null;
  #controller = new AbortController();

  /**
   * @param {unknown} subject The search goes on for as long as this is the same.
   * @param {(signal: AbortSignal) => Promise<unknown>} search
   * @param {number} delay
   */
  run(subject, search, delay = PAINTING_MS) {
    if (subject === this.#subject) return;
    this.stop();
    this.#subject = subject;
    this.#controller = new AbortController();

    const { signal } = this.#controller;
    setTimeout(() => {
      if (!signal.aborted) search(signal).catch(complain);
    }, delay);
  }

  stop() {
    this.#controller.abort();
    this.#subject = null;
  }
}
