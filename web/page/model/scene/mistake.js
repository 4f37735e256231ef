// The mistake that is being looked at, and its reason.

import { wordsTo } from "../tree.js";

/** @import {PlayedMove, ReasonView} from "../../solver/schema.js" */
/** @import {Game} from "../game.js" */
/** @import {State} from "../state.js" */
/** @import {PracticeShown} from "./practice.js" */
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
 * @param {PracticeShown | null} practice
 * @param {ReviewShown} review
 * @returns {MistakeShown}
 */
export function mistakeShown(state, practice, review) {
  const explained = explainedMove(state, practice);
  const judgement = explained === null ? undefined : review.judgementOf(explained);
  const examined = examinedMove(state, practice);
  return { examined, explained, reason: judgement?.reason ?? null, line: judgement?.line ?? [] };
}

/**
 * @param {State} state
 * @param {PracticeShown | null} practice
 */
function examinedMove({ activity }, practice) {
  if (activity.type === "mistake") return activity.mistake;
  return practice?.standing === "asked" ? practice.mistake : null;
}

/**
 * @param {State} state
 * @param {PracticeShown | null} practice
 */
function explainedMove({ activity }, practice) {
  if (activity.type === "mistake" || activity.type === "illustration") return activity.mistake;
  if (!practice) return null;
  if (practice.standing === "wrong") return practice.tried;

  const isSolvedPuzzle = practice.standing === "right" && practice.puzzle !== null;
  return practice.standing === "shown" || isSolvedPuzzle ? practice.mistake : null;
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
