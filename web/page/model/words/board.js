// What is written on the board, and what a screen reader says of it.

/** @import {View} from "../../solver/schema.js" */
/** @import {Values} from "../scene/values.js" */

/** @typedef {{kind: string, text: string, said: string}} Label A value's classes, its text, and its spoken form. */

/**
 * The label of the legal move `word`.
 * @param {Values} values
 * @param {string} word
 * @returns {Label | null}
 */
export function labelOf({ areShown, solution }, word) {
  if (!areShown) return null;

  const value = solution?.values[word];
  if (value?.best) return { kind: `${value.outcome} best`, text: value.label, said: `${value.label}, a best move` };
  if (value) return { kind: value.outcome, text: value.label, said: value.label };

  const label = unprovenLabel(solution?.chances[word]);
  if (!solution?.done && label.kind === "unproven") return { kind: "searching", text: "…", said: "searching" };
  if (solution?.estimate?.word !== word) return label;
  return { kind: `${label.kind} estimate`, text: label.text, said: `${label.said}, estimated best` };
}

/**
 * @param {number | undefined} chance
 * @returns {Label}
 */
function unprovenLabel(chance) {
  if (chance === undefined) return { kind: "unproven", text: "?", said: "unproven" };
  const text = `${Math.round(100 * chance)}%`;
  return { kind: "chance", text, said: `an estimated ${text} chance of winning` };
}

/** @param {View} view */
export function describeRows({ names, board }) {
  const owner = (/** @type {string} */ initial) => names.find((name) => name[0] === initial) ?? "empty";
  const rows = board.rows.map((row, index) => `Row ${index + 1} from the top: ${[...row].map(owner).join(", ")}.`);
  return rows.join(" ");
}
