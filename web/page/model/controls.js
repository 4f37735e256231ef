// What each control does in a scene. A control that has nothing to do gives null, and the page hides or disables it.

import { isMistake } from "./findings.js";
import * as playing from "./playing.js";
import * as practising from "./practice.js";
import * as states from "./state.js";
import { ROOT } from "./tree.js";

/** @import {Played} from "../solver/schema.js" */
/** @import {Scene} from "./scene.js" */
/** @import {PracticeShown} from "./scene/practice.js" */
/** @import {State} from "./state.js" */

/** @typedef {(scene: Scene) => State | null} Control */

/**
 * The controls, by the ids of their buttons.
 * @satisfies {Record<string, Control>}
 */
export const CONTROLS = {
  first: (scene) => step(scene, -Infinity),
  previous: (scene) => step(scene, -1),
  next: (scene) => step(scene, 1),
  last: (scene) => step(scene, Infinity),

  undo({ state, mode, position }) {
    if (mode !== "play" || playing.lastOwnMove(state) === undefined) return null;
    return playing.undo(state, position);
  },

  return(scene) {
    if (!isInVariation(scene)) return null;
    return states.show(scene.state, scene.mode, states.placeInGame(scene.state));
  },

  promote: (scene) => (hasOwnMoves(scene) ? states.promote(scene.state, scene.position) : null),
  delete: (scene) => (hasOwnMoves(scene) ? states.deleteVariation(scene.state) : null),

  why({ state, position: { at }, review, mistake }) {
    if (mistake.explained !== null || states.isInPractice(state) || states.isDefending(state) || at === ROOT)
      return null;
    const judgement = review.judgementOf(at);
    if (!judgement?.reason && !judgement?.line.length) return null;
    return states.examine(state, at);
  },

  "show-plan"({ state, game, mode, position: { view }, values, mistake }) {
    const isAtRest = state.activity.type === "analysing" && mistake.explained === null;
    const mayBeWon = view.legal.length > 0 && !view.unsolvable && values.solution?.outcome !== "draw";
    return game.kind === "connect4" && mode === "analyse" && isAtRest && mayBeWon ? states.showPlan(state) : null;
  },

  "hide-plan"({ state }) {
    return state.activity.type === "planning" ? states.leavePlan(state, state.activity.origin) : null;
  },

  "show-line"({ state, mistake: { explained, line }, practice }) {
    // The line's first move is the mistake itself.
    if (explained === null || line.length < 2) return null;
    if (!practising.isPractising(state)) return states.illustrate(state, explained, line);
    if (practice?.standing !== "wrong") return null;
    return practising.playInstead(state, "tried", line, explained);
  },

  "show-better"({ state, mistake: { explained, reason } }) {
    if (explained === null || !reason || reason.better.length === 0 || practising.isPractising(state)) return null;
    return states.illustrate(state, explained, reason.better);
  },

  learn({ state, game, position, review }) {
    if (review.blunders.length === 0 || position.tip !== game.main || states.isInPractice(state)) return null;
    return practising.pose(state, review.blunders);
  },

  hint({ state, marks, review, practice }) {
    if (!practising.isPractising(state) || practice?.standing !== "asked") return null;
    const isHinted = marks.moves.size > 1;
    if (isHinted || !review.judgementOf(practice.mistake)?.best) return null;
    return practising.hint(state);
  },

  retry({ state, practice }) {
    if (!practising.isPractising(state) || !practice || !hasFailed(practice)) return null;
    return practising.retry(state);
  },

  answer(scene) {
    const { state, practice } = scene;
    if (!practising.isPractising(state) || !practice || !isOpen(practice)) return null;
    const moves = answerTo(scene, practice.mistake);
    return moves.length > 0 ? practising.playInstead(state, "shown", moves) : null;
  },

  "next-mistake"({ state, practice }) {
    if (!practising.isPractising(state) || practice?.puzzle) return null;
    return practising.poseNext(state, practice?.standing === "right");
  },

  "practise-again"({ state }) {
    if (state.activity.type !== "tally") return null;
    return practising.pose(state, state.activity.mistakes);
  },

  stop({ state, practice }) {
    if (!states.isInPractice(state) || practice?.puzzle) return null;
    return states.enter(state, "analyse");
  },
};

/**
 * @param {Scene} scene
 * @param {number} by
 */
function step({ state }, by) {
  const next = states.step(state, by);
  return next === state ? null : next;
}

/** @param {Scene} scene */
function isInVariation({ state, game, mode, position }) {
  const isBusy = states.isInPractice(state) || state.activity.type === "planning";
  return mode !== "play" && !isBusy && position.tip !== game.main;
}

/**
 * Whether a variation is shown that is more than a beginning of the played line.
 * @param {Scene} scene
 */
function hasOwnMoves(scene) {
  return isInVariation(scene) && states.placeInGame(scene.state).at !== scene.position.tip;
}

/** @param {PracticeShown} practice */
function hasFailed({ standing }) {
  return standing === "wrong" || standing === "unproven";
}

/**
 * Whether the visitor may make a try.
 * @param {PracticeShown} practice
 */
function isOpen(practice) {
  return practice.standing === "asked" || hasFailed(practice);
}

/**
 * The better line in place of `mistake`, or else a best move.
 * @param {Scene} scene
 * @param {number} mistake
 * @returns {Played[]}
 */
function answerTo({ game, position, review }, mistake) {
  const judgement = review.judgementOf(mistake);
  const better = judgement?.reason?.better ?? [];
  if (better.length > 0) return better;

  const best = position.view.legal.find(({ word }) => word === judgement?.best?.[0]);
  return best ? [{ ...best, player: game.tree[mistake].move.player }] : [];
}

/**
 * Selects a move in the list, the graph or the story. A mistake is shown before it was made.
 * @param {Scene} scene
 * @param {number} node
 */
export function select({ state, game, review }, node) {
  if (!game.tree[node]) return null;
  const judgement = review.judgementOf(node);
  return isMistake(judgement) || judgement?.reason ? states.examine(state, node) : states.visit(state, node);
}

/**
 * Makes the move that was clicked on the board.
 * @param {Scene} scene
 * @param {string} word
 */
export function click({ state, game, position, plan, practice }, word) {
  const { at, tip, view } = position;
  const legal = view.legal.find((move) => move.word === word);
  if (!legal || position.isThinking) return null;

  if (practising.isPractising(state) && practice) {
    // After a wrong try, a click is another try. A move that is legal now was legal at every earlier turn.
    const move = { ...legal, player: game.tree[practice.mistake].move.player };
    if (isOpen(practice)) return practising.playInstead(state, "tried", [move], practice.tried ?? practice.mistake);
    if (practice.standing === "continuing" && at === tip) return practising.playOn(state, tip, move);
    return null;
  }

  const move = { ...legal, player: view.toMove };
  // A plan is proven only while the solver makes the winner's moves.
  if (states.isDefending(state) && plan.whole?.player !== move.player) return states.defend(state, move);
  if (state.activity.type === "playing") return playing.play(state, move, position);
  return states.explore(state, move);
}

/**
 * Makes the move that the computer has chosen, in a scene in which it was thinking.
 * @param {Scene} scene
 * @param {Played} move
 */
export function reply({ state, position: { tip } }, move) {
  if (practising.isPractising(state)) return practising.playOn(state, tip, move);
  if (states.isDefending(state)) return states.defend(state, move);
  return playing.moveFrom(state, tip, move, { isOver: false });
}
