// What is said in a lesson, a puzzle or a practice, beyond the solver's own sentences.

import { depthOf } from "../tree.js";
import { TITLES, capitalised, count } from "../words/phrases.js";
import { isRefuting } from "./exercise.js";
import { COURSES, lessonNamed } from "./lessons.js";

/** @import {View} from "../../solver/schema.js" */
/** @import {Game} from "../game.js" */
/** @import {LearningState, Source} from "./activity.js" */
/** @import {Exercise} from "./exercise.js" */
/** @import {Lesson} from "./lessons.js" */

/**
 * @typedef {object} Feedback
 * @property {"right" | "wrong" | ""} tone
 * @property {string} lead A few words that stand out.
 * @property {string} text
 * @property {string[]} terms The meanings of the terms in the text.
 */

/**
 * @typedef {object} Words
 * @property {string} title
 * @property {string} detail
 * @property {Feedback} feedback
 * @property {string} reminder What was asked for, once feedback has taken its place.
 * @property {string[]} paragraphs The lesson's text.
 * @property {Lesson | null} lesson The lesson to link to.
 */

/** @type {(text: string) => Feedback} */
const plainly = (text) => ({ tone: "", lead: "", text, terms: [] });

/**
 * @param {LearningState} state
 * @param {View} view
 * @returns {Words}
 */
export function wordsOf({ game, activity }, view) {
  const bare = { detail: "", feedback: plainly(""), reminder: "", paragraphs: [], lesson: null };
  switch (activity.type) {
    case "menu":
      return { ...bare, title: `Learn ${TITLES[game.kind]}`, detail: "Take the lessons in order, or try a puzzle." };
    case "reading": {
      const { title, picture, paragraphs } = activity.lesson;
      const course = COURSES[game.kind];
      const detail = `Lesson ${course.indexOf(activity.lesson) + 1} of ${course.length}`;
      return { ...bare, title, detail, feedback: plainly(picture.caption), paragraphs };
    }
    case "seeking":
      return {
        ...bare,
        title: "Finding a puzzle…",
        feedback: plainly("A rare kind of puzzle can take a few seconds."),
      };
    case "choosing-side":
      return {
        ...bare,
        title: "Which side were you?",
        feedback: plainly(
          "You will practise that side's blunders. Those in the opening are left out, since their effect is too far ahead to see.",
        ),
      };
    case "tally":
      return {
        ...bare,
        title: `You solved ${activity.solved} of ${activity.mistakes.length}`,
        detail: "Only first tries count.",
      };
    case "exercise":
      return exerciseWords(game, activity, view);
  }
}

/**
 * @param {Game} game
 * @param {{source: Source, exercise: Exercise}} activity
 * @param {View} view
 * @returns {Words}
 */
function exerciseWords(game, { source, exercise }, view) {
  const { step, aim, origin } = exercise;
  const side = view.moves[depthOf(game.tree, origin)]?.player ?? view.toMove;
  const isSolved = step?.standing === "solved";
  const pending = step ? "This position is too hard to judge" : "Setting the goal…";
  const solved = exercise.isHelped ? "Solved with help" : "Solved";
  const prompt = promptFor(game, source, view.names[side]);
  const feedback = feedbackOn(exercise, view.names[1 - side]);
  return {
    title: isSolved ? solved : (aim ?? pending),
    detail: advice(exercise) ?? `You are ${view.names[side]} · ${placeIn(source)}`,
    feedback: feedback ?? plainly(prompt),
    reminder: feedback && !isSolved && source.type === "lesson" ? prompt : "",
    paragraphs: source.type === "lesson" ? source.lesson.paragraphs : [],
    lesson: isSolved && source.type !== "lesson" ? lessonNamed(game.kind, step.lesson) : null,
  };
}

/**
 * What to do next, where that is not simply to move.
 * @param {Exercise} exercise
 */
function advice({ step, failure, isHelped }) {
  if (step?.standing === "solved") return isHelped ? "Try again to solve it by yourself." : null;
  if (!failure) return null;
  return failure.shown > 0 ? "Watch what goes wrong." : "It is taken back. Try another move.";
}

/** @param {Source} source */
function placeIn(source) {
  switch (source.type) {
    case "lesson":
      return `Position ${source.step} of ${source.lesson.positions.length}`;
    case "puzzle":
      return `Difficulty ${source.difficulty} of 5`;
    case "practice":
      return `Mistake ${source.index + 1} of ${source.mistakes.length}`;
  }
}

/**
 * @param {Game} game
 * @param {Source} source
 * @param {string} side
 */
function promptFor({ kind, tree }, source, side) {
  switch (source.type) {
    case "lesson":
      return source.lesson.positions[source.step - 1].prompt;
    case "puzzle":
      return `${kind === "boxes" ? "Draw a line" : "Choose a column"}. The solver plays the other side as well as it can.`;
    case "practice": {
      const mistake = source.mistakes[source.index];
      return `At move ${depthOf(tree, mistake)}, ${side} played ${tree[mistake].move.phrase} (✕). Find a better move.`;
    }
  }
}

/**
 * What is said once the visitor has done something.
 * @param {Exercise} exercise
 * @param {string} opponent
 * @returns {Feedback | null}
 */
function feedbackOn(exercise, opponent) {
  const { line, judged, step, failure, isHinted, given } = exercise;
  if (step?.standing === "solved") return { tone: "right", lead: "Why it works:", text: step.text, terms: step.terms };
  if (step?.standing === "unproven") return plainly("The solver could not prove a right move here in time.");
  if (isHinted && !isRefuting(exercise)) return plainly("One of the moves with a question mark is right.");
  if (failure) {
    const [tried] = failure.line;
    if (!tried) return plainly(failure.text);
    return { tone: "wrong", lead: `Not ${tried.phrase}.`, text: failure.text, terms: failure.terms };
  }
  if (line.length === 0) return null;
  if (line.length > judged && !given) return plainly("Checking your move…");

  const isReplying = step?.standing === "open" && step.replies.length > 0;
  const text = isReplying ? `${opponent} is replying…` : "Keep going.";
  return { ...plainly(text), tone: "right", lead: given ? `${capitalised(given.phrase)} is right.` : "Right." };
}

/**
 * The label of a button that chooses a side to practise.
 * @param {string} name
 * @param {number} mistakes
 */
export function sideLabel(name, mistakes) {
  return `${name} (${count(mistakes, "mistake")})`;
}
