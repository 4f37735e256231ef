// The set-up form, which describes the next game. It follows the open game until the visitor changes it.

import { byId, field, setText } from "./dom.js";

/** @import {Players} from "../model/game.js" */
/** @import {State} from "../model/state.js" */

const PLAYER_FIELDS = ["opponent", "side", "level"];
let isChanged = false;

/** @param {() => void} listener Called when the visitor chooses other players. */
export function listenToSetUp(listener) {
  for (const id of PLAYER_FIELDS) {
    byId(id).addEventListener("change", () => {
      isChanged = true;
      showFields();
      listener();
    });
  }
}

function showFields() {
  byId("computer-settings").hidden = field("opponent").value === "friend";
}

/** @returns {Players} */
export function chosenPlayers() {
  const computer = field("opponent").value === "friend" ? null : 1 - Number(field("side").value);
  return { computer, level: field("level").value, from: 0 };
}

/** @param {string[]} names */
export function nameSides([first, second]) {
  const options = byId("side").children;
  setText(options[0], `${first}, first`);
  setText(options[1], `${second}, second`);
}

/** @param {State} state One that has just been opened. */
export function followGame({ game: { kind, start, players }, activity }) {
  // A size that somebody has typed and not yet used stays as it is.
  const size = field(`size-${kind}`);
  if (size.value === size.defaultValue || !size.value.trim()) size.value = start.size;
  size.defaultValue = start.size;

  const isBetweenFriends = activity.type === "playing" && players.from === 0;
  const namesOpponent = players.computer !== null || isBetweenFriends;
  if (isChanged || !namesOpponent) return;
  field("opponent").value = players.computer === null ? "friend" : "computer";
  field("side").value = String(1 - (players.computer ?? 1));
  field("level").value = players.level;
  showFields();
}
