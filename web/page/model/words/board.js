// What is written on the board, and what a screen reader says of it.

/** @import {Solution, View} from "../../solver/schema.js" */
/** @import {Values} from "../scene/values.js" */

/** @typedef {{kind: string, text: string, said: string}} Label A value's classes, its text, and its spoken form. */

/** @type {Label} */
const SUGGESTION = { kind: "chance estimate", text: "try", said: "suggested" };
/** A line whose chance is this near the best is coloured as good, and one this far below it as bad. */
const GOOD_WITHIN = 0.05;
const BAD_FROM = 0.15;

/**
 * The label of the legal move `word`.
 * @param {Values} values
 * @param {string} word
 * @returns {Label | null}
 */
export function labelOf({ areShown, solution, suggested, marksUnknown }, word) {
  if (!areShown) return null;

  const value = solution?.values[word];
  if (value?.best) return { kind: `${value.outcome} best`, text: value.label, said: `${value.label}, a best move` };
  if (value) return { kind: value.outcome, text: value.label, said: value.label };

  if (solution?.too_early) return suggested.includes(word) ? SUGGESTION : null;

  const label = unprovenLabel(solution, word);
  if (!marksUnknown && label.kind === "unproven") return null;
  if (!solution?.done && label.kind === "unproven") return { kind: "searching", text: "…", said: "searching" };
  if (solution?.estimate?.word !== word) return label;
  return { kind: `${label.kind} estimate`, text: label.text, said: `${label.said}, estimated best` };
}

/**
 * @param {Solution | undefined} solution
 * @param {string} word
 * @returns {Label}
 */
function unprovenLabel(solution, word) {
  const chance = solution?.chances[word];
  if (!solution || chance === undefined) return { kind: "unproven", text: "?", said: "unproven" };

  const best = solution.estimate ? (solution.chances[solution.estimate.word] ?? chance) : chance;
  const looksGood = solution.estimate !== null && best - chance <= GOOD_WITHIN;
  const text = `${Math.round(100 * chance)}%`;
  const shade = looksGood ? " promising" : best - chance >= BAD_FROM ? " doubtful" : "";
  return { kind: `chance${shade}`, text, said: `an estimated ${text} chance of winning` };
}

/** @param {View} view */
export function describeRows({ names, board }) {
  const owner = (/** @type {string} */ initial) => names.find((name) => name[0] === initial) ?? "empty";
  const rows = board.rows.map((row, index) => `Row ${index + 1} from the top: ${[...row].map(owner).join(", ")}.`);
  return rows.join(" ");
}
