// Makes states from addresses, pasted text and sizes, by asking the solver what they hold.

import { stateOf } from "./model/address.js";
import { begin } from "./model/game.js";
import { resume } from "./model/playing.js";
import { enter, modeOf } from "./model/state.js";
import { ask } from "./solver/ask.js";

/** @import {Address} from "./model/address.js" */
/** @import {Players} from "./model/game.js" */
/** @import {Mode, State} from "./model/state.js" */
/** @import {Kind, View} from "./solver/schema.js" */

/** @typedef {{state: State, notes: string[]}} Loaded */

/** @param {View} view */
const notesOf = (view) => view.notes.map((note) => `Note: ${note}.`);

/**
 * An empty board.
 * @param {Kind} kind
 * @param {View} view
 * @param {Players} players
 * @param {Mode} mode
 * @returns {Loaded}
 */
export function fromEmptyView(kind, view, players, mode, showsValues = true) {
  return { state: enter(resume({ showsValues }, begin(kind, view, players, [])), mode), notes: [] };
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
 * @param {Address} address
 * @returns {Promise<Loaded>}
 */
export async function fromAddress(address) {
  const { kind, size, text, turn, lines, main, doubts } = address;
  const view = await ask(kind, "view", { text, size, turn });
  const requests = main ? [{ text: main }] : lines.map((moves) => ({ text: view.start, moves }));
  const others = await Promise.allSettled(requests.map((line) => ask(kind, "view", { ...line, size, turn })));
  const whole = others.flatMap((other) =>
    other.status === "fulfilled" && other.value.start === view.start ? [other.value.moves] : [],
  );
  const damage = whole.length < others.length ? ["Part of this link is damaged, so a variation was left out."] : [];
  return { state: stateOf(address, view, whole), notes: [...doubts, ...damage, ...notesOf(view)] };
}
