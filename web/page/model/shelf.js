// The latest games, kept in the browser by their addresses, so that opening one never loses another.

/** @typedef {{address: string, kind: string, title: string, time: number}} Entry */

const KEY = "fourfold-games";
const MOST_GAMES = 100;

export class Shelf {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {(() => Pick<Storage, "getItem" | "setItem">) | null} */
  #storage;

  /** @param {() => Pick<Storage, "getItem" | "setItem">} storage It may throw, and the shelf then lasts as long as the page. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** The newest first. They are read afresh, since other tabs add to them. */
  entries() {
    try {
      const stored = JSON.parse(this.#storage?.().getItem(KEY) ?? "null");
      if (Array.isArray(stored)) this.#entries = stored.filter((entry) => typeof entry?.address === "string");
    } catch {
      // Storage that is refused or damaged holds nothing for us.
    }
    return this.#entries;
  }

  /**
   * @param {Entry} entry
   * @param {string | null} outdated An earlier address of the same game.
   */
  keep(entry, outdated) {
    const others = this.entries().filter(({ address }) => address !== outdated && address !== entry.address);
    this.#entries = [entry, ...others].slice(0, MOST_GAMES);
    try {
      this.#storage?.().setItem(KEY, JSON.stringify(this.#entries));
    } catch {
      this.#storage = null;
    }
  }
}
