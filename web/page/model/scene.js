// What the page shows of a state, given the solver's views of it and what the searches have proven. Each part of a
// scene has a file in `scene/`.

import { marksOf } from "./scene/marks.js";
import { mistakeShown } from "./scene/mistake.js";
import { planOf } from "./scene/plan.js";
import { positionOf } from "./scene/position.js";
import { practiceOf } from "./scene/practice.js";
import { reviewOf } from "./scene/review.js";
import { valuesOf } from "./scene/values.js";
import { modeOf } from "./state.js";

/** @import {View} from "../solver/schema.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Game} from "./game.js" */
/** @import {Marks} from "./scene/marks.js" */
/** @import {MistakeShown} from "./scene/mistake.js" */
/** @import {PlanShown} from "./scene/plan.js" */
/** @import {Position} from "./scene/position.js" */
/** @import {PracticeShown} from "./scene/practice.js" */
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
 * @property {PracticeShown | null} practice For the question that is being asked, and its buttons.
 */

/** @typedef {{view: View, final: View}} Views The board's position, and the end of the line that was played. */

/**
 * @param {State} state
 * @param {Views} views
 * @param {Findings} findings
 * @returns {Scene}
 */
export function sceneOf(state, views, findings) {
  const findingAt = findings.of(state.game);
  const practice = practiceOf(state, views.view, findingAt);
  const position = positionOf(state, views, practice, findingAt);
  const values = valuesOf(state, views.view, findingAt);
  const review = reviewOf(state, position, practice, findingAt);
  const mistake = mistakeShown(state, practice, review);
  const plan = planOf(state, { position, mistake, practice }, findingAt);
  const marks = marksOf(state, { position, values, review, mistake, plan });
  return { state, game: state.game, mode: modeOf(state), position, values, marks, review, mistake, plan, practice };
}
