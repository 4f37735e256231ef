// The page's whole state: a game, and what the visitor is doing with it. All that the page shows is derived from this.

import { endAt, lastShared, wasPlayed, withoutVariation } from "./game.js";
import { ROOT, endOf, grow, pathTo } from "./tree.js";

/** @import {Played} from "../solver/schema.js" */
/** @import {Game} from "./game.js" */

/** @typedef {{at: number, tip: number}} Place The position on the board, and the end of the line that it is on. */

/**
 * Where the practice of one mistake stands. A try is the first move of its line, and its verdict makes it right or wrong.
 * @typedef {{type: "asked", hinted: boolean} | ({type: "tried" | "shown"} & Place)} Stage
 */

/** @typedef {{seed: number, difficulty: number, goal: number}} Puzzle `goal` is how many right moves solve it. */

/**
 * @typedef {object} Practice
 * @property {number[]} mistakes
 * @property {number} index The mistake that is on the board.
 * @property {number} solved How many of the earlier ones were right at the first try.
 * @property {Puzzle | null} puzzle In a puzzle, the one mistake is only a wrong move to explain, and is not shown.
 * @property {boolean} missed Whether this one has had a wrong try, or its answer was shown.
 */

/**
 * @typedef {{type: "playing", at: number}
 *   | ({type: "analysing" | "task"} & Place)
 *   | {type: "mistake", mistake: number, tip: number}
 *   | ({type: "illustration", mistake: number} & Place)
 *   | ({type: "practising", stage: Stage} & Practice)
 *   | {type: "tally", mistakes: number[], solved: number}} Activity
 */

/** @typedef {{game: Game, activity: Activity, showsValues: boolean}} State */
/** @typedef {"play" | "analyse" | "task"} Mode The tab that an activity belongs to. */

/**
 * @param {State} state
 * @returns {Mode}
 */
export function modeOf({ activity: { type } }) {
  return type === "playing" ? "play" : type === "task" ? "task" : "analyse";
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
    case "practising": {
      const { parent } = tree[activity.mistakes[activity.index]];
      return activity.stage.type === "asked" ? { at: parent, tip: parent } : activity.stage;
    }
    case "tally":
      return { at: main, tip: main };
    default:
      return activity;
  }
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
  const isPractice = ["practising", "tally"].includes(state.activity.type);
  if (mode === modeOf(state) && !isPractice) return state;
  return show(
    state,
    mode,
    mode === "play" ? { at: main, tip: main } : isPractice ? placeInGame(state) : placeOf(state),
  );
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
  const [{ tree, main }, { tip }] = [state.game, placeOf(state)];
  const isOnLine = state.activity.type !== "practising" && (node === ROOT || pathTo(tree, tip).includes(node));
  const end = isOnLine ? tip : wasPlayed(state.game, node) ? main : endOf(tree, node);
  return show(state, modeOf(state), { at: node, tip: end });
}

/**
 * The positions that stepping can reach. In practice they are only those of the try or of the answer.
 * @param {State} state
 */
export function stepsOf(state) {
  const [{ game, activity }, { tip }] = [state, placeOf(state)];
  const line = [ROOT, ...pathTo(game.tree, tip)];
  if (activity.type === "tally" || (activity.type === "practising" && activity.stage.type === "asked")) return [tip];
  return activity.type === "practising"
    ? line.slice(pathTo(game.tree, activity.mistakes[activity.index]).length)
    : line;
}

/**
 * Steps forward or back, as far as it can.
 * @param {State} state
 * @param {number} by
 * @returns {State}
 */
export function step(state, by) {
  const [{ game, activity }, place, steps] = [state, placeOf(state), stepsOf(state)];
  const index = Math.min(Math.max(steps.indexOf(place.at) + by, 0), steps.length - 1);
  const at = steps[index];
  if (at === place.at) return state;
  if (activity.type === "practising" && activity.stage.type !== "asked")
    return { ...state, activity: { ...activity, stage: { ...activity.stage, at } } };
  // An illustration ends when the board goes back before the mistake.
  if (activity.type === "illustration" && index >= pathTo(game.tree, activity.mistake).length)
    return { ...state, activity: { ...activity, at } };
  return visit(state, at);
}

/**
 * Shows the board before a mistake, with that move marked on it.
 * @param {State} state
 * @param {number} mistake
 * @returns {State}
 */
export function examine(state, mistake) {
  return { ...state, activity: { type: "mistake", mistake, tip: placeOf(visit(state, mistake)).tip } };
}

/**
 * Adds `moves` as a variation in place of a mistake. The place is at the first of them.
 * @param {Game} game
 * @param {number} mistake
 * @param {Played[]} moves
 * @returns {{game: Game} & Place}
 */
export function inPlaceOf(game, mistake, moves) {
  const first = grow(game.tree, game.tree[mistake].parent, moves.slice(0, 1));
  const { tree, node: tip } = grow(first.tree, first.node, moves.slice(1));
  return { game: { ...game, tree }, at: first.node, tip };
}

/**
 * @param {State} state
 * @param {number} mistake
 * @param {Played[]} moves
 * @returns {State}
 */
export function illustrate(state, mistake, moves) {
  const { game, ...place } = inPlaceOf(state.game, mistake, moves);
  return { ...state, game, activity: { type: "illustration", mistake, ...place } };
}

/**
 * Makes a move within an illustration, as the visitor's defence or as the solver's reply.
 * @param {State} state
 * @param {number} mistake
 * @param {Played} move
 * @returns {State}
 */
export function defend(state, mistake, move) {
  const next = explore(state, move);
  const { at, tip } = placeOf(next);
  // The solver replies only at the end of a line, so a move that leaves the illustration ends its line.
  return { ...next, activity: { type: "illustration", mistake, at, tip: tip === placeOf(state).tip ? tip : at } };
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
 * @param {boolean} isOver
 */
export function promote(state, isOver) {
  const place = placeOf(state);
  const game = endAt(state.game, place.tip, isOver);
  const players = { ...game.players, from: pathTo(game.tree, place.tip).length };
  return show({ ...state, game: { ...game, players } }, modeOf(state), place);
}

/** @param {State} state */
export function deleteVariation(state) {
  const { game, node } = withoutVariation(state.game, placeOf(state).tip);
  const tip = wasPlayed(game, node) ? game.main : endOf(game.tree, node);
  return show({ ...state, game }, modeOf(state), { at: node, tip });
}
