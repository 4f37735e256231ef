// The phrases that the page's sentences share. This folder has all that the page says of a scene, beyond the solver's
// own sentences.

/** @import {View} from "../../solver/schema.js" */
/** @import {Game} from "../game.js" */

export const TITLES = { connect4: "Connect Four", boxes: "Dots and Boxes" };
export const SIZE_NAMES = { connect4: "Columns x rows", boxes: "Size, such as “6x6 dots” or “5x5 boxes”" };
export const MOVERS = { visitor: "You", computer: "The computer" };

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return number === 1 ? `1 ${noun}` : `${number} ${noun}s`;
}

/** @param {string} text */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * `You`, `The computer`, or the side's own name if people play both sides.
 * @param {Game} game
 * @param {View} view
 * @param {number} player
 */
export function who({ players: { computer } }, view, player) {
  if (computer === null) return view.names[player];
  return player === computer ? MOVERS.computer : MOVERS.visitor;
}

/**
 * @param {Game} game
 * @param {View} view Of the game's end.
 */
export function result(game, view) {
  const margin = view.score ? `${Math.max(...view.score)}-${Math.min(...view.score)}` : null;
  if (view.winner === null) return margin ? `A draw, ${margin}` : "A draw";

  const endedHere = game.players.from < view.ply;
  const winner = endedHere ? who(game, view, view.winner) : view.names[view.winner];
  return margin ? `${winner} won ${margin}` : `${winner} won`;
}

/**
 * What the last line closed, if the same player moves again.
 * @param {View} view
 */
export function closed({ moves, ply, toMove, legal, board }) {
  const last = moves[ply - 1];
  if (last?.player !== toMove || legal.length === 0 || !Array.isArray(last.at)) return null;

  /** @type {(x: number, y: number) => boolean} Whether the box with that dot at its top left is taken. */
  const isTaken = (x, y) => (board.rows[y - 1]?.[x - 1] ?? ".") !== ".";
  const [x, y, otherX] = last.at;
  const isUpright = x === otherX;
  const isOtherSideTaken = isUpright ? isTaken(x - 1, y) : isTaken(x, y - 1);
  return isTaken(x, y) && isOtherSideTaken ? "closed two boxes" : "closed a box";
}
