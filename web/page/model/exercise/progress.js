// Which positions of the lessons have been solved, kept in the browser.

/** @import {StorageAccess} from "../shelf.js" */

const KEY = "fourfold-lessons";

export class Progress {
  /** @type {Set<string>} */
  #solved = new Set();
  #storage;

  /** @param {StorageAccess} storage It may throw, and the progress then lasts as long as the page. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} lesson
   * @param {number} step
   */
  has(lesson, step) {
    this.#read();
    return this.#solved.has(`${lesson} ${step}`);
  }

  /**
   * @param {string} lesson
   * @param {number} step
   */
  add(lesson, step) {
    if (this.has(lesson, step)) return;
    this.#solved.add(`${lesson} ${step}`);
    try {
      this.#storage().setItem(KEY, JSON.stringify([...this.#solved]));
    } catch {
      // The progress is still in memory.
    }
  }

  /** Other tabs add to it. */
  #read() {
    try {
      for (const solved of JSON.parse(this.#storage().getItem(KEY) ?? "[]")) this.#solved.add(solved);
    } catch {
      // Storage that is refused or damaged holds nothing for us.
    }
  }
}
