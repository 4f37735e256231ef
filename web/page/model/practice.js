// Learning from mistakes: each blunder is put back on the board, for a move that holds to be found.

import { advance, backToMain, configure, examine } from "./game.js";

/** @import {Played} from "../solver/schema.js" */
/** @import {Game} from "./game.js" */

/**
 * @typedef {object} Practice
 * @property {number[]} blunders Those still to come, the one on the board first.
 * @property {number} count How many there were.
 * @property {number | null} tried The move that was tried in its place.
 * @property {boolean} hinted
 */

/**
 * @param {Game} game
 * @param {number[]} blunders
 * @param {number} count
 * @returns {Game}
 */
export function pose(game, blunders, count = blunders.length) {
  const analysing = configure(backToMain(game), { mode: "analyse" });
  if (blunders.length === 0) return analysing;
  return { ...examine(analysing, blunders[0]), practice: { blunders, count, tried: null, hinted: false } };
}

/**
 * Poses the same blunder again, or with 1, the next. After the last, the practice is over.
 * @param {Game} game
 * @param {number} by
 */
export function poseNext(game, by) {
  return game.practice ? pose(game, game.practice.blunders.slice(by), game.practice.count) : game;
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function hint(game) {
  return game.practice ? { ...game, practice: { ...game.practice, hinted: true } } : game;
}

/**
 * Whether the board waits for a move in place of the blunder.
 * @param {Game} game
 */
export function isPosed({ practice, tree, at }) {
  return practice !== null && at === tree[practice.blunders[0]].parent;
}

/**
 * @param {Game} game One that is posed.
 * @param {Played} move
 * @returns {Game}
 */
export function attempt(game, move) {
  const next = advance(game, move);
  return { ...next, practice: game.practice && { ...game.practice, tried: next.at } };
}
