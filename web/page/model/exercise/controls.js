// What the buttons and the board do in an exercise, and around one.

import { enter } from "../state.js";
import { isPractice, poseFirst, poseNext, withExercise } from "./activity.js";
import * as exercises from "./exercise.js";

/** @import {Control} from "../controls.js" */
/** @import {Scene} from "../scene.js" */
/** @import {Exercise} from "./exercise.js" */

/**
 * A control that changes only the exercise.
 * @param {(exercise: Exercise) => Exercise | null} change
 * @returns {Control}
 */
export function onExercise(change) {
  return ({ state }) => {
    const changed = state.activity.type === "exercise" ? change(state.activity.exercise) : null;
    return changed && withExercise(state, changed);
  };
}

/**
 * Steps through a solution.
 * @param {number} by
 */
function step(by) {
  return onExercise((exercise) => {
    const back = Math.min(Math.max(exercise.back - by, 0), exercise.line.length);
    return exercises.isSolved(exercise) && back !== exercise.back ? { ...exercise, back } : null;
  });
}

/**
 * @param {number} side
 * @returns {Control}
 */
function chooseSide(side) {
  return ({ state, game }) => {
    if (state.activity.type !== "choosing-side") return null;
    const mistakes = state.activity.mistakes.filter((node) => game.tree[node].move.player === side);
    return mistakes.length > 0 ? poseFirst(state, mistakes) : null;
  };
}

/** @type {Record<string, Control>} */
export const LEARNING_CONTROLS = {
  first: step(-Infinity),
  previous: step(-1),
  next: step(1),
  last: step(Infinity),

  hint: onExercise((exercise) => {
    if (!exercises.answerOf(exercise) || exercise.isHinted) return null;
    return { ...exercises.takeBack(exercise), isHinted: true };
  }),

  answer: onExercise((exercise) => {
    const answer = exercises.answerOf(exercise);
    return answer && exercises.give(exercise, answer);
  }),

  retry: onExercise((exercise) => {
    if (exercises.isRefuting(exercise)) return exercises.takeBack(exercise);
    if (exercise.failure) return { ...exercise, failure: null };
    if (!exercises.isSolved(exercise)) return exercises.undo(exercise);
    return { ...exercises.beginExercise(exercise.origin), aim: exercise.aim, isMissed: exercise.isMissed };
  }),

  refute: onExercise((exercise) => {
    const isTakenBack = exercise.failure?.shown === 0 && exercise.failure.line.length > 0;
    return isTakenBack ? exercises.refuteAgain(exercise) : null;
  }),

  "side-0": chooseSide(0),
  "side-1": chooseSide(1),

  "next-mistake"({ state }) {
    const { activity } = state;
    if (activity.type !== "exercise" || activity.source.type !== "practice") return null;
    return poseNext(state, activity.source, activity.exercise);
  },

  "practise-again"({ state }) {
    if (state.activity.type !== "tally") return null;
    return poseFirst(state, state.activity.mistakes);
  },

  stop({ state, learning }) {
    return learning && isPractice(learning.activity) ? enter(state, "analyse") : null;
  },
};

/**
 * A click on the board. While a refutation is there, it only takes that back, once it has been seen to its end.
 * @param {Scene} scene
 * @param {string} word
 */
export function clickInExercise(scene, word) {
  const { view } = scene.position;
  const move = view.legal.find((legal) => legal.word === word);
  return onExercise((exercise) => {
    const { failure } = exercise;
    if (failure && failure.shown > 0)
      return failure.shown === failure.line.length ? exercises.takeBack(exercise) : null;
    return move ? exercises.attempt(exercise, { ...move, player: view.toMove }) : null;
  })(scene);
}
