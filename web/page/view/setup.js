// The form that starts a game.

import { hasOwnGame } from "../model/state.js";
import { SIZE_NAMES } from "../model/words/phrases.js";
import { byId, field, setText } from "./dom.js";

/** @import {Players} from "../model/game.js" */
/** @import {Shown} from "../session.js" */

const USUAL_SIZES = { connect4: "7x6", boxes: "6x6" };

/** Who is to move on the board, which is the side that the visitor most likely wants to play on with. */
let toMove = 0;

byId("opponent").addEventListener("change", showFields);
byId("from-here").addEventListener("change", () => {
  if (field("from-here").checked) field("side").value = String(toMove);
  showFields();
});

function showFields() {
  byId("computer-settings").hidden = field("opponent").value === "friend";
  byId("size-field").hidden = field("from-here").checked;
}

/** @returns {Players} */
export function chosenPlayers() {
  const computer = field("opponent").value === "friend" ? null : 1 - Number(field("side").value);
  return { computer, level: field("level").value, from: 0 };
}

/**
 * Offers the players and the size of the game that is shown, if it has any of its own.
 * @param {Shown} shown
 * @param {{isFromHere: boolean}} options
 */
export function fillSetUp({ state, view }, { isFromHere }) {
  const { kind, start, players } = state.game;
  const isBetweenFriends = state.activity.type === "playing" && players.from === 0;
  if (hasOwnGame(state) && (players.computer !== null || isBetweenFriends)) {
    field("opponent").value = players.computer === null ? "friend" : "computer";
    field("side").value = String(1 - (players.computer ?? 1));
    field("level").value = players.level;
  }

  const [first, second] = byId("side").children;
  setText(first, `${view.names[0]} (begins)`);
  setText(second, view.names[1]);
  setText(byId("size-name"), SIZE_NAMES[kind]);
  field("size").value = hasOwnGame(state) || state.activity.type === "editing" ? start.size : USUAL_SIZES[kind];

  ({ toMove } = view);
  if (isFromHere) field("side").value = String(toMove);
  field("from-here").checked = isFromHere;
  byId("from-here-field").hidden = !isFromHere && (view.blank || view.legal.length === 0);
  showFields();
}
