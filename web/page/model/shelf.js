// The latest games, kept in the browser by their addresses, so that opening one never loses another.

/**
 * @typedef {object} Entry An earlier release stored only the first four fields.
 * @property {string} address
 * @property {string} kind
 * @property {string} title
 * @property {number} time
 * @property {string} [identity] The start, the players and the lines, which do not depend on what is being shown.
 * @property {string} [summary] The opponent and the result.
 * @property {{rows: string[], lines: number[][]}} [board] Each cell's or box's owner, and the lines that are drawn.
 */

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
   * The entries to offer while `shown` is on the board. Games that have come to the same moves are listed once.
   * @param {string} shown An identity.
   */
  others(shown) {
    const seen = new Set([shown]);
    return this.entries().filter(({ address, identity = address }) => !seen.has(identity) && seen.add(identity));
  }

  /**
   * Stores a game in place of its own entry. An older game may have the same moves, so only the newest match goes.
   * @param {Entry} entry
   * @param {string[]} known The identities or addresses that the game may be stored under.
   */
  keep(entry, known) {
    const entries = this.entries();
    const own = entries.find(({ address, identity = address }) => known.includes(identity));
    this.#entries = [entry, ...entries.filter((other) => other !== own)].slice(0, MOST_GAMES);
    try {
      this.#storage?.().setItem(KEY, JSON.stringify(this.#entries));
    } catch {
      this.#storage = null;
    }
  }
}
