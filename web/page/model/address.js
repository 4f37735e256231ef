// A game as the page's address, so that a reload or a link loses nothing. The command reads `game`,
// `size`, `text`, `turn` and `ply`, which give the line that is shown.

import { FIRST_SETTINGS, ply } from "./game.js";
import { leaves, wordsTo } from "./tree.js";

/** @import {Kind} from "../solver/schema.js" */
/** @import {Game, Settings} from "./game.js" */

/**
 * @typedef {object} Address
 * @property {Kind} kind
 * @property {string} size Empty for the record's own, or else the usual one.
 * @property {string} text
 * @property {number | null} turn Who moves first from a grid.
 * @property {number | null} ply How many moves the board shows; all of them if null.
 * @property {string[][]} lines The moves of every line, the main one first, if `text` is not all there is.
 * @property {string} main The main line as a record, which is how the first release gave it.
 * @property {Settings} settings
 * @property {string[]} doubts What was passed over, in sentences.
 */

const LEVELS = ["beginner", "casual", "club", "expert", "full"];
const SIDES = ["0", "1"];

/**
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  /** @type {string[]} */
  const doubts = [];
  /** @type {<T extends string>(name: string, allowed: T[] | RegExp) => T | null} */
  const field = (name, allowed) => {
    const given = /** @type {never} */ (fields.get(name));
    if (!given) return null;
    if (allowed instanceof RegExp ? allowed.test(given) : allowed.includes(given)) return given;
    doubts.push(`This link's ${name}, “${String(given).slice(0, 40)}”, means nothing here, so it was left out.`);
    return null;
  };
  const number = (/** @type {string | null} */ digits) => (digits === null ? null : Number(digits));
  const kind = field("game", ["connect4", "boxes"]) ?? "connect4";
  const text = fields.get("text") ?? "";
  const computer = number(field("computer", SIDES));
  // The first release had no modes.
  const implied = fields.get("task") === "true" ? "task" : computer === null ? "analyse" : "play";
  const mode = field("mode", ["play", "analyse", "task"]) ?? implied;
  return {
    kind,
    size: kind === "boxes" && text ? "" : (fields.get("size") ?? ""),
    text,
    turn: number(field("turn", SIDES)),
    ply: number(field("ply", /^\d{1,9}$/)),
    lines: readLines(field("lines", /^\d[\d ._]*$/) ?? ""),
    main: fields.get("main") ?? "",
    settings: {
      mode,
      computer: mode === "play" ? computer : (computer ?? FIRST_SETTINGS.computer),
      level: field("level", LEVELS) ?? FIRST_SETTINGS.level,
      values: fields.get("values") !== "false" || (mode === "play" && !fields.has("mode")),
    },
    doubts,
  };
}

/**
 * @param {Game} game
 * @param {string} text The record of the line that is shown.
 */
export function writeAddress(game, text) {
  const { kind, start, tree, main, tip, settings } = game;
  const ends = new Set([main, ...leaves(tree)]);
  const fields = {
    game: kind,
    size: start.size,
    text,
    turn: start.turn || null,
    ply: ply(game),
    lines: ends.size > 1 || tip !== main ? writeLines([...ends].map((end) => wordsTo(tree, end))) : null,
    mode: settings.mode,
    computer: settings.computer,
    values: settings.values && null,
    level: settings.level,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Each line is how many moves it shares with the one before, and then the rest: `0.4.4.5_2.3` is 445 and 443.
 * @param {string[][]} lines
 */
function writeLines(lines) {
  const write = (/** @type {string[]} */ words, /** @type {number} */ index) => {
    const differs = words.findIndex((word, place) => word !== lines[index - 1]?.[place]);
    const shared = differs < 0 ? words.length : differs;
    return [shared, ...words.slice(shared)].join(".");
  };
  return lines.map(write).join("_");
}

/** @param {string} text */
function readLines(text) {
  /** @type {string[][]} */
  const lines = [];
  for (const [shared, ...rest] of text ? text.split("_").map((line) => line.split(".")) : [])
    lines.push([...(lines.at(-1) ?? []).slice(0, Number(shared)), ...rest]);
  return lines;
}
