// Makes states from addresses, pasted text and sizes, by asking the solver what they hold.

import { LOST_VARIATION, checkFields, readAddress } from "./model/address.js";
import { begin } from "./model/game.js";
import { migrateAddress } from "./model/migrate.js";
import { resume } from "./model/playing.js";
import { stateOf } from "./model/restore.js";
import { enter, modeOf } from "./model/state.js";
import { ask } from "./solver/ask.js";

/** @import {ShownLine} from "./model/address.js" */
/** @import {Players} from "./model/game.js" */
/** @import {Mode, State} from "./model/state.js" */
/** @import {Kind, View} from "./solver/schema.js" */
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
  const address = readAddress(fields);
  const view = await viewOf(address);

  const { kind, size, turn } = address;
  const questions = address.lines.map((moves) => ask(kind, "view", { text: view.start, moves, size, turn }));
  const lines = [];
  for (const answer of await Promise.allSettled(questions)) {
    if (answer.status === "fulfilled" && answer.value.start === view.start) lines.push(answer.value.moves);
  }
  if (lines.length < address.lines.length) doubts.push(LOST_VARIATION);

  return { state: stateOf(address, view, lines), notes: [...doubts, ...notesOf(view)], address: hash };
}
