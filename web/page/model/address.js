// The page's state as its address, so that a reload or a link loses nothing. The command reads `game`,
// `size`, `text`, `turn` and `ply`, which give the line that is shown.
//
// An address is opened by `checkFields`, `migrateAddress`, `readAddress` and `stateOf`, in that order.

import { writeDraft } from "./editor/draft.js";
import { isLearning } from "./exercise/activity.js";
import { readLearning, writeLearning } from "./exercise/address.js";
import { USUAL_PLAYERS, linesOf } from "./game.js";
import { modeOf, placeOf, shownLineOf } from "./state.js";
import { depthOf, wordsTo } from "./tree.js";

/** @import {Kind} from "../solver/schema.js" */
/** @import {SavedLearning} from "./exercise/address.js" */
/** @import {Mode, State} from "./state.js" */

/**
 * The line that is shown.
 * @typedef {object} ShownLine
 * @property {Kind} kind
 * @property {string} size Empty for the record's own, or else the usual one.
 * @property {string} text
 * @property {number | null} turn Who moves first from a grid.
 */

/**
 * @typedef {object} Details
 * @property {number | null} ply How many moves the board shows; all of them if null.
 * @property {string[][]} lines The moves of every line, the main one first, if `text` is not all there is.
 * @property {{mode: Mode, computer: number | null, level: string, values: boolean}} settings
 * @property {number} from How many moves were not played here.
 * @property {string[]} mistake The moves up to and including the mistake that is looked at, if there is one.
 * @property {number | null} plan How many moves lead to the position whose plan is shown, if one is.
 * @property {SavedLearning} learning
 * @property {string | null} edit The board that is being set up, if one is.
 */

/** @typedef {ShownLine & Details} Address */

/** @typedef {{fields: URLSearchParams, doubts: string[]}} Checked `doubts` says in sentences what was left out. */

const SIDE = /^[01]$/;
const COUNT = /^\d{1,9}$/;
const NAME = /^[a-z-]{1,40}$/;
const NUMBERS = /^\d+(\.\d+)*$/;

/** What each field may hold. The solver checks `size` and `text`. */
const FORMS = {
  game: /^(connect4|boxes)$/,
  computer: SIDE,
  mode: /^(play|analyse|learn|task)$/,
  turn: SIDE,
  ply: COUNT,
  lines: /^\d[\d ._]*$/,
  level: /^(beginner|casual|club|expert|full)$/,
  from: COUNT,
  mistake: /^\d[\d .]*$/,
  plan: COUNT,
  practice: NUMBERS,
  progress: NUMBERS,
  puzzle: NUMBERS,
  theme: NAME,
  difficulty: /^[1-5]$/,
  lesson: NAME,
  step: COUNT,
  stage: /^(side|asked|hinted|helped|tried|shown)$/,
  edit: /^[01][-_.01RAB]*$/,
};

/** How many characters of a faulty field are quoted. */
const LONGEST_QUOTE = 40;

export const LOST_VARIATION = "Part of this link is damaged, so a variation was left out.";

/**
 * The fields of an address, without those that are empty or make no sense.
 * @param {string} hash
 * @returns {Checked}
 */
export function checkFields(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const doubts = [];
  for (const [name, form] of Object.entries(FORMS)) {
    const given = fields.get(name) ?? "";
    if (form.test(given)) continue;

    fields.delete(name);
    if (given === "") continue;
    doubts.push(`This link's ${name}, “${given.slice(0, LONGEST_QUOTE)}”, means nothing here, so it was left out.`);
  }
  return { fields, doubts };
}

/**
 * @param {URLSearchParams} fields Checked, and in the current format.
 * @returns {Address}
 */
export function readAddress(fields) {
  return {
    ...readShownLine(fields),
    ply: readNumber(fields, "ply"),
    lines: readLines(fields),
    settings: {
      mode: /** @type {Mode} */ (fields.get("mode")),
      computer: readNumber(fields, "computer"),
      level: fields.get("level") ?? USUAL_PLAYERS.level,
      values: fields.get("values") !== "false",
    },
    from: readNumber(fields, "from") ?? 0,
    mistake: readList(fields, "mistake"),
    plan: readNumber(fields, "plan"),
    learning: readLearning(fields),
    edit: fields.get("edit"),
  };
}

/**
 * @param {URLSearchParams} fields Checked, and in any format.
 * @returns {ShownLine}
 */
export function readShownLine(fields) {
  const kind = /** @type {Kind} */ (fields.get("game") ?? "connect4");
  const text = fields.get("text") ?? "";
  const textHasSize = kind === "boxes" && text !== "";
  const size = textHasSize ? null : fields.get("size");
  return { kind, size: size ?? "", text, turn: readNumber(fields, "turn") };
}

/**
 * @param {URLSearchParams} fields
 * @param {string} name
 */
function readNumber(fields, name) {
  return fields.has(name) ? Number(fields.get(name)) : null;
}

/**
 * @param {URLSearchParams} fields
 * @param {string} name
 */
function readList(fields, name) {
  return fields.get(name)?.split(".") ?? [];
}

/**
 * Undoes `writeLines`.
 * @param {URLSearchParams} fields
 */
export function readLines(fields) {
  /** @type {string[][]} */
  const lines = [];
  for (const written of fields.get("lines")?.split("_") ?? []) {
    const [shared, ...rest] = written.split(".");
    const previous = lines.at(-1) ?? [];
    lines.push([...previous.slice(0, Number(shared)), ...rest]);
  }
  return lines;
}

/**
 * Each line is how many moves it shares with the one before, and then the rest: `0.4.4.5_2.3` is 445 and 443.
 * @param {string[][]} lines
 */
export function writeLines(lines) {
  const written = lines.map((words, index) => {
    const previous = lines[index - 1] ?? [];
    let shared = 0;
    while (shared < words.length && words[shared] === previous[shared]) shared += 1;
    return [shared, ...words.slice(shared)].join(".");
  });
  return written.join("_");
}

/**
 * @param {State} state
 * @param {string} text The record of the line that is shown.
 */
export function writeAddress(state, text) {
  const { kind, start, main, players } = state.game;
  const lines = linesOf(state.game);

  const fields = new URLSearchParams({ game: kind, size: start.size, text });
  if (start.turn !== 0) fields.set("turn", String(start.turn));
  fields.set("ply", String(shownLineOf(state).ply));
  const isWholeGame = lines.length === 1 && placeOf(state).tip === main;
  if (!isWholeGame) fields.set("lines", writeLines(lines));

  fields.set("mode", modeOf(state));
  if (players.computer !== null) fields.set("computer", String(players.computer));
  if (!state.showsValues) fields.set("values", "false");
  fields.set("level", players.level);
  // With neither `computer` nor `from`, the game would be taken for a pasted one.
  if (players.computer === null || players.from > 0) fields.set("from", String(players.from));

  writeActivity(fields, state);
  return `#${fields}`;
}

/**
 * @param {URLSearchParams} fields
 * @param {State} state
 */
function writeActivity(fields, state) {
  const { game, activity } = state;
  if (isLearning(state)) writeLearning(fields, state);
  if (activity.type === "editing") fields.set("edit", writeDraft(activity.draft));
  if (activity.type === "planning") fields.set("plan", String(depthOf(game.tree, activity.origin)));
  if (activity.type === "mistake" || activity.type === "illustration") {
    fields.set("mistake", wordsTo(game.tree, activity.mistake).join("."));
  }
}
