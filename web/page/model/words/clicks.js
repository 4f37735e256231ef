// Why a click on the board did nothing.

import { isCheatTask } from "../state.js";

/** @import {Scene} from "../scene.js" */

/**
 * It is empty where the screen already says why, or where the click is most likely the second half of a double click.
 * @param {Scene} scene
 * @param {string} word
 */
export function ignoredClick({ state, game, position: { view, isThinking }, learning, editor }, word) {
  if (isThinking) return "The computer is thinking, so that click was ignored.";
  if (editor) return `Column ${word} is ${editor.brush === null ? "empty" : "full"}.`;
  if (isCheatTask(state))
    return "In this task only Red drops discs, as the numbers show. To change the board, press “Set up a board”.";
  if (learning?.activity.type === "reading") return "This is only a picture. Press “Try it” to play.";

  const isFull = game.kind === "connect4" && view.legal.length > 0 && view.legal.every((move) => move.word !== word);
  return isFull ? `Column ${word} is full.` : "";
}
