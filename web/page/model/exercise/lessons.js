// The courses. A lesson is a page to read, which is its step 0, and then a few positions to play.

import { BOXES_COURSE } from "./courses/boxes.js";
import { CONNECT4_COURSE } from "./courses/connect4.js";

/** @import {Kind, LessonId, Plan} from "../../solver/schema.js" */

/**
 * @typedef {object} Picture
 * @property {string} text The position, in any form that the solver reads.
 * @property {string} caption
 * @property {Plan} [plan] The fours to outline.
 * @property {string} [label] What to write in their empty cells.
 * @property {Record<string, "played" | "better">} [moves] The moves to mark with ✕ or ✓, by their names.
 */

/**
 * @typedef {object} Lesson
 * @property {LessonId} id
 * @property {string} title
 * @property {string} summary
 * @property {string[]} paragraphs
 * @property {Picture} picture
 * @property {{text: string, prompt: string, right: string[]}[]} positions `right` names the first moves that the prompt
 * is written for. The solver judges the tries, and a test checks that it agrees.
 */

/** @type {Record<Kind, Lesson[]>} */
export const COURSES = { connect4: CONNECT4_COURSE, boxes: BOXES_COURSE };

/**
 * @param {Kind} kind
 * @param {string | null | undefined} id
 */
export function lessonNamed(kind, id) {
  return COURSES[kind].find((lesson) => lesson.id === id) ?? null;
}

/**
 * The position of one of a lesson's steps.
 * @param {Lesson} lesson
 * @param {number} step
 */
export function textOf(lesson, step) {
  return (lesson.positions[step - 1] ?? lesson.picture).text;
}

/** @param {Kind} kind */
export function menuAddress(kind) {
  return `#game=${kind}&mode=learn`;
}

/**
 * @param {Kind} kind
 * @param {Lesson} lesson
 */
export function lessonAddress(kind, lesson, step = 0) {
  return `${menuAddress(kind)}&lesson=${lesson.id}&step=${step}`;
}

/**
 * What follows a step: the next one, the next lesson, or else the menu.
 * @param {Kind} kind
 * @param {Lesson} lesson
 * @param {number} step
 */
export function afterStep(kind, lesson, step) {
  if (step < lesson.positions.length) {
    return { label: step === 0 ? "Try it" : "Next", address: lessonAddress(kind, lesson, step + 1) };
  }
  const next = COURSES[kind][COURSES[kind].indexOf(lesson) + 1];
  if (next) return { label: "Next lesson", address: lessonAddress(kind, next) };
  return { label: "Finish", address: menuAddress(kind) };
}
