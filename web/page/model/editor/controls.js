// What the buttons and the board do in the editor.

import { cleared, isEmpty, withColumnChanged, withLineSwitched, withNextOwner } from "./draft.js";

/** @import {Control} from "../controls.js" */
/** @import {Scene} from "../scene.js" */
/** @import {Draft, Editing} from "./draft.js" */

/**
 * @param {(editing: Editing) => Partial<Editing> | null} change
 * @returns {Control}
 */
export function inEditor(change) {
  return ({ state }) => {
    if (state.activity.type !== "editing") return null;
    const changes = change(state.activity);
    return changes && { ...state, activity: { ...state.activity, ...changes } };
  };
}

/** @type {Record<string, Control>} */
export const EDITOR_CONTROLS = {
  clear: inEditor(({ draft }) => (isEmpty(draft) ? null : { draft: cleared(draft) })),
};

/**
 * @param {Scene} scene
 * @param {string} word A column, a line, or a box as in `box 1 2`.
 */
export function clickInEditor(scene, word) {
  return inEditor(({ draft, brush }) => {
    const changed = clicked(draft, word, brush);
    return changed && { draft: changed };
  })(scene);
}

/**
 * @param {Draft} draft
 * @param {string} word
 * @param {number | null} brush
 */
function clicked(draft, word, brush) {
  if (draft.kind === "connect4") return withColumnChanged(draft, Number(word), brush);
  const [noun, x, y] = word.split(" ");
  return noun === "box" ? withNextOwner(draft, Number(x), Number(y)) : withLineSwitched(draft, word);
}
