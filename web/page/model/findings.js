// What the searches have proven, kept by the moves that lead to each position.

import { ROOT, pathTo } from "./tree.js";

/** @import {Judgement, Review, Solution} from "../solver/schema.js" */
/** @import {Game} from "./game.js" */

/**
 * @typedef {object} Finding
 * @property {Solution} [solution] The values of this position's moves.
 * @property {Judgement} [judgement] Of the move that led here.
 * @property {boolean} [isJudged] Whether a review of that move has ended.
 * @property {Review} [review] Of the line that ends here.
 * @property {Map<string, Finding>} next
 */

/**
 * @param {Map<string, Finding>} findings
 * @param {string} key
 */
function findingAt(findings, key) {
  const finding = findings.get(key) ?? { next: new Map() };
  findings.set(key, finding);
  return finding;
}

/** @param {Judgement} judgement */
function factsIn({ verdict, best, score, chance, reason }) {
  return [verdict !== "unproven", best !== null, score !== null, (score ?? chance) !== null, reason].filter(Boolean)
    .length;
}

/** @param {Judgement | undefined} judgement */
export function isMistake(judgement) {
  return judgement?.verdict === "blunder" || judgement?.verdict === "inaccuracy";
}

export class Findings {
  /** @type {Map<string, Finding>} */
  #starts = new Map();

  /**
   * The finding for each node of `game`. A line always has the same one, whatever game it is in.
   * @param {Game} game
   * @returns {(node: number) => Finding}
   */
  of({ kind, start, tree }) {
    const root = findingAt(this.#starts, JSON.stringify([kind, start]));
    /** @type {Finding[]} */
    const findings = [];
    const at = (/** @type {number} */ node) => (node === ROOT ? root : findings[node]);
    for (const { parent, move } of tree) findings.push(findingAt(at(parent).next, move.word));
    return at;
  }

  /**
   * Takes a review of the last moves up to `end`. No move is left with less than was proven of it before.
   * @param {Game} game
   * @param {number} end
   * @param {Review} review
   */
  addReview(game, end, review) {
    const [at, path] = [this.of(game), pathTo(game.tree, end)];
    if (review.moves.length === path.length) at(end).review = review;
    path.slice(-review.moves.length).forEach((node, index) => {
      at(node).isJudged ||= review.done;
      const [known, found] = [at(node).judgement, review.moves[index]];
      if (!known || factsIn(found) >= factsIn(known)) at(node).judgement = found;
    });
  }
}
