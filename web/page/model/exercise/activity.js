// The activities that lead to an exercise, and that hold one.

import { beginExercise, isSolved } from "./exercise.js";

/** @import {State} from "../state.js" */
/** @import {Exercise} from "./exercise.js" */
/** @import {Lesson} from "./lessons.js" */
/** @import {Wish} from "./puzzles.js" */

/**
 * @typedef {object} Practice
 * @property {number[]} mistakes The nodes of the game's moves that are practised.
 * @property {number} index The one that is on the board.
 * @property {number} solved How many of the earlier ones were solved at the first try.
 */

/**
 * Where an exercise comes from.
 * @typedef {{type: "lesson", lesson: Lesson, step: number}
 *   | {type: "puzzle", wish: Wish, difficulty: number}
 *   | ({type: "practice"} & Practice)} Source
 */

/**
 * In practice, the state's game is the visitor's own. Under Learn it holds only the position, and is never stored.
 * @typedef {{type: "menu"}
 *   | {type: "reading", lesson: Lesson}
 *   | {type: "seeking", wish: Wish}
 *   | {type: "choosing-side", mistakes: number[]}
 *   | {type: "exercise", source: Source, exercise: Exercise}
 *   | {type: "tally", mistakes: number[], solved: number}} Learning
 */

/** @typedef {State & {activity: Learning}} LearningState */

const TYPES = ["menu", "reading", "seeking", "choosing-side", "exercise", "tally"];

/**
 * @param {State} state
 * @returns {state is LearningState}
 */
export function isLearning(state) {
  return TYPES.includes(state.activity.type);
}

/**
 * Whether the activity is about the visitor's own game.
 * @param {Learning} activity
 */
export function isPractice(activity) {
  if (activity.type === "exercise") return activity.source.type === "practice";
  return activity.type === "choosing-side" || activity.type === "tally";
}

/**
 * @param {State} state
 * @param {Exercise} exercise
 * @returns {State}
 */
export function withExercise(state, exercise) {
  return state.activity.type === "exercise" ? { ...state, activity: { ...state.activity, exercise } } : state;
}

/**
 * Begins to practise `mistakes`. Unless the visitor played the computer, it first asks which side they were.
 * @param {State} state
 * @param {number[]} mistakes
 * @returns {State}
 */
export function practise(state, mistakes) {
  if (state.game.players.computer === null) return { ...state, activity: { type: "choosing-side", mistakes } };
  return poseFirst(state, mistakes);
}

/**
 * @param {State} state
 * @param {number[]} mistakes
 */
export function poseFirst(state, mistakes) {
  return pose(state, { mistakes, index: 0, solved: 0 });
}

/**
 * Poses the position before one of the mistakes, or gives the tally after the last.
 * @param {State} state
 * @param {Practice} practice
 * @returns {State}
 */
export function pose(state, { mistakes, index, solved }) {
  if (index >= mistakes.length) return { ...state, activity: { type: "tally", mistakes, solved } };
  const exercise = beginExercise(state.game.tree[mistakes[index]].parent);
  return { ...state, activity: { type: "exercise", source: { type: "practice", mistakes, index, solved }, exercise } };
}

/**
 * @param {State} state
 * @param {Practice} practice
 * @param {Exercise} exercise The one that is being left.
 */
export function poseNext(state, { mistakes, index, solved }, exercise) {
  const counts = isSolved(exercise) && !exercise.isMissed;
  return pose(state, { mistakes, index: index + 1, solved: counts ? solved + 1 : solved });
}
