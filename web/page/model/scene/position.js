// The position on the board, and who may move in it.

import { awaitsComputer } from "../playing.js";
import { isCheatTask, placeOf } from "../state.js";
import { pathTo } from "../tree.js";

/** @import {View} from "../../solver/schema.js" */
/** @import {FindingAt} from "../findings.js" */
/** @import {Views} from "../scene.js" */
/** @import {State} from "../state.js" */

/**
 * @typedef {object} Position
 * @property {number} at
 * @property {number} tip The end of the line that is shown.
 * @property {View} view It has no legal moves where the visitor may make none.
 * @property {boolean} isOver Whether the played line has reached the end of the game.
 * @property {boolean} isThinking Whether the computer is to move, as the opponent or for `solverSide`.
 * @property {number | null} solverSide The side that profits in an illustration or a plan.
 */

/**
 * @param {State} state
 * @param {Views} views
 * @param {FindingAt} findingAt
 * @returns {Position}
 */
export function positionOf(state, { view, final }, findingAt) {
  const { at, tip } = placeOf(state);
  const solverSide = solverSideOf(state, findingAt);
  const awaitsSolver = at === tip && !view.finished && view.toMove === solverSide;
  // In the cheat task only Red moves, so a move by the player whose turn it is would mislead.
  const isFixed = isCheatTask(state);
  return {
    at,
    tip,
    view: isFixed ? withoutMoves(view) : view,
    isOver: final.finished,
    isThinking: awaitsComputer(state, view) || awaitsSolver,
    solverSide,
  };
}

/** @type {(view: View) => View} */
export const withoutMoves = (view) => ({ ...view, legal: [], board: { ...view.board, landings: [] } });

/**
 * @param {State} state
 * @param {FindingAt} findingAt
 */
function solverSideOf({ game: { tree }, activity }, findingAt) {
  if (activity.type === "planning") return findingAt(activity.origin).outlook?.plan?.player ?? null;
  if (activity.type !== "illustration") return null;

  const { player } = tree[activity.mistake].move;
  const isRefutation = pathTo(tree, activity.tip).includes(activity.mistake);
  return isRefutation ? 1 - player : player;
}
