// The list of lessons, a lesson's text and steps, and links to lessons.

import { COURSES, lessonAddress, menuAddress } from "../model/exercise/lessons.js";
import { byId, classes, html, setAttributes, setText } from "./dom.js";

/** @import {Lesson} from "../model/exercise/lessons.js" */
/** @import {Progress} from "../model/exercise/progress.js" */
/** @import {Kind} from "../solver/schema.js" */

/**
 * Leaves content that is already right alone, so that its focus and its selection stay.
 * @param {HTMLElement} element
 * @param {HTMLElement[]} children
 */
function setChildren(element, children) {
  const isSame =
    children.length === element.children.length &&
    children.every((child, at) => child.isEqualNode(element.children[at]));
  if (!isSame) element.replaceChildren(...children);
}

/**
 * Whether each of a lesson's positions has been solved.
 * @param {Lesson} lesson
 * @param {Progress} progress
 */
function solvedIn({ id, positions }, progress) {
  return positions.map((_, index) => progress.has(id, index + 1));
}

/**
 * @param {Kind} kind
 * @param {Progress} progress
 */
export function drawCourse(kind, progress) {
  const upNext = COURSES[kind].find((lesson) => solvedIn(lesson, progress).includes(false));
  const cards = COURSES[kind].map((lesson, index) => {
    const solved = solvedIn(lesson, progress);
    const count = solved.filter(Boolean).length;
    const isDone = count === solved.length;
    const parts = [
      html("b", { "aria-hidden": "true" }, isDone ? "✓" : String(index + 1)),
      html("span", {}, html("strong", {}, lesson.title), " ", lesson.summary),
      html("small", {}, `${count} of ${solved.length}`),
    ];
    const kinds = classes(isDone && "done", lesson === upNext && "up-next");
    return html("li", {}, html("a", { href: lessonAddress(kind, lesson), class: kinds }, ...parts));
  });
  setChildren(byId("lessons"), cards);
}

/**
 * @param {Kind} kind
 * @param {{lesson: Lesson, step: number} | null} place
 * @param {Progress} progress
 */
export function drawLessonSteps(kind, place, progress) {
  const links = [html("a", { href: menuAddress(kind) }, "All lessons")];
  if (place) {
    const { lesson } = place;
    const steps = [false, ...solvedIn(lesson, progress)].map((isSolved, step) => {
      const label = step === 0 ? "Read the lesson" : `Position ${step}${isSolved ? ", solved" : ""}`;
      const attributes = {
        href: lessonAddress(kind, lesson, step),
        "aria-label": label,
        class: classes("step", isSolved && "done"),
      };
      const link = html("a", attributes, step === 0 ? "Read" : String(step));
      if (step === place.step) link.setAttribute("aria-current", "step");
      return link;
    });
    links.push(...steps);
  }
  setChildren(byId("lesson-steps"), links);
}

/**
 * @param {string} heading It is left out if it is empty.
 * @param {string[]} paragraphs
 */
export function drawLessonText(heading, paragraphs) {
  const parts = paragraphs.map((paragraph) => html("p", {}, paragraph));
  setChildren(byId("lesson-text"), heading ? [html("h3", {}, heading), ...parts] : parts);
}

/**
 * @param {HTMLElement} link
 * @param {Kind} kind
 * @param {Lesson | null} lesson
 */
export function linkToLesson(link, kind, lesson) {
  link.hidden = !lesson;
  setAttributes(link, { href: lesson && lessonAddress(kind, lesson) });
  setText(link, lesson ? `Lesson: ${lesson.title}` : "");
}
