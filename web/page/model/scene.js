// What each mode lets the page show of a game.

import { isMistake } from "./findings.js";
import { computerSide, line } from "./game.js";
import { isPosed } from "./practice.js";

/** @import {View} from "../solver/schema.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Game} from "./game.js" */

/** @typedef {ReturnType<typeof sceneOf>} Scene */

/**
 * The move that was tried, or once a hint was asked for, the blunder itself.
 * @param {Game} game
 */
function practised(game) {
  if (!game.practice) return null;
  const { tried, hinted, blunders } = game.practice;
  return tried !== null && !isPosed(game) ? tried : hinted ? blunders[0] : null;
}

/**
 * @param {Game} game
 * @param {View} view
 * @param {Findings} findings
 */
export function sceneOf(game, view, findings) {
  const { mode, values } = game.settings;
  const findingAt = findings.of(game);
  // Play gives no hints while the game goes on.
  const reviewed = !view.unsolvable && (mode === "analyse" || (mode === "play" && view.finished));
  const valued = !view.unsolvable && mode === "analyse" && values && !game.practice && view.legal.length > 0;
  const judgementOf = (/** @type {number} */ node) => (reviewed ? findingAt(node).judgement : undefined);
  const examined = game.examined !== null && isMistake(judgementOf(game.examined)) ? game.examined : null;
  const illustrated = game.illustration?.tip === game.tip ? game.illustration.mistake : null;
  return {
    game,
    view,
    mode,
    reviewed,
    valued,
    examined,
    /** The move whose reason is told. */
    explained: game.practice ? practised(game) : (examined ?? illustrated),
    judgementOf,
    /** The blunders to learn from, which the computer's are not. */
    blunders: line(game).filter(
      (node) => judgementOf(node)?.verdict === "blunder" && game.tree[node].move.player !== computerSide(game),
    ),
    findingAt,
    review: reviewed ? findingAt(game.tip).review : undefined,
    solution: valued ? findingAt(game.at).solution : undefined,
  };
}
