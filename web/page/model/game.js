// A game on the page, and what each action does to it. Nothing here knows the rules or the browser.

import { ROOT, endOf, grow, pathTo } from "./tree.js";

/** @import {Kind, Played, View} from "../solver/schema.js" */
/** @import {Practice} from "./practice.js" */
/** @import {Tree} from "./tree.js" */

/**
 * @typedef {object} Settings
 * @property {"play" | "analyse" | "task"} mode
 * @property {number | null} computer The side that the computer has in Play, or null for a friend.
 * @property {string} level
 * @property {boolean} values Whether Analyse shows each move's value.
 */

/**
 * @typedef {object} Game
 * @property {Kind} kind
 * @property {{text: string, size: string, turn: number}} start
 * @property {Tree} tree
 * @property {number} main The end of the game itself. All other lines are variations.
 * @property {number} tip The end of the line that is shown.
 * @property {number} at The position on the board, somewhere on that line.
 * @property {number | null} examined A mistake that was made from that position, and is marked on it.
 * @property {{mistake: number, tip: number} | null} illustration A line that shows a mistake's reason.
 * @property {Practice | null} practice
 * @property {Settings} settings
 */

/** @type {Settings} */
export const FIRST_SETTINGS = { mode: "play", computer: 1, level: "club", values: true };

/**
 * The game of `view`, at its last move. The first of any other `lines` is the main one.
 * @param {Kind} kind
 * @param {Pick<View, "start" | "turn" | "moves"> & {board: {size: number[]}}} view
 * @param {Settings} settings
 * @param {Played[][]} lines
 * @returns {Game}
 */
export function begin(kind, view, settings, lines = []) {
  const main = grow([], ROOT, lines[0] ?? view.moves);
  const all = lines.reduce((tree, line) => grow(tree, ROOT, line).tree, main.tree);
  const { tree, node } = grow(all, ROOT, view.moves);
  const start = { text: view.start, size: view.board.size.join("x"), turn: view.turn };
  return {
    kind,
    start,
    tree,
    main: main.node,
    tip: node,
    at: node,
    examined: null,
    illustration: null,
    practice: null,
    settings,
  };
}

/**
 * The same start with no moves.
 * @param {Game} game
 * @returns {Game}
 */
export function restart(game) {
  return { ...game, tree: [], main: ROOT, tip: ROOT, at: ROOT, examined: null, illustration: null, practice: null };
}

/**
 * @param {Game} game
 * @param {Partial<Settings>} settings
 * @returns {Game}
 */
export function configure(game, settings) {
  return { ...game, examined: null, practice: null, settings: { ...game.settings, ...settings } };
}

/**
 * The side that the computer plays now, if any.
 * @param {Game} game
 */
export function computerSide({ settings }) {
  return settings.mode === "play" ? settings.computer : null;
}

/**
 * Whether the computer should move. It never does while somebody looks at earlier moves.
 * @param {Game} game
 * @param {Pick<View, "toMove" | "finished">} view
 */
export function awaitsComputer(game, view) {
  return game.at === game.tip && !view.finished && view.toMove === computerSide(game);
}

/**
 * The nodes of the line that is shown.
 * @param {Game} game
 */
export function line(game) {
  return pathTo(game.tree, game.tip);
}

/**
 * How many moves the board shows.
 * @param {Game} game
 */
export function ply(game) {
  return pathTo(game.tree, game.at).length;
}

/**
 * Shows `node`, on the same line if it is there, or else on the main line, or else on its own.
 * @param {Game} game
 * @param {number} node
 * @returns {Game}
 */
export function visit(game, node) {
  const leadsTo = (/** @type {number} */ end) => node === ROOT || pathTo(game.tree, end).includes(node);
  return { ...game, at: node, tip: [game.tip, game.main].find(leadsTo) ?? endOf(game.tree, node), examined: null };
}

/**
 * Shows so many moves of the line, or as near to that as there are.
 * @param {Game} game
 * @param {number} moves
 */
export function goTo(game, moves) {
  return visit(game, line(game).slice(0, Math.max(moves, 0)).at(-1) ?? ROOT);
}

/**
 * Shows the board before the move of `node`.
 * @param {Game} game
 * @param {number} node
 * @returns {Game}
 */
export function examine(game, node) {
  return { ...visit(game, node), at: game.tree[node].parent, examined: node };
}

/**
 * Adds `moves` as a variation in place of a mistake, and shows the first of them.
 * @param {Game} game
 * @param {number} mistake
 * @param {Played[]} moves
 * @returns {Game}
 */
export function illustrate(game, mistake, moves) {
  const first = grow(game.tree, game.tree[mistake].parent, moves.slice(0, 1));
  const { tree, node: tip } = grow(first.tree, first.node, moves.slice(1));
  /** @type {Settings} */
  const settings = { ...game.settings, mode: "analyse" };
  return { ...game, tree, tip, at: first.node, examined: null, illustration: { mistake, tip }, settings };
}

/**
 * Shows the main line, where the one that is shown left it.
 * @param {Game} game
 * @returns {Game}
 */
export function backToMain(game) {
  const main = new Set(pathTo(game.tree, game.main));
  return { ...game, tip: game.main, at: line(game).findLast((node) => main.has(node)) ?? ROOT, examined: null };
}

/**
 * The last move on the board that a person made.
 * @param {Game} game
 */
export function lastOwnMove(game) {
  return pathTo(game.tree, game.at).findLast((node) => game.tree[node].move.player !== computerSide(game));
}

/**
 * Ends the line before the last move that a person made. What followed stays as a variation.
 * @param {Game} game
 * @returns {Game}
 */
export function undo(game) {
  const own = lastOwnMove(game);
  if (own === undefined) return game;
  const { parent } = game.tree[own];
  return { ...game, main: game.tip === game.main ? parent : game.main, tip: parent, at: parent, examined: null };
}

/**
 * Makes a move on the board. At the end of the main line it extends that, and elsewhere it
 * follows or begins a variation.
 * @param {Game} game
 * @param {Played} move
 */
export function advance(game, move) {
  const { tree, node } = grow(game.tree, game.at, [move]);
  return passComputersMoves(visit({ ...game, tree, main: game.at === game.main ? node : game.main }, node));
}

/**
 * Makes a person's move. Nobody moves for the computer: where its answer came next, the move is
 * played in place of the person's last one.
 * @param {Game} game
 * @param {Played} move
 */
export function play(game, move) {
  if (move.player !== computerSide(game)) return advance(game, move);
  if (game.at === game.tip) return game;
  const own = lastOwnMove(game);
  if (own === undefined) return passComputersMoves(game);
  // In both games, a move that is legal now was legal at every earlier turn.
  return advance(visit(game, game.tree[own].parent), { ...move, player: game.tree[own].move.player });
}

/**
 * Where the line already has the computer's answer, it gives that again.
 * @param {Game} game
 */
function passComputersMoves(game) {
  const ahead = line(game).slice(ply(game));
  const own = ahead.findIndex((node) => game.tree[node].move.player !== computerSide(game));
  return goTo(game, ply(game) + (own < 0 ? ahead.length : own));
}
