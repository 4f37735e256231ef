// What stands beside the board in a lesson, a puzzle or a practice.

import { sideLabel } from "../model/exercise/words.js";
import { byId, setAttributes, setText } from "./dom.js";
import { drawCourse, drawLessonSteps, drawLessonText, linkToLesson } from "./lessons.js";
import { drawPuzzleChoice } from "./puzzles.js";

/** @import {Learning} from "../model/exercise/activity.js" */
/** @import {Progress} from "../model/exercise/progress.js" */
/** @import {LearningShown} from "../model/exercise/scene.js" */
/** @import {Scene} from "../model/scene.js" */

/**
 * @param {Scene} scene
 * @param {Progress} progress
 */
export function drawExercise(scene, progress) {
  const { game, mode, learning } = scene;
  if (!learning) return;
  const { activity, words } = learning;
  if (activity.type === "menu") drawCourse(game.kind, progress);

  const { tone, lead, text, terms } = words.feedback;
  setAttributes(byId("feedback"), { class: tone });
  setText(byId("feedback-lead"), lead);
  setText(byId("feedback-text"), text);
  setText(byId("feedback-terms-text"), terms.join("\n"));
  byId("feedback-terms").hidden = terms.length === 0;
  byId("feedback").hidden = !text;
  linkToLesson(byId("feedback-lesson"), game.kind, words.lesson);

  setText(byId("reminder"), words.reminder);
  const place = placeInLesson(activity);
  drawLessonText(place?.step ? place.lesson.title : "", words.paragraphs);
  drawLessonSteps(game.kind, place, progress);
  byId("lesson-steps").hidden = mode !== "learn";
  drawPuzzleChoice(game.kind, wishOf(activity));
  drawButtons(scene, learning);
}

/** @param {Learning} activity */
function placeInLesson(activity) {
  if (activity.type === "reading") return { lesson: activity.lesson, step: 0 };
  return activity.type === "exercise" && activity.source.type === "lesson" ? activity.source : null;
}

/** @param {Learning} activity */
function wishOf(activity) {
  if (activity.type === "seeking") return activity.wish;
  return activity.type === "exercise" && activity.source.type === "puzzle" ? activity.source.wish : null;
}

/**
 * @param {Scene} scene
 * @param {LearningShown} learning
 */
function drawButtons({ game, position: { view } }, { activity, onward, isDone }) {
  // These keep their places while the solver judges or replies.
  for (const id of ["hint", "answer", "retry"]) {
    const isIdle = byId(id).hidden;
    setAttributes(byId(id), { "aria-disabled": isIdle });
    byId(id).hidden = isIdle && isDone;
  }

  byId("onward").hidden = !onward;
  setAttributes(byId("onward"), { "data-address": onward?.address ?? null, class: isDone ? "primary" : null });
  setText(byId("onward"), isDone ? (onward?.label ?? "") : "Skip");

  const practice = activity.type === "exercise" && activity.source.type === "practice" ? activity.source : null;
  const isLast = practice !== null && practice.index === practice.mistakes.length - 1;
  const goingOn = isLast ? "Finish" : "Next mistake";
  setText(byId("next-mistake"), isDone ? goingOn : "Skip");
  setAttributes(byId("next-mistake"), { class: isDone ? "primary" : null });
  setText(byId("stop"), activity.type === "tally" ? "Done" : "Stop");

  if (activity.type !== "choosing-side") return;
  for (const [side, name] of view.names.entries()) {
    const own = activity.mistakes.filter((node) => game.tree[node].move.player === side);
    const button = byId(`side-${side}`);
    button.hidden = false;
    setAttributes(button, { "aria-disabled": own.length === 0 });
    setText(button, sideLabel(name, own.length));
  }
}
