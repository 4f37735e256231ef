// Makes the state that an address describes, once the solver has read its lines.

import { restoreLearning, restorePractice } from "./exercise/address.js";
import { begin } from "./game.js";
import { resume } from "./playing.js";
import { examine, show } from "./state.js";
import { ROOT, depthOf, find, pathTo } from "./tree.js";

/** @import {Played, View} from "../solver/schema.js" */
/** @import {Address} from "./address.js" */
/** @import {Game} from "./game.js" */
/** @import {Place, State} from "./state.js" */

/**
 * A part of the address that does not fit the game gives way to plain analysis.
 * @param {Address} address
 * @param {Pick<View, "start" | "turn" | "moves"> & {board: {size: number[]}}} view Of the address's `text`.
 * @param {Played[][]} lines The address's other lines, with the played line first.
 * @returns {State}
 */
export function stateOf(address, view, lines) {
  const { mode, computer, level, values: showsValues } = address.settings;
  const players = { computer, level, from: address.from };
  /** @type {(lines: Played[][]) => State} */
  const stateWith = (lines) => resume({ showsValues }, begin(address.kind, view, players, lines));

  // An exercise's moves are in the line that is shown, but are no part of the game.
  if (mode === "learn") {
    const start = stateWith([view.moves.slice(0, address.from)]);
    return {
      ...start,
      activity: restoreLearning(start, address.learning, view.moves.slice(address.from, address.ply ?? undefined)),
    };
  }
  if (mode === "analyse") {
    const own = stateWith(lines.length > 0 ? lines : [view.moves]);
    const practice = restorePractice(own, address.learning, view.moves.slice(0, address.ply ?? undefined));
    if (practice) return practice;
  }

  const whole = stateWith([...lines, view.moves]);
  const { game } = whole;
  const place = placeOn(game, view.moves, address.ply);
  const plain = show(whole, mode, place);
  if (mode !== "analyse") return plain;
  if (address.plan !== null && address.kind === "connect4" && address.plan <= depthOf(game.tree, place.at)) {
    const { at: origin } = placeOn(game, view.moves, address.plan);
    return { ...plain, activity: { type: "planning", origin, ...place } };
  }
  return restoreMistake(plain, address.mistake, place) ?? plain;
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
 * Whether the board is on a line that replaces `mistake`, at that move or a later one.
 * @param {Game} game
 * @param {number} mistake
 * @param {Place} place
 */
function replaces({ tree }, mistake, { at }) {
  return pathTo(tree, at).some((node) => tree[node].parent === tree[mistake].parent);
}
