// The fields of an address that describe a lesson, a puzzle or a practice.

import { depthOf, pathTo } from "../tree.js";
import { pose } from "./activity.js";
import { beginExercise } from "./exercise.js";
import { lessonNamed } from "./lessons.js";
import { writePuzzle } from "./puzzles.js";

/** @import {Played} from "../../solver/schema.js" */
/** @import {State} from "../state.js" */
/** @import {Learning, LearningState} from "./activity.js" */
/** @import {Exercise} from "./exercise.js" */
/** @import {Wish} from "./puzzles.js" */

/**
 * @typedef {object} SavedLearning
 * @property {string | null} lesson
 * @property {number} step
 * @property {{wish: Wish, difficulty: number | null} | null} puzzle It has no difficulty until it has been found.
 * @property {number[] | null} practice The numbers of the moves that are practised.
 * @property {number} index Which of them is on the board.
 * @property {number} solved
 * @property {boolean} missed
 * @property {string | null} stage
 */

/**
 * @param {URLSearchParams} fields Checked, and in the current format.
 * @returns {SavedLearning}
 */
export function readLearning(fields) {
  const numbers = (/** @type {string} */ name) => fields.get(name)?.split(".").map(Number) ?? [];
  const [index = 0, solved = 0, missed = 0] = numbers("progress");
  const [seed, difficulty = null] = numbers("puzzle");
  const wish = { seed, theme: fields.get("theme"), difficulty: numbers("difficulty").at(0) ?? null };
  return {
    lesson: fields.get("lesson"),
    step: numbers("step").at(0) ?? 0,
    puzzle: seed === undefined ? null : { wish, difficulty },
    practice: fields.has("practice") ? numbers("practice") : null,
    index,
    solved,
    missed: missed === 1,
    stage: fields.get("stage"),
  };
}

/**
 * @param {URLSearchParams} fields
 * @param {LearningState} state
 */
export function writeLearning(fields, { game: { tree }, activity }) {
  const writePractice = (/** @type {number[]} */ mistakes, /** @type {number[]} */ progress) => {
    fields.set("practice", mistakes.map((node) => depthOf(tree, node)).join("."));
    fields.set("progress", progress.join("."));
  };

  if (activity.type === "reading") fields.set("lesson", activity.lesson.id);
  if (activity.type === "seeking") writePuzzle(fields, activity.wish, []);
  if (activity.type === "tally") writePractice(activity.mistakes, [activity.mistakes.length, activity.solved]);
  if (activity.type === "choosing-side") {
    writePractice(activity.mistakes, [0]);
    fields.set("stage", "side");
  }
  if (activity.type !== "exercise") return;

  const { source, exercise } = activity;
  if (exercise.isHelped) fields.set("stage", "helped");
  else if (exercise.isHinted) fields.set("stage", "hinted");
  if (source.type === "puzzle") writePuzzle(fields, source.wish, [source.difficulty]);
  if (source.type === "practice")
    writePractice(source.mistakes, [source.index, source.solved, Number(exercise.isMissed)]);
  if (source.type === "lesson") {
    fields.set("lesson", source.lesson.id);
    fields.set("step", String(source.step));
  }
}

/**
 * The activity of an address under Learn. One that names no lesson or puzzle opens the menu.
 * @param {State} state Its game ends where the exercise starts.
 * @param {SavedLearning} saved
 * @param {Played[]} line The moves after that.
 * @returns {Learning}
 */
export function restoreLearning({ game }, saved, line) {
  const exercise = resumed(game.main, saved, line);
  const lesson = lessonNamed(game.kind, saved.lesson);
  if (lesson) {
    if (!lesson.positions[saved.step - 1]) return { type: "reading", lesson };
    return { type: "exercise", source: { type: "lesson", lesson, step: saved.step }, exercise };
  }
  if (!saved.puzzle) return { type: "menu" };

  const { wish, difficulty } = saved.puzzle;
  if (difficulty === null) return { type: "seeking", wish };
  return { type: "exercise", source: { type: "puzzle", wish, difficulty }, exercise };
}

/**
 * The practice of an address, if it has one that fits the game.
 * @param {State} state
 * @param {SavedLearning} saved
 * @param {Played[]} shown All the moves of the line that is shown.
 * @returns {State | null}
 */
export function restorePractice(state, saved, shown) {
  const { tree, main } = state.game;
  const played = pathTo(tree, main);
  const mistakes = saved.practice?.map((number) => played[number - 1]);
  if (!mistakes || mistakes.some((node) => node === undefined)) return null;
  if (saved.stage === "side") return { ...state, activity: { type: "choosing-side", mistakes } };

  const { index } = saved;
  const posed = pose(state, { mistakes, index, solved: Math.min(saved.solved, index, mistakes.length) });
  if (posed.activity.type !== "exercise") return posed;

  const { origin } = posed.activity.exercise;
  const lead = pathTo(tree, origin);
  const passesOrigin = lead.every((node, number) => tree[node].move.word === shown[number]?.word);
  const exercise = resumed(origin, saved, passesOrigin ? shown.slice(lead.length) : []);
  return { ...posed, activity: { ...posed.activity, exercise } };
}

/**
 * The solver judges the `line` afresh.
 * @param {number} origin
 * @param {SavedLearning} saved
 * @param {Played[]} line
 * @returns {Exercise}
 */
function resumed(origin, { missed, stage }, line) {
  return {
    ...beginExercise(origin, line),
    isMissed: missed,
    isHinted: stage === "hinted",
    isHelped: stage === "helped",
  };
}
