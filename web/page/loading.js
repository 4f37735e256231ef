// Makes games from addresses, pasted text and sizes, by asking the solver what they hold.

import { begin, goTo } from "./model/game.js";
import { ask } from "./solver/ask.js";
import { Refusal } from "./solver/refusal.js";

/** @import {Address} from "./model/address.js" */
/** @import {Game, Settings} from "./model/game.js" */
/** @import {Kind, Request, View} from "./solver/schema.js" */

/** @typedef {{game: Game, notes: string[]}} Loaded */

/** @param {View} view */
const notesOf = (view) => view.notes.map((note) => `Note: ${note}.`);

/**
 * @param {Kind} kind
 * @param {Request} request
 * @param {Settings} settings
 * @returns {Promise<Loaded>}
 */
export async function fromRequest(kind, request, settings) {
  const view = await ask(kind, "view", request);
  return { game: begin(kind, view, settings), notes: notesOf(view) };
}

/**
 * @param {Address} address
 * @returns {Promise<Loaded>}
 */
export async function fromAddress({ kind, size, text, turn, ply, lines, main, settings, doubts }) {
  const view = await ask(kind, "view", { text, size, turn });
  const requests = main ? [{ text: main }] : lines.map((moves) => ({ text: view.start, moves }));
  const others = await Promise.allSettled(requests.map((line) => ask(kind, "view", { ...line, size, turn })));
  const whole = others.flatMap((other) =>
    other.status === "fulfilled" && other.value.start === view.start ? [other.value.moves] : [],
  );
  const damage = whole.length < others.length ? ["Part of this link is damaged, so a variation was left out."] : [];
  const game = goTo(begin(kind, view, settings, whole), ply ?? Infinity);
  return { game, notes: [...doubts, ...damage, ...notesOf(view)] };
}

/**
 * A record in any form, which picks its own game and size.
 * @param {string} text
 * @param {Game} shown
 * @returns {Promise<Loaded & {fitsShownSize: boolean}>}
 */
export async function fromText(text, shown) {
  if (!text.trim())
    throw new Refusal({ message: "There is nothing to open. Paste a record, a board or a link first." });
  const opened = await ask(shown.kind, "open", { text, size: shown.start.size });
  const { mode, computer } = shown.settings;
  /** @type {Settings} */
  const settings = {
    ...shown.settings,
    mode: mode === "task" ? mode : "analyse",
    // Whoever goes on to play from here should have the move.
    computer: computer === null ? null : 1 - opened.toMove,
  };
  return { game: begin(opened.game, opened, settings), notes: notesOf(opened), fitsShownSize: opened.fitsShownSize };
}
