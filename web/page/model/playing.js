// Playing a game, against the computer or a friend. The line that is played here is the game.

import { endAt, wasPlayed } from "./game.js";
import { placeOf } from "./state.js";
import { grow, pathTo } from "./tree.js";

/** @import {Played, View} from "../solver/schema.js" */
/** @import {Game, Progress} from "./game.js" */
/** @import {State} from "./state.js" */

/**
 * Plays `game` from its last move.
 * @param {Pick<State, "showsValues">} state
 * @param {Game} game
 * @returns {State}
 */
export function resume({ showsValues }, game) {
  return { game, activity: { type: "playing", at: game.main }, showsValues };
}

/**
 * Whether the computer should move. It never does while the visitor looks at earlier moves.
 * @param {State} state
 * @param {Pick<View, "toMove" | "finished">} view
 */
export function awaitsComputer({ game, activity }, view) {
  const isAtTheEnd = activity.type === "playing" && activity.at === game.main;
  return isAtTheEnd && !view.finished && view.toMove === game.players.computer;
}

/**
 * The last move on the board that was not for the computer's side.
 * @param {State} state
 */
export function lastOwnMove(state) {
  const { tree, players } = state.game;
  return pathTo(tree, placeOf(state).at).findLast((node) => tree[node].move.player !== players.computer);
}

/**
 * Ends the game before the visitor's last move. What followed stays as a variation.
 * @param {State} state
 * @param {Progress} progress
 */
export function undo(state, progress) {
  const own = lastOwnMove(state);
  if (own === undefined) return state;
  return resume(state, endAt(state.game, state.game.tree[own].parent, progress));
}

/**
 * Makes a move from the position at `node`. If it is not the move that was played there, the game goes on from it.
 * @param {State} state
 * @param {number} node
 * @param {Played} move
 * @param {Progress} progress
 * @returns {State}
 */
export function moveFrom(state, node, move, progress) {
  const { game } = state;
  const grown = grow(game.tree, node, [move]);
  if (!wasPlayed(game, grown.node)) return resume(state, endAt({ ...game, tree: grown.tree }, grown.node, progress));

  // The computer's answer is already on the line, so it is shown again.
  const line = pathTo(game.tree, game.main);
  const ahead = line.slice(line.indexOf(grown.node) + 1);
  const own = ahead.find((later) => game.tree[later].move.player !== game.players.computer);
  const at = own === undefined ? game.main : game.tree[own].parent;
  return { ...state, activity: { type: "playing", at } };
}

/**
 * Makes the visitor's move. Nobody moves for the computer: at its turn, the move replaces the visitor's last one.
 * @param {State} state
 * @param {Played} move
 * @param {Progress} progress
 */
export function play(state, move, progress) {
  const { game } = state;
  const { at } = placeOf(state);
  if (move.player !== game.players.computer) return moveFrom(state, at, move, progress);

  const own = lastOwnMove(state);
  if (at === game.main || own === undefined) return state;
  // In both games, a move that is legal now was legal at every earlier turn.
  return moveFrom(state, game.tree[own].parent, { ...move, player: game.tree[own].move.player }, progress);
}
