// The values of the moves on the board.

import { modeOf, placeOf } from "../state.js";

/** @import {Solution, View} from "../../solver/schema.js" */
/** @import {FindingAt} from "../findings.js" */
/** @import {State} from "../state.js" */

/**
 * @typedef {object} Values
 * @property {boolean} areShown
 * @property {Solution} [solution] What the search has found so far.
 * @property {boolean} isSearching Whether a search for them should be running.
 * @property {string[]} suggested The likeliest moves, while their chances are too much alike to be shown.
 * @property {boolean} marksUnknown Whether a move with no value and no chance is marked with “…” or “?”.
 */

const SUGGESTED = 3;
/** On more moves than this, a mark on each would be clutter, and slow to draw after every click. */
const MOST_MARKED = 100;

/** @type {Values} */
export const NO_VALUES = { areShown: false, isSearching: false, suggested: [], marksUnknown: false };

/**
 * @param {State} state
 * @param {View} view
 * @param {FindingAt} findingAt
 * @returns {Values}
 */
export function valuesOf(state, view, findingAt) {
  const areWanted = modeOf(state) === "analyse" && state.showsValues;
  if (!areWanted || view.unsolvable || view.legal.length === 0) return NO_VALUES;

  const { solution } = findingAt(placeOf(state).at);
  return {
    areShown: true,
    solution,
    isSearching: !solution?.done,
    suggested: solution?.too_early ? likeliest(solution) : [],
    marksUnknown: view.legal.length <= MOST_MARKED,
  };
}

/** @param {Solution} solution */
function likeliest({ chances }) {
  const ranked = Object.keys(chances).sort((one, other) => (chances[other] ?? 0) - (chances[one] ?? 0));
  return ranked.slice(0, SUGGESTED);
}
