// What is drawn over the board to point something out.

import { isMistake } from "../findings.js";
import { isAtFigure } from "./mistake.js";

/** @import {Mark, Plan, View} from "../../solver/schema.js" */
/** @import {Scene} from "../scene.js" */
/** @import {State} from "../state.js" */

/**
 * @typedef {object} Marks
 * @property {Map<string, "played" | "better" | "candidate">} moves The mark on each move, by its word.
 * @property {Mark[]} features The threats, chains or claimed cells.
 */

/** @typedef {Pick<Scene, "position" | "values" | "review" | "mistake" | "plan">} Parts */

/**
 * @param {State} state
 * @param {Parts} parts
 * @returns {Marks}
 */
export function marksOf(state, parts) {
  return { moves: markedMoves(state, parts), features: markedFeatures(state, parts) };
}

/**
 * @param {State} state
 * @param {Parts} parts
 */
function markedFeatures({ game, activity }, { position, values, mistake, plan }) {
  const surveyed = values.areShown && position.view.survey ? position.view.survey.marks : [];
  if (plan.whole) return [...surveyed, ...neededCells(position.view, plan.whole.player, plan.drawn)];
  // The long chains of a reason are still to come, so they are marked before the mistake too.
  const isAboutRegions = game.kind === "boxes" && activity.type === "mistake" && mistake.reason?.figure.length === 1;
  if (mistake.reason && (isAboutRegions || isAtFigure(game, position.at, mistake))) return mistake.reason.marks;
  return surveyed;
}

/**
 * The empty cells of a plan's fours.
 * @param {View} view
 * @param {number} player
 * @param {Plan["fours"]} fours
 * @returns {Mark[]}
 */
export function neededCells({ board: { rows } }, player, fours) {
  const cells = fours.flat().filter(([x, y]) => rows[rows.length - y][x - 1] === ".");
  return cells.map((at) => ({ at, label: "", player, long: false }));
}

/**
 * @param {State} state
 * @param {Parts} parts
 */
function markedMoves({ game }, { review, mistake: { examined } }) {
  /** @type {Marks["moves"]} */
  const marks = new Map();
  if (examined === null) return marks;

  marks.set(game.tree[examined].move.word, "played");
  const judgement = review.judgementOf(examined);
  const best = isMistake(judgement) && judgement?.best ? judgement.best : [];
  for (const word of best) marks.set(word, "better");
  return marks;
}
