// What the page shows of a state, given the solver's views of it and what the searches have proven. Each part of a
// scene has a file in `scene/`.

import { editorScene } from "./editor/scene.js";
import { isLearning } from "./exercise/activity.js";
import { learningScene } from "./exercise/scene.js";
import { marksOf } from "./scene/marks.js";
import { mistakeShown } from "./scene/mistake.js";
import { planOf } from "./scene/plan.js";
import { positionOf } from "./scene/position.js";
import { NO_REVIEW, reviewOf } from "./scene/review.js";
import { NO_VALUES, valuesOf } from "./scene/values.js";
import { modeOf } from "./state.js";

/** @import {View} from "../solver/schema.js" */
/** @import {EditorShown} from "./editor/scene.js" */
/** @import {LearningShown} from "./exercise/scene.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Game} from "./game.js" */
/** @import {Marks} from "./scene/marks.js" */
/** @import {MistakeShown} from "./scene/mistake.js" */
/** @import {PlanShown} from "./scene/plan.js" */
/** @import {Position} from "./scene/position.js" */
/** @import {ReviewShown} from "./scene/review.js" */
/** @import {Values} from "./scene/values.js" */
/** @import {Mode, State} from "./state.js" */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {Game} game
 * @property {Mode} mode
 * @property {Position} position For the board and the headline.
 * @property {Values} values For the labels on the board's moves.
 * @property {Marks} marks For what else is drawn over the board.
 * @property {ReviewShown} review For the story, the graph and the list of moves.
 * @property {MistakeShown} mistake For the reason.
 * @property {PlanShown} plan For the fours that are drawn over the board.
 * @property {LearningShown | null} learning For a lesson, a puzzle or a practice.
 * @property {EditorShown | null} editor For a board that is being set up.
 */

/**
 * @typedef {object} Views
 * @property {View} view The position on the board.
 * @property {View} final The end of the line that was played.
 * @property {string} [fault] Why the solver refuses the editor's board. The views are then of an empty one.
 */

/**
 * @param {State} state
 * @param {Views} views
 * @param {Findings} findings
 * @returns {Scene}
 */
export function sceneOf(state, views, findings) {
  const findingAt = findings.of(state.game);
  const position = positionOf(state, views, findingAt);
  const bare = bareScene(state, position);
  if (isLearning(state)) {
    const { view, overlay, learning } = learningScene(state, views.view);
    const plan = { ...bare.plan, drawn: overlay.fours };
    return { ...bare, position: { ...position, view }, marks: overlay.marks, plan, learning };
  }
  if (state.activity.type === "editing") {
    const { view, editor } = editorScene(state.activity, views);
    return { ...bare, position: { ...position, view }, editor };
  }

  const values = valuesOf(state, views.view, findingAt);
  const review = reviewOf(state, position, findingAt);
  const mistake = mistakeShown(state, review);
  const plan = planOf(state, { position, mistake }, findingAt);
  const marks = marksOf(state, { position, values, review, mistake, plan });
  return { ...bare, values, marks, review, mistake, plan };
}

/**
 * A scene with nothing but its board.
 * @param {State} state
 * @param {Position} position
 * @returns {Scene}
 */
function bareScene(state, position) {
  return {
    state,
    game: state.game,
    mode: modeOf(state),
    position,
    values: NO_VALUES,
    marks: { moves: new Map(), features: [] },
    review: NO_REVIEW,
    mistake: { examined: null, explained: null, reason: null, line: [] },
    plan: { whole: null, drawn: [], pending: null, outlook: null },
    learning: null,
    editor: null,
  };
}
