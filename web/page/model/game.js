// A game: its start, its players, the line that they played, and any variations. Nothing here knows the rules.

import { ROOT, depthOf, grow, leaves, pathTo, prune, wordsTo } from "./tree.js";

/** @import {Kind, Played, View} from "../solver/schema.js" */
/** @import {Tree} from "./tree.js" */

/**
 * @typedef {object} Players
 * @property {number | null} computer The computer's side, or null if people play both sides.
 * @property {string} level
 * @property {number} from How many of the first moves were not played here, as in a game that was pasted.
 */

/**
 * @typedef {object} Game
 * @property {Kind} kind
 * @property {{text: string, size: string, turn: number}} start
 * @property {Players} players
 * @property {Tree} tree
 * @property {number} main The end of the line that was played. All other lines are variations.
 * @property {number} serial It goes up when a change makes another game, so that the first one is kept.
 */

/** @typedef {{isOver: boolean}} Progress Whether the played line has reached the end of the game. */

/** The letters of the players' discs or boxes in a board's rows. */
export const INITIALS = { connect4: "RB", boxes: "AB" };

/** @type {Players} */
export const USUAL_PLAYERS = { computer: 1, level: "club", from: 0 };

/**
 * A game from the start of `view`. The first of its `lines` is the one that was played.
 * @param {Kind} kind
 * @param {Pick<View, "start" | "turn"> & {board: {size: number[]}}} view
 * @param {Players} players
 * @param {Played[][]} lines
 * @returns {Game}
 */
export function begin(kind, view, players, [played = [], ...variations]) {
  const main = grow([], ROOT, played);
  let { tree } = main;
  for (const line of variations) tree = grow(tree, ROOT, line).tree;

  const start = { text: view.start, size: view.board.size.join("x"), turn: view.turn };
  return { kind, start, players, tree, main: main.node, serial: 0 };
}

/**
 * A new game that goes on from the position at `node`.
 * @param {Game} game
 * @param {number} node
 * @param {Omit<Players, "from">} players
 * @returns {Game}
 */
export function branchOff(game, node, players) {
  const moves = pathTo(game.tree, node).map((step) => game.tree[step].move);
  const { tree, node: main } = grow([], ROOT, moves);
  return { ...game, players: { ...players, from: moves.length }, tree, main, serial: game.serial + 1 };
}

/**
 * Makes the played line end at `node`. The result of a game that is over never changes, so this makes another game.
 * @param {Game} game
 * @param {number} node
 * @param {Progress} progress
 * @returns {Game}
 */
export function endAt(game, node, { isOver }) {
  const from = Math.min(game.players.from, depthOf(game.tree, lastShared(game, node)));
  const serial = isOver ? game.serial + 1 : game.serial;
  return { ...game, players: { ...game.players, from }, main: node, serial };
}

/**
 * The words of every line, with the played line first.
 * @param {Game} game
 */
export function linesOf({ tree, main }) {
  const variations = leaves(tree).filter((end) => end !== main);
  return [main, ...variations].map((end) => wordsTo(tree, end));
}

/**
 * @param {Game} game
 * @param {number} node
 */
export function wasPlayed({ tree, main }, node) {
  return node === ROOT || pathTo(tree, main).includes(node);
}

/**
 * The last position that the line to `node` shares with the played line.
 * @param {Game} game
 * @param {number} node
 */
export function lastShared({ tree, main }, node) {
  const played = new Set(pathTo(tree, main));
  return pathTo(tree, node).findLast((step) => played.has(step)) ?? ROOT;
}

/**
 * Removes the variation that ends at `tip`, back to where it leaves another line. Returns that position too.
 * @param {Game} game
 * @param {number} tip
 * @returns {{game: Game, node: number}}
 */
export function withoutVariation(game, tip) {
  const isFork = (/** @type {number} */ node) => game.tree.filter(({ parent }) => parent === node).length > 1;
  let first = tip;
  let junction = game.tree[first].parent;
  while (!wasPlayed(game, junction) && !isFork(junction)) {
    first = junction;
    junction = game.tree[first].parent;
  }

  const { tree, renumber } = prune(game.tree, first);
  return { game: { ...game, tree, main: renumber(game.main) }, node: renumber(junction) };
}

/**
 * Whether a game has an empty board and no moves, so that there is nothing to keep.
 * @param {Game} game
 * @param {Pick<View, "blank">} final The end of its played line.
 */
export function isEmptyGame({ tree }, { blank }) {
  return blank && tree.length === 0;
}

/**
 * Whether a game was pasted or set up, and could be played on, so that it still needs its players.
 * @param {Game} game
 * @param {Pick<View, "blank" | "finished" | "ply">} final The end of its played line.
 */
export function isUnplayed({ players }, { blank, finished, ply }) {
  return players.computer === null && players.from === ply && !blank && !finished;
}

/**
 * Who made the move at `node`, if it was played here against the computer.
 * @param {Game} game
 * @param {number} node
 * @returns {"visitor" | "computer" | null}
 */
export function moverOf(game, node) {
  const { computer, from } = game.players;
  if (computer === null || !wasPlayed(game, node) || depthOf(game.tree, node) <= from) return null;
  return game.tree[node].move.player === computer ? "computer" : "visitor";
}
