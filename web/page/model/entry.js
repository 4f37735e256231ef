// Describes a game for the list of earlier games.

import { linesOf } from "./game.js";
import { identityOf } from "./shelf.js";
import { TITLES, count, result } from "./words/phrases.js";

/** @import {View} from "../solver/schema.js" */
/** @import {Game} from "./game.js" */
/** @import {Entry} from "./shelf.js" */

/**
 * @param {Game} game
 * @param {View} final The end of the line that was played.
 * @param {Pick<Entry, "address" | "time">} visit
 * @returns {Entry}
 */
export function entryFor(game, final, { address, time }) {
  const outcome = final.finished ? result(game, final) : "Unfinished";
  return {
    address,
    identity: identityOf(game),
    kind: game.kind,
    time,
    title: titleOf(game, final),
    board: boardOf(final),
    summary: `${outcome} · ${opponentOf(game, final)}`,
  };
}

/**
 * @param {Game} game
 * @param {View} final
 */
function titleOf(game, final) {
  const title = `${TITLES[game.kind]} ${game.start.size}, ${final.moves.length > 0 || final.blank ? count(final.moves.length, "move") : "a position"}`;
  const variations = linesOf(game).length - 1;
  return variations > 0 ? `${title}, ${count(variations, "variation")}` : title;
}

/**
 * @param {Game} game
 * @param {View} final
 */
function opponentOf({ players }, final) {
  if (players.computer !== null) return `against the computer, at level ${players.level}`;
  return players.from > 0 || final.moves.length === 0 ? "opened here" : "two friends";
}

/** @param {View} final */
function boardOf({ board, moves }) {
  // A move of Connect Four is at a column's number, and draws no line.
  const drawn = moves.map(({ at }) => at).filter((at) => typeof at !== "number");
  return { rows: board.rows, lines: [...(board.setUp ?? []), ...drawn] };
}
