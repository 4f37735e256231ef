// What each mode lets the page show of a game.

import { isMistake } from "./findings.js";

/** @import {View} from "../solver/schema.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Game} from "./game.js" */

/** @typedef {ReturnType<typeof sceneOf>} Scene */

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
  const valued = !view.unsolvable && mode === "analyse" && values && view.legal.length > 0;
  const judgementOf = (/** @type {number} */ node) => (reviewed ? findingAt(node).judgement : undefined);
  const examined = game.examined !== null && isMistake(judgementOf(game.examined)) ? game.examined : null;
  return {
    game,
    view,
    mode,
    reviewed,
    valued,
    examined,
    judgementOf,
    findingAt,
    review: reviewed ? findingAt(game.tip).review : undefined,
    solution: valued ? findingAt(game.at).solution : undefined,
  };
}
