// Asks the solver for the positions that a state shows.

import { textOfDraft } from "./model/editor/draft.js";
import { placeOf, shownLineOf } from "./model/state.js";
import { wordsTo } from "./model/tree.js";
import { ask } from "./solver/ask.js";
import { Refusal } from "./solver/refusal.js";

/** @import {Game} from "./model/game.js" */
/** @import {Views} from "./model/scene.js" */
/** @import {State} from "./model/state.js" */
/** @import {Shown} from "./session.js" */

/**
 * The question about one position of a game.
 * @param {Game} game
 * @param {number} node
 */
export function requestFor({ start, tree }, node) {
  return { ...start, moves: wordsTo(tree, node) };
}

/**
 * The question about the position on the board.
 * @param {State} state
 */
export function requestForBoard(state) {
  const { game, activity } = state;
  if (activity.type === "editing") return { text: textOfDraft(activity.draft), size: game.start.size };
  return { ...game.start, ...shownLineOf(state) };
}

/**
 * @param {State} state
 * @param {Shown | null} before It has the end of the played line, unless the game has changed.
 * @returns {Promise<Views>}
 */
export async function viewsOf(state, before) {
  const { game, activity } = state;
  if (activity.type === "editing") return viewsOfDraft(state);

  const viewing = viewOfBoard(state);
  if (before?.state.game === game) return { view: await viewing, final: before.final };
  const { at } = placeOf(state);
  const isAtEnd = at === game.main && shownLineOf(state).moves.length === wordsTo(game.tree, at).length;
  const [view, final] = await Promise.all([
    viewing,
    isAtEnd ? viewing : ask(game.kind, "view", requestFor(game, game.main)),
  ]);
  return { view, final };
}

/** @param {State} state */
async function viewOfBoard(state) {
  const { game, activity } = state;
  const survey = ["analysing", "mistake", "illustration", "planning", "reading"].includes(activity.type);
  const view = await ask(game.kind, "view", { ...requestForBoard(state), survey });
  if (activity.type !== "task" || game.kind !== "boxes" || activity.at === activity.tip) return view;

  // This task is about the whole record, wherever the board has stepped back to.
  const { board } = await ask(game.kind, "view", requestFor(game, activity.tip));
  return { ...view, board: { ...view.board, task: board.task } };
}

/**
 * @param {State} state
 * @returns {Promise<Views>}
 */
async function viewsOfDraft(state) {
  const { kind, start } = state.game;
  try {
    const view = await ask(kind, "view", requestForBoard(state));
    return { view, final: view };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const view = await ask(kind, "view", start);
    // The visitor never saw the text that the line's number refers to.
    const fault = new Refusal({ message: error.message.replace(/^Line \d+: /, "") }).message;
    return { view, final: view, fault };
  }
}
