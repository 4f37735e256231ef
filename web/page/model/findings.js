// What the searches have proven, kept by the moves that lead to each position.

import { ROOT, pathTo } from "./tree.js";

/** @import {Judgement, Outlook, Review, Solution} from "../solver/schema.js" */
/** @import {Game} from "./game.js" */

/**
 * @typedef {object} Finding
 * @property {Solution} [solution] The values of this position's moves.
 * @property {Outlook} [outlook] How this position is won.
 * @property {Judgement} [judgement] Of the move that led here.
 * @property {boolean} [isJudged] Whether a review of that move has ended.
 * @property {Review} [review] Of the line that ends here.
 * @property {Map<string, Finding>} next
 */

/** @typedef {(node: number) => Finding} FindingAt */

/**
 * The finding under `key`, which is made if there is none.
 * @param {Map<string, Finding>} findings
 * @param {string} key
 */
function findingUnder(findings, key) {
  const finding = findings.get(key) ?? { next: new Map() };
  findings.set(key, finding);
  return finding;
}

/**
 * How much a judgement tells, by which two of the same move are compared.
 * @param {Judgement} judgement
 */
function factsIn({ verdict, best, score, chance, reason, line }) {
  const hasValue = score !== null || chance !== null;
  const facts = [
    verdict !== "unproven",
    best !== null,
    hasValue,
    score !== null,
    reason,
    reason?.plan,
    line.length > 1,
  ];
  return facts.filter(Boolean).length;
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
   * @returns {FindingAt}
   */
  of({ kind, start, tree }) {
    const root = findingUnder(this.#starts, JSON.stringify([kind, start]));
    /** @type {Finding[]} */
    const findings = [];
    const at = (/** @type {number} */ node) => (node === ROOT ? root : findings[node]);
    for (const { parent, move } of tree) findings.push(findingUnder(at(parent).next, move.word));
    return at;
  }

  /**
   * Takes a review of the last moves up to `end`. No move is left with less than was proven of it before.
   * @param {Game} game
   * @param {number} end
   * @param {Review} review
   */
  addReview(game, end, review) {
    const findingAt = this.of(game);
    const path = pathTo(game.tree, end);
    if (review.moves.length === path.length) findingAt(end).review = review;

    for (const [index, node] of path.slice(-review.moves.length).entries()) {
      const finding = findingAt(node);
      const found = review.moves[index];
      if (review.done) finding.isJudged = true;
      if (!finding.judgement || factsIn(found) >= factsIn(finding.judgement)) finding.judgement = found;
    }
  }
}
