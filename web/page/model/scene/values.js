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
 */

/** @type {Values} */
export const NO_VALUES = { areShown: false, isSearching: false };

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
  return { areShown: true, solution, isSearching: !solution?.done };
}
