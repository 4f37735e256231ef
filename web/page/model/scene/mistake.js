// The mistake that is being looked at, and its reason.

import { wordsTo } from "../tree.js";

/** @import {PlayedMove, ReasonView} from "../../solver/schema.js" */
/** @import {Game} from "../game.js" */
/** @import {State} from "../state.js" */
/** @import {ReviewShown} from "./review.js" */

/**
 * @typedef {object} MistakeShown
 * @property {number | null} examined The move that is marked on the board, which shows the position before it.
 * @property {number | null} explained The move whose reason is given.
 * @property {ReasonView | null} reason
 * @property {PlayedMove[]} line The explained move, and those that refute it.
 */

/**
 * @param {State} state
 * @param {ReviewShown} review
 * @returns {MistakeShown}
 */
export function mistakeShown({ activity }, review) {
  const examined = activity.type === "mistake" ? activity.mistake : null;
  const explained = activity.type === "illustration" ? activity.mistake : examined;
  const judgement = explained === null ? undefined : review.judgementOf(explained);
  return { examined, explained, reason: judgement?.reason ?? null, line: judgement?.line ?? [] };
}

/**
 * Whether `node` is the position that the reason is about.
 * @param {Game} game
 * @param {number} node
 * @param {MistakeShown} mistake
 */
export function isAtFigure({ tree }, node, { explained, reason }) {
  if (explained === null || !reason) return false;
  const figure = [...wordsTo(tree, tree[explained].parent), ...reason.figure.map(({ word }) => word)];
  return wordsTo(tree, node).join() === figure.join();
}
