// The latest games, kept in the browser by their addresses, so that opening one never loses another.

import { linesOf } from "./game.js";
import { migrateEntry } from "./migrate.js";

/** @import {Game} from "./game.js" */

/**
 * @typedef {object} Entry
 * @property {string} address
 * @property {string} kind
 * @property {string} title
 * @property {number} time
 * @property {string} identity From `identityOf`.
 * @property {string} summary The opponent and the result.
 * @property {{rows: string[], lines: number[][]}} board Each cell's or box's owner, and the lines that are drawn.
 */

/** @typedef {() => Pick<Storage, "getItem" | "setItem">} StorageAccess */

const KEY = "fourfold-games";
const MOST_GAMES = 100;

/**
 * The start, the players and the lines of a game, which do not depend on what is being shown. It is stored, so a
 * change to its form needs a step in `migrate.js`.
 * @param {Game} game
 */
export function identityOf(game) {
  const { computer, level, from } = game.players;
  return JSON.stringify([game.kind, game.start.size, game.start.text, { computer, level, from }, linesOf(game)]);
}

export class Shelf {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {StorageAccess | null} */
  #storage;

  /** @param {StorageAccess} storage It may throw, and the shelf then lasts as long as the page. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** The newest first. They are read afresh, since other tabs add to them. */
  entries() {
    try {
      const stored = JSON.parse(this.#storage?.().getItem(KEY) ?? "null");
      if (Array.isArray(stored)) {
        this.#entries = stored.filter((entry) => typeof entry?.address === "string").map(migrateEntry);
      }
    } catch {
      // Storage that is refused or damaged holds nothing for us.
    }
    return this.#entries;
  }

  /** Whether the games will outlast the page. They will not if the browser's storage is full or refused. */
  get isLasting() {
    return this.#storage !== null;
  }

  /**
   * The entries to offer while `shown` is on the board, with the last played first. Games that have come to the same
   * moves are listed once.
   * @param {string} shown An identity.
   */
  others(shown) {
    const seen = new Set([shown]);
    const others = [];
    for (const entry of this.entries()) {
      if (!seen.has(entry.identity)) others.push(entry);
      seen.add(entry.identity);
    }
    return others.sort((one, other) => other.time - one.time);
  }

  /**
   * Whether the shelf has only a later stage of this game, as it does when Back has led to an old address.
   * @param {string} identity
   */
  hasOutgrown(identity) {
    const stored = this.entries().map((entry) => entry.identity);
    return !stored.includes(identity) && stored.some((later) => isStageOf(identity, later));
  }

  /**
   * Stores a game in place of its own entry. An older game may have the same moves, so only the newest match goes.
   * @param {Entry} entry It keeps the old entry's time, unless the game has changed.
   * @param {string[]} known The identities or addresses that the game may be stored under.
   */
  keep(entry, known) {
    const entries = this.entries();
    const own = entries.find(({ identity }) => known.includes(identity));
    const time = own && known.includes(entry.identity) ? own.time : entry.time;
    this.#entries = [{ ...entry, time }, ...entries.filter((other) => other !== own)].slice(0, MOST_GAMES);

    try {
      this.#storage?.().setItem(KEY, JSON.stringify(this.#entries));
    } catch {
      this.#storage = null;
    }
  }
}

/**
 * Whether one game has the start and the players of a `later` one, and no move that it lacks.
 * @param {string} identity
 * @param {string} later An identity, or an address if it was stored in format 2.
 */
function isStageOf(identity, later) {
  if (!later.startsWith("[")) return false;
  const [parts, laterParts] = [JSON.parse(identity), JSON.parse(later)];
  /** @type {string[][][]} */
  const [lines, laterLines] = [parts.pop(), laterParts.pop()];
  const isIncluded = (/** @type {string[]} */ line) =>
    laterLines.some((other) => line.every((word, at) => word === other[at]));
  return JSON.stringify(parts) === JSON.stringify(laterParts) && lines.every(isIncluded);
}
