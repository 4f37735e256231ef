// Makes states from addresses, pasted text and sizes, by asking the solver what they hold.

import { LOST_VARIATION, checkFields, readAddress } from "./model/address.js";
import { cleared, draftOf, readDraft } from "./model/editor/draft.js";
import { beginExercise } from "./model/exercise/exercise.js";
import { lessonNamed, textOf } from "./model/exercise/lessons.js";
import { PUZZLE_SIZES } from "./model/exercise/puzzles.js";
import { USUAL_PLAYERS, begin } from "./model/game.js";
import { migrateAddress } from "./model/migrate.js";
import { resume } from "./model/playing.js";
import { stateOf } from "./model/restore.js";
import { enter, modeOf } from "./model/state.js";
import { ask } from "./solver/ask.js";

/** @import {Address, ShownLine} from "./model/address.js" */
/** @import {Editing} from "./model/editor/draft.js" */
/** @import {Source} from "./model/exercise/activity.js" */
/** @import {Wish} from "./model/exercise/puzzles.js" */
/** @import {Players} from "./model/game.js" */
/** @import {Mode, State} from "./model/state.js" */
/** @import {Kind, Puzzle, View} from "./solver/schema.js" */
/** @import {Offer} from "./view/notices.js" */

/**
 * @typedef {object} Loaded
 * @property {State} state
 * @property {string[]} notes Sentences for a notice.
 * @property {Offer} [offer] A button for that notice.
 * @property {string} [address] The address that it came from.
 */

/** @param {View} view */
function notesOf(view) {
  return view.notes.map((note) => `Note: ${note}.`);
}

/**
 * An empty board.
 * @param {Kind} kind
 * @param {View} view
 * @param {{players: Players, mode: Mode, showsValues?: boolean}} settings
 * @returns {Loaded}
 */
export function fromEmptyView(kind, view, { players, mode, showsValues = true }) {
  const state = resume({ showsValues }, begin(kind, view, players, []));
  return { state: enter(state, mode), notes: [] };
}

/**
 * A record that was pasted. Nobody at this page played it, so it has no computer and no "You".
 * @param {Kind} kind
 * @param {View} view
 * @param {State} before
 * @returns {Loaded}
 */
export function fromRecord(kind, view, before) {
  const players = { computer: null, level: before.game.players.level, from: view.moves.length };
  const state = resume(before, begin(kind, view, players, [view.moves]));
  return { state: enter(state, modeOf(before) === "task" ? "task" : "analyse"), notes: notesOf(view) };
}

/**
 * A puzzle that has just been found.
 * @param {Kind} kind
 * @param {Puzzle} puzzle
 * @param {Wish} wish
 * @returns {Promise<Loaded>}
 */
export async function fromPuzzle(kind, { text, difficulty }, wish) {
  const view = await ask(kind, "view", { text, size: PUZZLE_SIZES[kind] });
  const game = begin(kind, view, { ...USUAL_PLAYERS, computer: null, from: view.moves.length }, [view.moves]);
  /** @type {Source} */
  const source = { type: "puzzle", wish, difficulty };
  return {
    state: { game, showsValues: true, activity: { type: "exercise", source, exercise: beginExercise(game.main) } },
    notes: [],
  };
}

/**
 * Opens the editor.
 * @param {Omit<Editing, "type">} editing
 * @returns {Promise<Loaded>}
 */
export async function fromDraft(editing) {
  const { kind, size } = editing.draft;
  const game = begin(kind, await emptyView(kind, size.join("x")), USUAL_PLAYERS, []);
  return { state: { game, showsValues: true, activity: { type: "editing", ...editing } }, notes: [] };
}

/**
 * @param {Address} address
 * @param {View} view Of the address's `text`, which is the draft if that is legal.
 * @param {string[]} doubts
 */
async function fromSavedDraft({ kind, edit, settings }, view, doubts) {
  const shown = draftOf(kind, view);
  const draft = readDraft(edit ?? "", cleared(shown));
  const loaded = await fromDraft({
    draft: draft ?? shown,
    brush: 0,
    mode: settings.mode === "task" ? "task" : "analyse",
  });
  return { ...loaded, notes: draft ? doubts : [...doubts, "The board in this link is damaged, so it was left out."] };
}

/**
 * A link to a lesson needs only its name and its step.
 * @param {URLSearchParams} fields
 */
async function addLessonsPosition(fields) {
  const { kind, text: given, learning } = readAddress(fields);
  const lesson = lessonNamed(kind, learning.lesson);
  if (!lesson || given) return;

  const text = textOf(lesson, learning.step);
  const { moves } = await ask(kind, "view", { text, size: "" });
  fields.set("text", text);
  fields.set("from", String(moves.length));
  fields.delete("computer");
}

/** @type {(kind: Kind, size?: string) => Promise<View>} */
export const emptyView = (kind, size = "") => ask(kind, "view", { text: "", size });

/** @param {ShownLine} line */
function viewOf({ kind, text, size, turn }) {
  return ask(kind, "view", { text, size, turn });
}

/**
 * @param {string} hash An address in any format.
 * @returns {Promise<Loaded>}
 */
export async function fromAddress(hash) {
  const { fields, doubts } = await migrateAddress(checkFields(hash), viewOf);
  await addLessonsPosition(fields);
  const address = readAddress(fields);
  const view = await viewOf(address);
  if (address.edit !== null) return fromSavedDraft(address, view, doubts);

  const { kind, size, turn } = address;
  const questions = address.lines.map((moves) => ask(kind, "view", { text: view.start, moves, size, turn }));
  const lines = [];
  for (const answer of await Promise.allSettled(questions)) {
    if (answer.status === "fulfilled" && answer.value.start === view.start) lines.push(answer.value.moves);
  }
  if (lines.length < address.lines.length) doubts.push(LOST_VARIATION);

  return { state: stateOf(address, view, lines), notes: [...doubts, ...notesOf(view)], address: hash };
}
