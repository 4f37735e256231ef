// Makes the state that an address describes, once the solver has read its lines.

import { begin } from "./game.js";
import { mistakeOf, pose, posePuzzle } from "./practice.js";
import { examine, show } from "./state.js";
import { ROOT, depthOf, find, pathTo } from "./tree.js";

/** @import {Played, View} from "../solver/schema.js" */
/** @import {Address, SavedPractice} from "./address.js" */
/** @import {Game} from "./game.js" */
/** @import {Place, Stage, State} from "./state.js" */

/**
 * A part of the address that does not fit the game gives way to plain analysis.
 * @param {Address} address
 * @param {Pick<View, "start" | "turn" | "moves"> & {board: {size: number[]}}} view Of the address's `text`.
 * @param {Played[][]} lines The address's other lines, with the played line first.
 * @returns {State}
 */
export function stateOf(address, view, lines) {
  const { mode, computer, level, values } = address.settings;
  const game = begin(address.kind, view, { computer, level, from: address.from }, [...lines, view.moves]);
  const place = placeOn(game, view.moves, address.ply);

  const plain = show({ game, activity: { type: "playing", at: ROOT }, showsValues: values }, mode, place);
  if (mode !== "analyse") return plain;
  if (address.plan !== null && address.kind === "connect4" && address.plan <= depthOf(game.tree, place.at)) {
    const { at: origin } = placeOn(game, view.moves, address.plan);
    return { ...plain, activity: { type: "planning", origin, ...place } };
  }
  return restorePractice(plain, address.practice, place) ?? restoreMistake(plain, address.mistake, place) ?? plain;
}

/**
 * The place after `ply` of a line's `moves`.
 * @param {Game} game
 * @param {Played[]} moves
 * @param {number | null} ply
 * @returns {Place}
 */
function placeOn({ tree }, moves, ply) {
  const words = moves.map(({ word }) => word);
  const tip = find(tree, words) ?? ROOT;
  const shown = pathTo(tree, tip).slice(0, ply ?? moves.length);
  return { at: shown.at(-1) ?? ROOT, tip };
}

/**
 * @param {State} state
 * @param {string[]} words The moves up to and including the mistake.
 * @param {Place} place
 * @returns {State | null}
 */
function restoreMistake(state, words, place) {
  const { tree } = state.game;
  const mistake = find(tree, words) ?? ROOT;
  if (mistake === ROOT) return null;
  if (place.at === tree[mistake].parent) return examine(state, mistake);
  if (!replaces(state.game, mistake, place)) return null;
  return { ...state, activity: { type: "illustration", mistake, ...place } };
}

/**
 * @param {State} state
 * @param {SavedPractice | null} saved
 * @param {Place} place
 * @returns {State | null}
 */
function restorePractice(state, saved, place) {
  if (!saved) return null;
  const played = pathTo(state.game.tree, state.game.main);
  const mistakes = saved.moves.map((number) => played[number - 1]);
  if (mistakes.some((node) => node === undefined)) return null;

  const { index, missed, puzzle, stage: type } = saved;
  const solved = Math.min(saved.solved, index, mistakes.length);
  const posed = puzzle ? posePuzzle(state, puzzle) : pose(state, mistakes, { index, solved });
  const { activity } = posed;
  if (activity.type !== "practising") return posed;

  const mistake = mistakeOf({ ...posed, activity });
  const isAnswered = (type === "tried" || type === "shown") && replaces(state.game, mistake, place);
  /** @type {Stage} */
  const stage = isAnswered ? { type, ...place } : { type: "asked", hinted: type === "hinted" };
  return { ...posed, activity: { ...activity, missed, stage } };
}

/**
 * Whether the board is on a line that replaces `mistake`, at that move or a later one.
 * @param {Game} game
 * @param {number} mistake
 * @param {Place} place
 */
function replaces({ tree }, mistake, { at }) {
  return pathTo(tree, at).some((node) => tree[node].parent === tree[mistake].parent);
}
