// The plan that is drawn over the board: a mistake's, or the one that the visitor asked for.

import { INITIALS } from "../game.js";

/** @import {Outlook, Plan} from "../../solver/schema.js" */
/** @import {FindingAt} from "../findings.js" */
/** @import {Scene} from "../scene.js" */
/** @import {State} from "../state.js" */

/**
 * @typedef {object} PlanShown
 * @property {Plan | null} whole All of its fours, which the solver keeps to.
 * @property {Plan["fours"]} drawn The first few that are not blocked yet.
 * @property {number | null} pending The position whose plan should be searched for.
 * @property {Outlook | null} outlook What is said of a plan that the visitor asked for.
 */

const MOST_DRAWN = 4;

/**
 * @param {State} state
 * @param {Pick<Scene, "position" | "mistake">} parts
 * @param {FindingAt} findingAt
 * @returns {PlanShown}
 */
export function planOf(state, parts, findingAt) {
  const { activity } = state;
  const outlook = activity.type === "planning" ? (findingAt(activity.origin).outlook ?? null) : null;
  const whole = outlook?.plan ?? mistakesPlan(state, parts);
  const pending = activity.type === "planning" && !outlook ? activity.origin : null;
  if (!whole) return { whole, drawn: [], pending, outlook };

  const { rows } = parts.position.view.board;
  const isBlocked = (/** @type {number[]} */ [x, y]) =>
    rows[rows.length - y][x - 1] === INITIALS.connect4[1 - whole.player];
  return { whole, drawn: whole.fours.filter((four) => !four.some(isBlocked)).slice(0, MOST_DRAWN), pending, outlook };
}

/**
 * A reason's plan is drawn before the mistake, and then only on the line for which it is proven.
 * @param {State} state
 * @param {Pick<Scene, "position" | "mistake">} parts
 */
function mistakesPlan(state, { position, mistake: { explained, reason } }) {
  if (explained === null || !reason?.plan) return null;
  const { plan } = reason;
  return state.activity.type === "mistake" || position.solverSide === plan.player ? plan : null;
}
