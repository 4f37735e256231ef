// A board that is being set up. It need not be legal, so it is not a position: the solver reads its text, and may refuse.

import { INITIALS } from "../game.js";

/** @import {Kind, View} from "../../solver/schema.js" */

/**
 * @typedef {object} Draft
 * @property {Kind} kind
 * @property {[number, number]} size In cells or in dots.
 * @property {number} turn
 * @property {string[]} rows The initial in each cell or box, or a full stop, from the top.
 * @property {string[]} lines The words of the lines that are drawn.
 */

/**
 * `brush` is the side whose discs a click drops, or null if it removes one. `mode` is the tab that stays selected.
 * @typedef {{type: "editing", draft: Draft, brush: number | null, mode: "analyse" | "task"}} Editing
 */

const EMPTY = ".";

/**
 * The board of a position.
 * @param {Kind} kind
 * @param {Pick<View, "board" | "moves" | "ply" | "toMove">} view
 * @returns {Draft}
 */
export function draftOf(kind, { board, moves, ply, toMove }) {
  const played = kind === "boxes" ? moves.slice(0, ply).map(({ word }) => word) : [];
  const setUp = board.setUp?.map((ends) => ends.join(" ")) ?? [];
  return { kind, size: board.size, turn: toMove, rows: board.rows, lines: [...setUp, ...played] };
}

/**
 * @param {Draft} draft
 * @returns {Draft}
 */
export function cleared(draft) {
  return { ...draft, turn: 0, rows: draft.rows.map((row) => EMPTY.repeat(row.length)), lines: [] };
}

/** @param {Draft} draft */
export function isEmpty({ rows, lines }) {
  return lines.length === 0 && rows.every((row) => row === EMPTY.repeat(row.length));
}

/**
 * @param {Draft} draft
 * @param {number} x From 0 at the left.
 * @param {number} y From 0 at the top.
 * @param {string} initial
 * @returns {Draft}
 */
function withCell(draft, x, y, initial) {
  const row = draft.rows[y];
  return { ...draft, rows: draft.rows.with(y, row.slice(0, x) + initial + row.slice(x + 1)) };
}

/**
 * Drops a disc of `side` in a column, or removes the column's top disc. It is null if there is no room, or no disc.
 * @param {Draft} draft
 * @param {number} column From 1.
 * @param {number | null} side
 */
export function withColumnChanged(draft, column, side) {
  const free = draft.rows.filter((row) => row[column - 1] === EMPTY).length;
  if (side === null) return free < draft.rows.length ? withCell(draft, column - 1, free, EMPTY) : null;
  return free > 0 ? withCell(draft, column - 1, free - 1, INITIALS.connect4[side]) : null;
}

/**
 * @param {Draft} draft
 * @param {string} word
 * @returns {Draft}
 */
export function withLineSwitched(draft, word) {
  const others = draft.lines.filter((line) => line !== word);
  return { ...draft, lines: others.length < draft.lines.length ? others : [...others, word] };
}

/**
 * Gives a box to A, then to B, and then to nobody. A box is named by its top left dot.
 * @param {Draft} draft
 * @param {number} x
 * @param {number} y
 */
export function withNextOwner(draft, x, y) {
  const owners = EMPTY + INITIALS.boxes;
  const next = (owners.indexOf(draft.rows[y - 1][x - 1]) + 1) % owners.length;
  return withCell(draft, x - 1, y - 1, owners[next]);
}

/**
 * The boxes that are closed and have no owner, or have an owner and are not closed.
 * @param {Draft} draft
 */
export function unsoundBoxes({ kind, rows, lines }) {
  if (kind !== "boxes") return [];
  const drawn = new Set(lines);
  const boxes = rows.flatMap((row, above) =>
    [...row].map((owner, before) => {
      const [x, y] = [before + 1, above + 1];
      const isClosed = [level(x, y), level(x, y + 1), upright(x, y), upright(x + 1, y)].every((side) =>
        drawn.has(side),
      );
      return { x, y, isClosed, isOwned: owner !== EMPTY };
    }),
  );
  return boxes.filter(({ isClosed, isOwned }) => isClosed !== isOwned);
}

/** @type {(x: number, y: number) => string} The word of the line to the right of a dot. */
const level = (x, y) => `${x} ${y} ${x + 1} ${y}`;
/** @type {(x: number, y: number) => string} The word of the line beneath a dot. */
const upright = (x, y) => `${x} ${y} ${x} ${y + 1}`;
/** @type {(length: number) => number[]} */
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

/**
 * The words of all the lines that a board has room for.
 * @param {Draft} draft
 */
export function everyLine({ kind, size: [across, down] }) {
  if (kind !== "boxes") return [];
  const levels = upTo(down).flatMap((y) => upTo(across - 1).map((x) => level(x, y)));
  return [...levels, ...upTo(down - 1).flatMap((y) => upTo(across).map((x) => upright(x, y)))];
}

/**
 * The draft as a grid or a diagram, for the solver and the command to read.
 * @param {Draft} draft
 */
export function textOfDraft({ kind, size: [across, down], turn, rows, lines }) {
  if (kind === "connect4") return [`${["Red", "Blue"][turn]} to move`, ...rows].join("\n");

  const drawn = new Set(lines);
  const picture = upTo(down).flatMap((y) => {
    const dots = upTo(across).map((x) => (drawn.has(level(x, y)) ? "o---" : "o   "));
    const boxes = upTo(across).map((x) => `${drawn.has(upright(x, y)) ? "|" : " "} ${rows[y - 1]?.[x - 1] ?? EMPTY} `);
    return [dots.join(""), boxes.join("").replaceAll(EMPTY, " ")];
  });
  return [`${INITIALS.boxes[turn]} to move`, ...picture.slice(0, -1).map((row) => row.trimEnd())].join("\n");
}

/**
 * The draft for an address: the turn, the cells or boxes, and a digit for each line, as in `1_A._1111000`.
 * @param {Draft} draft
 */
export function writeDraft(draft) {
  const drawn = new Set(draft.lines);
  const digits = everyLine(draft).map((word) => Number(drawn.has(word)));
  return [draft.turn, draft.rows.join(""), digits.join("")].join("_");
}

/**
 * Undoes `writeDraft`. It is null if that does not fit the `empty` board.
 * @param {string} written
 * @param {Draft} empty
 * @returns {Draft | null}
 */
export function readDraft(written, empty) {
  const [turn, cells = "", digits = ""] = written.split("_");
  const width = empty.rows[0].length;
  const rows = empty.rows.map((_, y) => cells.slice(y * width, (y + 1) * width));
  const draft = {
    ...empty,
    turn: Number(turn),
    rows,
    lines: everyLine(empty).filter((_, index) => digits[index] === "1"),
  };

  const hasKnownCells = new RegExp(`^[.${INITIALS[empty.kind]}]{${width * rows.length}}$`).test(cells);
  const floats = empty.kind === "connect4" && new RegExp(`[^.].{${width - 1}}\\.`).test(cells);
  return hasKnownCells && !floats && draft.turn <= 1 && writeDraft(draft) === written ? draft : null;
}
