// Brings stored addresses and earlier games up to the current format, which is all that the rest of the page knows.
//
//   format  release  address                                        entry under Earlier games
//   1       f96f7f0  `task` and `main`                              none
//   2       e393237  `mode` and `lines` in their place              address, kind, title and time
//   3       afe0b28  also `from`, and the mistake or the practice   also identity, summary and board
//   4       0.2.0    lessons, the editor, and puzzles under Learn   the same
//
// No format carries its number, so each step goes by the fields, and leaves what is current alone. A short address
// that somebody types, such as `#text=4453`, is in format 1.

import { LOST_VARIATION, readLines, readShownLine, writeLines } from "./address.js";
import { USUAL_PLAYERS } from "./game.js";

/** @import {View} from "../solver/schema.js" */
/** @import {Checked, ShownLine} from "./address.js" */
/** @import {Entry} from "./shelf.js" */

/** @typedef {(line: ShownLine) => Promise<Pick<View, "start" | "moves" | "blank">>} Viewer It rejects a faulty record. */

/**
 * @param {Checked} address
 * @param {Viewer} viewOf Only the solver can tell which moves a record holds.
 * @returns {Promise<Checked>}
 */
export async function migrateAddress(address, viewOf) {
  const fields = new URLSearchParams(address.fields);
  const doubts = [...address.doubts];

  // Format 1 to format 2.
  addMode(fields);
  const isWhole = await replaceMain(fields, viewOf);
  if (!isWhole) doubts.push(LOST_VARIATION);

  // Format 2 to format 3.
  await addPlayers(fields, viewOf);
  await promoteLineInPlay(fields, viewOf);

  // Format 3 to format 4.
  movePuzzleToLearn(fields);
  dropStage(fields);

  return { fields, doubts };
}

/**
 * An entry gets its summary and its board when its game is next opened.
 * @param {Pick<Entry, "address" | "kind" | "title" | "time"> & Partial<Entry>} stored
 * @returns {Entry}
 */
export function migrateEntry(stored) {
  return { identity: stored.address, summary: "", board: { rows: [], lines: [] }, ...stored };
}

/** @param {URLSearchParams} fields */
function addMode(fields) {
  if (fields.has("mode")) return;

  if (fields.get("task") === "true") {
    fields.set("mode", "task");
  } else if (fields.has("computer")) {
    fields.set("mode", "play");
    // Here `values=false` only keeps hints out of the game, which Play does anyway.
    fields.delete("values");
  } else {
    fields.set("mode", "analyse");
  }
  fields.delete("task");
}

/**
 * Turns `main`, which is the record of the played line, into `lines`. Returns false if that record is damaged.
 * @param {URLSearchParams} fields
 * @param {Viewer} viewOf
 */
async function replaceMain(fields, viewOf) {
  const text = fields.get("main");
  if (!text) return true;
  fields.delete("main");
  fields.delete("lines");

  const shownLine = readShownLine(fields);
  const shown = await viewOf(shownLine);
  const main = await viewOf({ ...shownLine, text }).catch(() => null);
  if (main === null || main.start !== shown.start) return false;

  fields.set("lines", writeLines([wordsOf(main), wordsOf(shown)]));
  return true;
}

/**
 * Outside Play, a game that names no players was pasted, and an empty board has the usual players.
 * @param {URLSearchParams} fields
 * @param {Viewer} viewOf
 */
async function addPlayers(fields, viewOf) {
  if (fields.has("from") || fields.has("computer") || ["play", "learn"].includes(fields.get("mode") ?? "")) return;

  const shown = await viewOf(readShownLine(fields));
  if (shown.blank) {
    fields.set("computer", String(USUAL_PLAYERS.computer));
    return;
  }
  const played = readLines(fields)[0] ?? shown.moves;
  fields.set("from", String(played.length));
}

/**
 * In Play, the line that is shown is the one that was played, even if `lines` has it as a variation.
 * @param {URLSearchParams} fields
 * @param {Viewer} viewOf
 */
async function promoteLineInPlay(fields, viewOf) {
  if (fields.get("mode") !== "play" || !fields.has("lines")) return;

  const played = wordsOf(await viewOf(readShownLine(fields)));
  const variations = readLines(fields).filter((words) => words.join() !== played.join());
  fields.set("lines", writeLines([played, ...variations]));
}

/**
 * A puzzle was a practice of a game's last move, which was a wrong answer. It starts before that move.
 * @param {URLSearchParams} fields
 */
function movePuzzleToLearn(fields) {
  const wrongMove = Number(fields.get("practice"));
  if (!fields.has("puzzle") || !wrongMove) return;

  fields.set("mode", "learn");
  fields.set("from", String(wrongMove - 1));
  for (const name of ["practice", "progress", "lines"]) fields.delete(name);
}

/**
 * The line that is shown now says whether a move has been tried.
 * @param {URLSearchParams} fields
 */
function dropStage(fields) {
  if (["asked", "tried", "shown"].includes(fields.get("stage") ?? "")) fields.delete("stage");
}

/** @param {Pick<View, "moves">} view */
function wordsOf({ moves }) {
  return moves.map(({ word }) => word);
}
