// What each control does in a scene. A control that has nothing to do gives null, and the page hides or disables it.

import { isMistake } from "./findings.js";
import { lastOwnMove, moveFrom, play, undo } from "./playing.js";
import { hint, isPractising, playInstead, playOn, pose, poseNext, retry } from "./practice.js";
import * as states from "./state.js";
import { ROOT } from "./tree.js";

/** @import {Played} from "../solver/schema.js" */
/** @import {Scene} from "./scene.js" */
/** @import {State} from "./state.js" */

/** @typedef {(scene: Scene) => State | null} Control */

/** @type {(by: number) => Control} */
const stepping =
  (by) =>
  ({ state }) => {
    const next = states.step(state, by);
    return next === state ? null : next;
  };

/** @type {(scene: Scene) => boolean} */
const isInVariation = ({ state, game, tip, inPractice }) =>
  !inPractice && state.activity.type !== "playing" && tip !== game.main;

/** @type {(scene: Scene) => boolean} */
const canLeaveLine = (scene) => isInVariation(scene) && states.placeInGame(scene.state).at !== scene.tip;

/**
 * The controls, by the ids of their buttons.
 * @satisfies {Record<string, Control>}
 */
export const CONTROLS = {
  first: stepping(-Infinity),
  previous: stepping(-1),
  next: stepping(1),
  last: stepping(Infinity),
  undo: ({ state, mode, isOver }) => (mode === "play" && lastOwnMove(state) !== undefined ? undo(state, isOver) : null),
  return: (scene) =>
    isInVariation(scene) ? states.show(scene.state, scene.mode, states.placeInGame(scene.state)) : null,
  promote: (scene) => (canLeaveLine(scene) ? states.promote(scene.state, scene.isOver) : null),
  delete: (scene) => (canLeaveLine(scene) ? states.deleteVariation(scene.state) : null),

  why: ({ state, at, explained, inPractice, judgementOf }) =>
    explained === null && !inPractice && at !== ROOT && isMistake(judgementOf(at)) && judgementOf(at)?.reason
      ? states.examine(state, at)
      : null,
  "show-line": ({ state, explained, reason, practice }) => {
    if (explained === null || !reason || reason.line.length < 2) return null;
    if (practice && practice.standing !== "wrong") return null;
    return isPractising(state)
      ? playInstead(state, "tried", reason.line, explained)
      : states.illustrate(state, explained, reason.line);
  },
  "show-better": ({ state, explained, reason }) =>
    explained !== null && reason?.better.length && !isPractising(state)
      ? states.illustrate(state, explained, reason.better)
      : null,

  learn: ({ state, game, tip, blunders, inPractice }) =>
    blunders.length > 0 && tip === game.main && !inPractice ? pose(state, blunders) : null,
  hint: ({ state, practice, marks, judgementOf }) =>
    isPractising(state) && practice?.standing === "asked" && marks.size <= 1 && judgementOf(practice.mistake)?.best
      ? hint(state)
      : null,
  retry: ({ state, practice }) =>
    isPractising(state) && ["wrong", "unproven"].includes(practice?.standing ?? "") ? retry(state) : null,
  answer: ({ state, game, view, practice, judgementOf }) => {
    if (!isPractising(state) || !practice || !["asked", "wrong", "unproven"].includes(practice.standing)) return null;
    const [judgement, { player }] = [judgementOf(practice.mistake), game.tree[practice.mistake].move];
    const best = view.legal.filter(({ word }) => word === judgement?.best?.[0]).map((move) => ({ ...move, player }));
    const moves = judgement?.reason?.better.length ? judgement.reason.better : best;
    return moves.length > 0 ? playInstead(state, "shown", moves) : null;
  },
  "next-mistake": ({ state, practice }) =>
    isPractising(state) && !practice?.puzzle ? poseNext(state, practice?.standing === "right") : null,
  "practise-again": ({ state }) => (state.activity.type === "tally" ? pose(state, state.activity.mistakes) : null),
  stop: ({ state, inPractice, practice }) => (inPractice && !practice?.puzzle ? states.enter(state, "analyse") : null),
};

/**
 * Selects a move in the list, the graph or the story. A mistake is shown before it was made.
 * @param {Scene} scene
 * @param {number} node
 */
export function select({ state, game, judgementOf }, node) {
  if (!game.tree[node]) return null;
  return (isMistake(judgementOf(node)) ? states.examine : states.visit)(state, node);
}

/**
 * Makes the move that was clicked on the board.
 * @param {Scene} scene
 * @param {string} word
 */
export function click({ state, game, at, tip, view, practice, isOver, isThinking }, word) {
  const move = view.legal.find((legal) => legal.word === word);
  if (!move || isThinking) return null;
  if (isPractising(state) && practice) {
    // After a wrong try, a click is another try. A move that is legal now was legal at every earlier turn.
    const { player } = game.tree[practice.mistake].move;
    if (practice.standing === "continuing") return at === tip ? playOn(state, tip, { ...move, player }) : null;
    const isOpen = ["asked", "wrong", "unproven"].includes(practice.standing);
    return isOpen ? playInstead(state, "tried", [{ ...move, player }], practice.tried ?? practice.mistake) : null;
  }
  const made = { ...move, player: view.toMove };
  if (state.activity.type === "illustration") return states.defend(state, state.activity.mistake, made);
  return state.activity.type === "playing" ? play(state, made, isOver) : states.explore(state, made);
}

/**
 * Makes the move that the computer has chosen, in a scene in which it was thinking.
 * @param {Scene} scene
 * @param {Played} move
 */
export function reply({ state, tip }, move) {
  if (isPractising(state)) return playOn(state, tip, move);
  if (state.activity.type === "illustration") return states.defend(state, state.activity.mistake, move);
  return moveFrom(state, tip, move, false);
}
