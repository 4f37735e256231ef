// The verdicts on the game's moves, and the review that is still needed.

import { modeOf } from "../state.js";
import { pathTo } from "../tree.js";

/** @import {Judgement, Review} from "../../solver/schema.js" */
/** @import {Finding, FindingAt} from "../findings.js" */
/** @import {Game} from "../game.js" */
/** @import {State} from "../state.js" */
/** @import {Position} from "./position.js" */

/**
 * @typedef {object} ReviewShown
 * @property {boolean} isShown
 * @property {(node: number) => Judgement | undefined} judgementOf
 * @property {Review | null} final The shown line's review, if it has ended.
 * @property {Review | null} settled The shown line's review, if it has every verdict and is still finding reasons.
 * @property {boolean} isOutdated Whether a search has proven more since.
 * @property {number[]} blunders The mistakes to learn from, with the easiest to see first.
 * @property {number | null} pending The end of the line whose review should be running.
 * @property {number | null} awaited A move that is shown and still has to be judged. It can be on another line.
 * @property {number | null} unexplained The shown line's first blunder that is proven but has no reason yet.
 */

/** @type {ReviewShown} */
export const NO_REVIEW = {
  isShown: false,
  judgementOf: () => undefined,
  final: null,
  settled: null,
  isOutdated: false,
  blunders: [],
  pending: null,
  awaited: null,
  unexplained: null,
};

/**
 * @param {State} state
 * @param {Position} position
 * @param {FindingAt} findingAt
 * @returns {ReviewShown}
 */
export function reviewOf(state, position, findingAt) {
  const mode = modeOf(state);
  // Play gives no hints while the game goes on.
  const isWanted = mode === "analyse" || (mode === "play" && position.isOver);
  if (!isWanted || position.view.unsolvable) return NO_REVIEW;

  const { review } = findingAt(position.tip);
  const final = review?.done ? review : null;
  const { activity } = state;
  const line = pathTo(state.game.tree, position.tip);
  const isPending = !final && line.length > 0 && activity.type !== "planning";
  const verdicts = line.map((node) => findingAt(node).judgement?.verdict);
  return {
    isShown: true,
    judgementOf: (node) => findingAt(node).judgement,
    final,
    settled: isPending && review?.moves.every(isSettled) ? review : null,
    isOutdated: final !== null && verdicts.some((verdict, index) => verdict !== final.moves[index].verdict),
    blunders: toPractise(state.game, findingAt),
    pending: isPending ? position.tip : null,
    awaited: activity.type === "illustration" && !findingAt(activity.mistake).isJudged ? activity.mistake : null,
    unexplained: isPending ? (line.find((node) => isUnexplained(findingAt(node))) ?? null) : null,
  };
}

/**
 * The visitor's blunders and decisive move, except for opening mistakes.
 * @param {Game} game
 * @param {FindingAt} findingAt
 */
function toPractise({ tree, main, players }, findingAt) {
  const decisive = findingAt(main).review?.decisive;
  const depth = (/** @type {number} */ node) => findingAt(node).judgement?.reason?.depth ?? Number.MAX_SAFE_INTEGER;
  return pathTo(tree, main)
    .filter((node, index) => findingAt(node).judgement?.verdict === "blunder" || index + 1 === decisive)
    .filter((node) => tree[node].move.player !== players.computer && !findingAt(node).judgement?.reason?.isOpening)
    .sort((one, other) => depth(one) - depth(other));
}

/** @param {Judgement} judgement */
function isSettled({ verdict, best }) {
  return verdict === "best" || (verdict !== "unproven" && best !== null);
}

/** @param {Finding} finding */
function isUnexplained({ judgement, isJudged }) {
  return judgement?.verdict === "blunder" && !judgement.reason && !isJudged;
}
