// The form that chooses a puzzle's theme and difficulty.

import { DIFFICULTIES, THEMES } from "../model/exercise/puzzles.js";
import { byId, field, html } from "./dom.js";

/** @import {Wish} from "../model/exercise/puzzles.js" */
/** @import {Kind} from "../solver/schema.js" */

const form = byId("puzzle-choice");

/** @type {Kind} */
let shownKind = "connect4";
let drawnFor = "";

byId("theme").addEventListener("change", () => offerDifficulties(chosenPuzzles().difficulty));

/** @returns {Omit<Wish, "seed">} */
export function chosenPuzzles() {
  return { theme: field("theme").value || null, difficulty: Number(field("difficulty").value) || null };
}

/** @param {number | null} wanted It stays selected if the theme has it. */
function offerDifficulties(wanted) {
  const offered = THEMES[shownKind].find(({ id }) => id === field("theme").value)?.difficulties ?? DIFFICULTIES;
  const options = offered.map((difficulty) => html("option", { value: difficulty }, `${difficulty} of 5`));
  byId("difficulty").replaceChildren(html("option", { value: "" }, "Any"), ...options);
  field("difficulty").value = wanted && offered.includes(wanted) ? String(wanted) : "";
}

/**
 * The form stands in the menu, and beside each puzzle.
 * @param {Kind} kind
 * @param {Wish | null} wish That of the puzzle on the board, if there is one.
 */
export function drawPuzzleChoice(kind, wish) {
  const place = byId(wish ? "exercise-choice" : "menu-choice");
  if (form.parentElement !== place) place.append(form);

  const subject = JSON.stringify([kind, wish]);
  if (subject === drawnFor) return;
  drawnFor = subject;
  shownKind = kind;

  const options = THEMES[kind].map(({ id, title }) => html("option", { value: id }, title));
  byId("theme").replaceChildren(html("option", { value: "" }, "Mixed"), ...options);
  field("theme").value = wish?.theme ?? "";
  offerDifficulties(wish?.difficulty ?? null);
}
