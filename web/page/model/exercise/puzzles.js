// The puzzles that the visitor can choose between.

import { menuAddress } from "./lessons.js";

/** @import {Kind} from "../../solver/schema.js" */

/** @typedef {{seed: number, theme: string | null, difficulty: number | null}} Wish Null stands for any. */
/** @typedef {{id: string, title: string, difficulties: number[]}} Theme Other difficulties are too rare to wait for. */

/** The boards, in cells and in dots. */
export const PUZZLE_SIZES = { connect4: "7x6", boxes: "5x5" };

export const DIFFICULTIES = [1, 2, 3, 4, 5];

/** @type {Record<Kind, Theme[]>} */
export const THEMES = {
  connect4: [
    { id: "double-threat", title: "Double threats", difficulties: [1, 2] },
    { id: "forcing-run", title: "Forcing runs", difficulties: [2, 3] },
    { id: "defence", title: "Stopping a threat", difficulties: [2, 3] },
    { id: "zugzwang", title: "Zugzwang", difficulties: [3, 4] },
    { id: "claimeven", title: "Claimeven", difficulties: [5] },
  ],
  boxes: [
    { id: "which-chain", title: "Which chain to give", difficulties: [1, 2, 3, 4] },
    { id: "double-dealing", title: "Double-dealing", difficulties: [1, 2, 3] },
    { id: "take-everything", title: "When not to double-deal", difficulties: [2, 3] },
    { id: "hard-hearted-handout", title: "The hard-hearted handout", difficulties: [2, 3] },
    { id: "control", title: "The long chain rule", difficulties: [3, 4, 5] },
    { id: "sacrifice", title: "Sacrifices", difficulties: [3, 4, 5] },
  ],
};

/**
 * The address that looks for a puzzle. The same wish always gives the same one.
 * @param {Kind} kind
 * @param {Wish} wish
 */
export function puzzleAddress(kind, wish) {
  const fields = new URLSearchParams();
  writePuzzle(fields, wish, []);
  return `${menuAddress(kind)}&${fields}`;
}

/**
 * @param {URLSearchParams} fields
 * @param {Wish} wish
 * @param {number[]} found The puzzle's difficulty, once there is a puzzle.
 */
export function writePuzzle(fields, { seed, theme, difficulty }, found) {
  fields.set("puzzle", [seed, ...found].join("."));
  if (theme !== null) fields.set("theme", theme);
  if (difficulty !== null) fields.set("difficulty", String(difficulty));
}
