// How the visitor is doing with the mistake or the puzzle that is posed.

import { isPractising, mistakeOf, substitutesOf } from "../practice.js";

/** @import {View} from "../../solver/schema.js" */
/** @import {Finding, FindingAt} from "../findings.js" */
/** @import {Puzzle, State} from "../state.js" */

/** @typedef {"asked" | "checking" | "continuing" | "right" | "wrong" | "unproven" | "shown"} Standing */

/**
 * @typedef {object} PracticeShown
 * @property {number} mistake
 * @property {number | null} substitute The move in the mistake's place, which is a try or the answer.
 * @property {number | null} tried The substitute, if the visitor made it.
 * @property {Standing} standing
 * @property {Puzzle | null} puzzle
 */

/**
 * @param {State} state
 * @param {View} view
 * @param {FindingAt} findingAt
 * @returns {PracticeShown | null}
 */
export function practiceOf(state, view, findingAt) {
  if (!isPractising(state)) return null;
  const { stage, puzzle } = state.activity;
  const mistake = mistakeOf(state);
  const judge = (/** @type {number} */ node) => standingOf(findingAt(node), findingAt(mistake));

  // A puzzle takes several moves, and stands or falls by the first one that is not right.
  const substitutes = substitutesOf(state);
  const substitute = substitutes.find((node) => judge(node) !== "right") ?? substitutes.at(-1) ?? null;
  if (stage.type === "shown") return { mistake, substitute, tried: null, standing: "shown", puzzle };
  if (substitute === null) return { mistake, substitute, tried: null, standing: "asked", puzzle };

  let standing = judge(substitute);
  const needsMoreMoves = puzzle !== null && substitutes.length < puzzle.goal && !view.finished;
  if (standing === "right" && needsMoreMoves) standing = "continuing";
  return { mistake, substitute, tried: substitute, standing, puzzle };
}

/**
 * @param {Finding} tried
 * @param {Finding} mistake
 * @returns {Standing}
 */
function standingOf({ judgement, isJudged }, mistake) {
  if (!judgement || judgement.verdict === "unproven") return isJudged ? "unproven" : "checking";

  // In a lost position no move is a blunder, so a try is right unless it also allows a quick finish.
  const wasLost = mistake.judgement?.verdict === "inaccuracy";
  if (wasLost && !isJudged) return "checking";
  if (wasLost && judgement.reason) return "wrong";

  return judgement.verdict === "blunder" ? "wrong" : "right";
}
