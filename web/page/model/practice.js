// Learning from mistakes: each blunder is put back on the board, and the visitor looks for a move that holds.

import { inPlaceOf } from "./state.js";
import { depthOf, grow, pathTo } from "./tree.js";

/** @import {Played} from "../solver/schema.js" */
/** @import {Activity, Puzzle, Stage, State} from "./state.js" */

/** @typedef {State & {activity: Extract<Activity, {type: "practising"}>}} Practising */

/** @type {Stage} */
const ASKED = { type: "asked", hinted: false };

/**
 * @param {State} state
 * @returns {state is Practising}
 */
export function isPractising(state) {
  return state.activity.type === "practising";
}

/**
 * The puzzle that is on the board, if there is one.
 * @param {State} state
 */
export function puzzleOf(state) {
  return isPractising(state) ? state.activity.puzzle : null;
}

/**
 * Poses one of `mistakes`, or gives the tally after the last.
 * @param {State} state
 * @param {number[]} mistakes
 * @param {{index: number, solved: number}} progress
 * @returns {State}
 */
export function pose(state, mistakes, { index, solved } = { index: 0, solved: 0 }) {
  if (index >= mistakes.length) return { ...state, activity: { type: "tally", mistakes, solved } };
  return {
    ...state,
    activity: { type: "practising", mistakes, index, solved, missed: false, puzzle: null, stage: ASKED },
  };
}

/**
 * Poses the position before the game's last move, which is a wrong answer.
 * @param {State} state
 * @param {Puzzle} puzzle
 * @returns {Practising}
 */
export function posePuzzle(state, puzzle) {
  const mistakes = [state.game.main];
  return {
    ...state,
    activity: { type: "practising", mistakes, index: 0, solved: 0, missed: false, puzzle, stage: ASKED },
  };
}

/**
 * Plays on in a puzzle, with `move` from the position at `from`.
 * @param {Practising} state
 * @param {number} from
 * @param {Played} move
 * @returns {State}
 */
export function playOn(state, from, move) {
  const { tree, node } = grow(state.game.tree, from, [move]);
  /** @type {Stage} */
  const stage = { type: "tried", at: node, tip: node };
  return { ...state, game: { ...state.game, tree }, activity: { ...state.activity, stage } };
}

/**
 * @param {Practising} state
 * @param {boolean} isRight Whether the try on the board holds.
 */
export function poseNext(state, isRight) {
  const { mistakes, index, solved, missed } = state.activity;
  const isSolved = isRight && !missed;
  return pose(state, mistakes, { index: index + 1, solved: isSolved ? solved + 1 : solved });
}

/**
 * Goes to another stage of the same mistake. A try is only ever left behind because it was not right.
 * @param {Practising} state
 * @param {Stage} stage
 * @returns {State}
 */
function atStage(state, stage) {
  const missed = state.activity.missed || state.activity.stage.type === "tried" || stage.type === "shown";
  return { ...state, activity: { ...state.activity, missed, stage } };
}

/** @param {Practising} state */
export function retry(state) {
  return atStage(state, ASKED);
}

/** @param {Practising} state */
export function hint(state) {
  return atStage(state, { type: "asked", hinted: true });
}

/**
 * Plays `moves` in place of the mistake, as a try and its refutation, or as the answer.
 * @param {Practising} state
 * @param {"tried" | "shown"} type
 * @param {Played[]} moves
 * @param {number} replaced Later in a puzzle, this is the wrong try instead of the mistake.
 */
export function playInstead(state, type, moves, replaced = mistakeOf(state)) {
  const { game, ...place } = inPlaceOf(state.game, replaced, moves);
  return atStage({ ...state, game }, { type, ...place });
}

/** @param {Practising} state */
export function mistakeOf({ activity }) {
  return activity.mistakes[activity.index];
}

/**
 * The visitor's moves in place of the mistake. Outside a puzzle there is at most one, and the rest is its refutation.
 * @param {Practising} state
 */
export function substitutesOf(state) {
  const { tree } = state.game;
  const { stage, puzzle } = state.activity;
  if (stage.type === "asked") return [];

  const mistake = mistakeOf(state);
  const line = pathTo(tree, stage.tip).slice(depthOf(tree, mistake) - 1);
  if (!puzzle || stage.type === "shown") return line.slice(0, 1);
  return line.filter((node) => tree[node].move.player === tree[mistake].move.player);
}
