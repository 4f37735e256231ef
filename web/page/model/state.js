// The page's whole state: a game, and what the visitor is doing with it. All that the page shows is derived from this.

import { isLearning, isPractice } from "./exercise/activity.js";
import { movesOf } from "./exercise/exercise.js";
import { endAt, lastShared, wasPlayed, withoutVariation } from "./game.js";
import { ROOT, depthOf, endOf, grow, pathTo, wordsTo } from "./tree.js";

/** @import {Played} from "../solver/schema.js" */
/** @import {Editing} from "./editor/draft.js" */
/** @import {Learning} from "./exercise/activity.js" */
/** @import {Game, Progress} from "./game.js" */

/** @typedef {{at: number, tip: number}} Place The position on the board, and the end of the line that it is on. */

/**
 * @typedef {{type: "playing", at: number}
 *   | ({type: "analysing" | "task"} & Place)
 *   | {type: "mistake", mistake: number, tip: number}
 *   | ({type: "illustration", mistake: number} & Place)
 *   | ({type: "planning", origin: number} & Place)
 *   | Editing
 *   | Learning} Activity
 */

/** @typedef {{game: Game, activity: Activity, showsValues: boolean}} State */
/** @typedef {"play" | "analyse" | "learn" | "task"} Mode The tab that an activity belongs to. */

/**
 * @param {State} state
 * @returns {Mode}
 */
export function modeOf(state) {
  if (isLearning(state)) return isPractice(state.activity) ? "analyse" : "learn";
  const { activity } = state;
  if (activity.type === "editing") return activity.mode;
  if (activity.type === "playing") return "play";
  return activity.type === "task" ? "task" : "analyse";
}

/**
 * Whether the state's game is one of the visitor's own. A lesson, a puzzle or a board in the editor is not.
 * @param {State} state
 */
export function hasOwnGame(state) {
  return modeOf(state) !== "learn" && state.activity.type !== "editing";
}

/**
 * Whether Connect Four's contest task is shown, in which only Red drops discs.
 * @param {State} state
 */
export function isCheatTask({ game, activity }) {
  return activity.type === "task" && game.kind === "connect4";
}

/**
 * Whether the contest task of Dots and Boxes is shown, which names lines by their numbers.
 * @param {State} state
 */
export function isReplayTask({ game, activity }) {
  return activity.type === "task" && game.kind === "boxes";
}

/**
 * @param {State} state
 * @returns {Place}
 */
export function placeOf({ game: { tree, main }, activity }) {
  switch (activity.type) {
    case "playing":
      return { at: activity.at, tip: main };
    case "mistake":
      return { at: tree[activity.mistake].parent, tip: activity.tip };
    case "exercise":
      return { at: activity.exercise.origin, tip: activity.exercise.origin };
    default:
      return "tip" in activity ? activity : { at: main, tip: main };
  }
}

/**
 * The moves of the line that is shown, and how many of them are on the board.
 * @param {State} state
 */
export function shownLineOf(state) {
  const { game, activity } = state;
  const { at, tip } = placeOf(state);
  if (activity.type !== "exercise") return { moves: wordsTo(game.tree, tip), ply: depthOf(game.tree, at) };

  const moves = [...wordsTo(game.tree, at), ...movesOf(activity.exercise).map(({ word }) => word)];
  return { moves, ply: moves.length - activity.exercise.back };
}

/**
 * Starts the plain activity of `mode` at a place. Play is always on the line that was played.
 * @param {State} state
 * @param {Mode} mode
 * @param {Place} place
 * @returns {State}
 */
export function show(state, mode, { at, tip }) {
  if (mode === "play" && tip === state.game.main) return { ...state, activity: { type: "playing", at } };
  return { ...state, activity: { type: mode === "task" ? "task" : "analysing", at, tip } };
}

/**
 * Goes to another tab. Play picks the game up where it stands.
 * @param {State} state
 * @param {Mode} mode
 */
export function enter(state, mode) {
  const { main } = state.game;
  if (mode === "play") return modeOf(state) === "play" ? state : show(state, mode, { at: main, tip: main });
  if (isLearning(state)) return show(state, mode, placeInGame(state));
  if (mode === modeOf(state)) return state;
  return show(state, mode, placeOf(state));
}

/**
 * The place on the played line where the line that is shown leaves it.
 * @param {State} state
 * @returns {Place}
 */
export function placeInGame(state) {
  return { at: lastShared(state.game, placeOf(state).tip), tip: state.game.main };
}

/**
 * Shows `node`, on the same line if it is there, or else on the played line, or else on its own.
 * @param {State} state
 * @param {number} node
 */
export function visit(state, node) {
  const { tip } = placeOf(state);
  const isOnLine = node === ROOT || pathTo(state.game.tree, tip).includes(node);
  return show(state, modeOf(state), { at: node, tip: isOnLine ? tip : tipThrough(state.game, node) });
}

/**
 * The end of the played line if `node` is on it, or else of the oldest line through `node`.
 * @param {Game} game
 * @param {number} node
 */
function tipThrough(game, node) {
  return wasPlayed(game, node) ? game.main : endOf(game.tree, node);
}

/**
 * Steps forward or back, as far as it can.
 * @param {State} state
 * @param {number} by
 * @returns {State}
 */
export function step(state, by) {
  const { game, activity } = state;
  const place = placeOf(state);
  const steps = [ROOT, ...pathTo(game.tree, place.tip)];
  const index = Math.min(Math.max(steps.indexOf(place.at) + by, 0), steps.length - 1);
  const at = steps[index];
  if (at === place.at) return state;

  // An illustration ends when the board goes back before the mistake.
  if (activity.type === "illustration" && index >= depthOf(game.tree, activity.mistake)) {
    return { ...state, activity: { ...activity, at } };
  }
  if (activity.type === "planning" && index >= depthOf(game.tree, activity.origin)) {
    return { ...state, activity: { ...activity, at } };
  }
  return visit(state, at);
}

/**
 * Shows how the position on the board is won. The solver takes the winner's side from there.
 * @param {State} state
 * @returns {State}
 */
export function showPlan(state) {
  const { at } = placeOf(state);
  return { ...state, activity: { type: "planning", origin: at, at, tip: at } };
}

/**
 * Goes back to the position whose plan was shown.
 * @param {State} state
 * @param {number} origin
 */
export function leavePlan(state, origin) {
  return show(state, "analyse", { at: origin, tip: tipThrough(state.game, origin) });
}

/**
 * Whether the solver answers the visitor's defences.
 * @param {State} state
 */
export function isDefending({ activity: { type } }) {
  return type === "illustration" || type === "planning";
}

/**
 * Shows the board before a mistake, with that move marked on it.
 * @param {State} state
 * @param {number} mistake
 * @returns {State}
 */
export function examine(state, mistake) {
  const { tip } = placeOf(visit(state, mistake));
  return { ...state, activity: { type: "mistake", mistake, tip } };
}

/**
 * Shows `moves` as a variation in place of a mistake, at the first of them.
 * @param {State} state
 * @param {number} mistake
 * @param {Played[]} moves
 * @returns {State}
 */
export function illustrate(state, mistake, moves) {
  const { game } = state;
  const first = grow(game.tree, game.tree[mistake].parent, moves.slice(0, 1));
  const { tree, node: tip } = grow(first.tree, first.node, moves.slice(1));
  return { ...state, game: { ...game, tree }, activity: { type: "illustration", mistake, at: first.node, tip } };
}

/**
 * Makes a move within an illustration or a plan, as the visitor's defence or as the solver's reply.
 * @param {State} state
 * @param {Played} move
 * @returns {State}
 */
export function defend(state, move) {
  const { activity } = state;
  if (activity.type !== "illustration" && activity.type !== "planning") return state;

  const next = explore(state, move);
  const { at, tip } = placeOf(next);
  // The solver replies only at the end of a line, so a move that leaves the illustration ends its line.
  const isOnSameLine = tip === placeOf(state).tip;
  return { ...next, activity: { ...activity, at, tip: isOnSameLine ? tip : at } };
}

/**
 * Tries a move. It follows or begins a variation, and never changes the line that was played.
 * @param {State} state
 * @param {Played} move
 */
export function explore(state, move) {
  const { tree, node } = grow(state.game.tree, placeOf(state).at, [move]);
  return visit({ ...state, game: { ...state.game, tree } }, node);
}

/**
 * Makes the variation that is shown the game. Nobody is credited with its moves.
 * @param {State} state
 * @param {Progress} progress
 */
export function promote(state, progress) {
  const place = placeOf(state);
  const game = endAt(state.game, place.tip, progress);
  const players = { ...game.players, from: depthOf(game.tree, place.tip) };
  return show({ ...state, game: { ...game, players } }, modeOf(state), place);
}

/** @param {State} state */
export function deleteVariation(state) {
  const { game, node } = withoutVariation(state.game, placeOf(state).tip);
  return show({ ...state, game }, modeOf(state), { at: node, tip: tipThrough(game, node) });
}
