// What the page shows of a lesson, a puzzle or a practice.

import { neededCells } from "../scene/marks.js";
import { withoutMoves } from "../scene/position.js";
import { depthOf } from "../tree.js";
import { answerOf, isRefuting, isSolved } from "./exercise.js";
import { afterStep } from "./lessons.js";
import { puzzleAddress } from "./puzzles.js";
import { wordsOf } from "./words.js";

/** @import {Kind, Mark, Plan, View} from "../../solver/schema.js" */
/** @import {Marks} from "../scene/marks.js" */
/** @import {Learning, LearningState} from "./activity.js" */
/** @import {Exercise} from "./exercise.js" */
/** @import {Picture} from "./lessons.js" */
/** @import {Words} from "./words.js" */

/**
 * @typedef {object} LearningShown
 * @property {Learning} activity
 * @property {Words} words
 * @property {{label: string, address: string} | null} onward The next step or puzzle.
 * @property {boolean} isDone Whether going on is all that is left to do.
 */

/** @typedef {{marks: Marks, fours: Plan["fours"]}} Overlay What is drawn over the board. */

/** A hint marks at most this many moves, and at most half of them. */
const CANDIDATES = 3;

/**
 * @param {LearningState} state
 * @param {View} view
 * @returns {{view: View, overlay: Overlay, learning: LearningShown}}
 */
export function learningScene(state, view) {
  const { game, activity } = state;
  const isDone = activity.type !== "exercise" || isSolved(activity.exercise);
  const learning = { activity, words: wordsOf(state, view), onward: onwardFrom(game.kind, activity), isDone };
  if (activity.type === "reading") {
    // The marks on its moves need them to be legal.
    return { view, overlay: pictureOverlay(activity.lesson.picture, view), learning };
  }
  if (activity.type !== "exercise") return { view: withoutMoves(view), overlay: overlayOf(), learning };

  const { source, exercise } = activity;
  const overlay = exerciseOverlay(exercise, view);
  const isAtStart = view.ply === depthOf(game.tree, exercise.origin);
  if (source.type === "practice" && isAtStart && !overlay.marks.moves.size) {
    overlay.marks.moves.set(game.tree[source.mistakes[source.index]].move.word, "played");
  }
  const isVisitorsTurn = !isDone && !isRefuting(exercise) && view.toMove === (exercise.line[0]?.player ?? view.toMove);
  return { view: isVisitorsTurn ? view : withoutMoves(view), overlay, learning };
}

/**
 * @param {Kind} kind
 * @param {Learning} activity
 */
function onwardFrom(kind, activity) {
  if (activity.type === "reading") return afterStep(kind, activity.lesson, 0);
  if (activity.type !== "exercise") return null;

  const { source } = activity;
  if (source.type === "lesson") return afterStep(kind, source.lesson, source.step);
  if (source.type === "practice") return null;
  return { label: "Next puzzle", address: puzzleAddress(kind, { ...source.wish, seed: source.wish.seed + 1 }) };
}

/**
 * @param {Mark[]} features
 * @param {Plan["fours"]} fours
 * @returns {Overlay}
 */
function overlayOf(features = [], fours = []) {
  return { marks: { moves: new Map(), features }, fours };
}

/**
 * @param {Picture} picture
 * @param {View} view
 */
function pictureOverlay({ plan, label = "", moves = {} }, view) {
  const needed = plan && neededCells(view, plan.player, plan.fours).map((cell) => ({ ...cell, label }));
  const overlay = overlayOf(needed ?? view.survey?.marks, plan?.fours);
  for (const { name, word } of view.legal) {
    if (name in moves) overlay.marks.moves.set(word, moves[name]);
  }
  return overlay;
}

/**
 * @param {Exercise} exercise
 * @param {View} view
 */
function exerciseOverlay(exercise, view) {
  const { step, isHinted } = exercise;
  if (step?.standing === "solved") {
    // Whether a threat is odd or even matters only to a player who waits.
    const isWaiting = step.lesson === "zugzwang";
    const marks = step.marks.map((mark) => (mark.player === null || isWaiting ? mark : { ...mark, label: "" }));
    return overlayOf(marks, step.plan?.fours);
  }

  const overlay = overlayOf();
  const answer = answerOf(exercise);
  if (isHinted && answer && !isRefuting(exercise)) {
    for (const word of candidates(view, answer.word)) overlay.marks.moves.set(word, "candidate");
  }
  return overlay;
}

/**
 * A few neighbouring moves, for a hint. The position decides where the right one falls among them.
 * @param {View} view
 * @param {string} right
 */
function candidates({ legal, ply }, right) {
  const words = legal.map(({ word }) => word);
  const count = Math.min(CANDIDATES, Math.ceil(words.length / 2));
  const wanted = words.indexOf(right) - ((ply + words.length) % count);
  const first = Math.max(0, Math.min(wanted, words.length - count));
  return words.slice(first, first + count);
}
