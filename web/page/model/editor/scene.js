// What the page shows of a board that is being set up.

import { INITIALS } from "../game.js";
import { everyLine, isEmpty, unsoundBoxes } from "./draft.js";

/** @import {Board, MoveView, View} from "../../solver/schema.js" */
/** @import {Views} from "../scene.js" */
/** @import {Draft, Editing} from "./draft.js" */

/**
 * @typedef {object} EditorShown
 * @property {Draft} draft
 * @property {number | null} brush
 * @property {string} title
 * @property {string} detail
 * @property {boolean} isPosition Whether the solver reads the board.
 * @property {string} obstacle Why the board cannot be analysed, or nothing.
 * @property {string[]} unsound The words of the boxes that are at fault.
 */

const INSTRUCTIONS = {
  connect4: "Choose a colour, and then a column.",
  boxes: "Choose a line to draw or erase it, or a box to own it.",
};

/**
 * @param {Editing} editing
 * @param {Views} views
 * @returns {{view: View, editor: EditorShown}}
 */
export function editorScene({ draft, brush, mode }, { view, fault }) {
  const { task } = view.board;
  const hasTask = draft.kind === "connect4" && !fault;
  const columns = task.drops?.length ? `: ${task.answer.trim()}` : "";
  const unsound = unsoundBoxes(draft);
  const editor = {
    draft,
    brush,
    title: hasTask && mode === "task" ? `${task.headline}${columns}` : "Set up a board",
    detail: draft.kind === "connect4" && !isEmpty(draft) ? discsIn(draft) : INSTRUCTIONS[draft.kind],
    isPosition: !fault,
    obstacle: boxesObstacle(unsound) || fault || positionObstacle(view),
    unsound: unsound.map(({ x, y }) => `box ${x} ${y}`),
  };
  const board = boardOf(draft, view.board, { brush, hasTask });
  return { view: { ...view, toMove: brush ?? 0, board, legal: spotsOf(draft, board) }, editor };
}

/** @param {{isClosed: boolean, isOwned: boolean}[]} unsound */
function boxesObstacle(unsound) {
  const sentences = [
    unsound.some(({ isClosed }) => isClosed) && "A closed box has no owner. Choose it to give it one.",
    unsound.some(({ isOwned }) => isOwned) &&
      "A box has an owner, but not all four sides. Draw them, or remove its owner.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Counting the discs catches a slip in copying a real game.
 * @param {Draft} draft
 */
function discsIn({ rows, turn }) {
  const [red, blue] = [...INITIALS.connect4].map((initial) => rows.join("").split(initial).length - 1);
  const counts = `${red} Red and ${blue} Blue`;
  if (Math.abs(red - blue) > 1) return `${counts}, which no real game has.`;
  const leader = red > blue ? 0 : 1;
  return red !== blue && turn === leader ? `${counts}, so is it not ${["Blue", "Red"][leader]}'s turn?` : `${counts}.`;
}

/** @param {View} view */
function positionObstacle({ finished, status, unsolvable }) {
  if (finished) return `${status}, so there is no move to analyse or to play.`;
  return unsolvable ? `This size can be played, but not analysed. ${unsolvable}` : "";
}

/**
 * @param {Draft} draft
 * @param {Board} solvers The solver's view of the draft, or of an empty board.
 * @param {{brush: number | null, hasTask: boolean}} options
 * @returns {Board}
 */
function boardOf({ rows, lines }, solvers, { brush, hasTask }) {
  const setUp = lines.map((word) => /** @type {[number, number, number, number]} */ (word.split(" ").map(Number)));
  const task = hasTask ? solvers.task : { ...solvers.task, drops: null, four: [] };
  return { ...solvers, rows, setUp, task, landings: hasTask && brush !== null ? solvers.landings : [] };
}

/**
 * Everything that can be clicked, in the form of legal moves.
 * @param {Draft} draft
 * @param {Board} board
 * @returns {MoveView[]}
 */
function spotsOf(draft, { axes = [[], []] }) {
  /** @type {(word: string, phrase: string) => MoveView} */
  const spot = (word, phrase) => ({ word, name: word, phrase, at: 0 });
  if (draft.kind === "connect4") return [...draft.rows[0]].map((_, x) => spot(String(x + 1), `column ${x + 1}`));

  /** @type {(x: number, y: number) => string} */
  const dot = (x, y) => axes[0][x - 1] + axes[1][y - 1];
  const drawn = new Set(draft.lines);
  const lines = everyLine(draft).map((word) => {
    const [x1, y1, x2, y2] = word.split(" ").map(Number);
    return spot(word, `line ${dot(x1, y2)}-${dot(x2, y1)}, ${drawn.has(word) ? "drawn" : "not drawn"}`);
  });
  const boxes = draft.rows.flatMap((row, y) =>
    [...row].map((owner, x) =>
      spot(`box ${x + 1} ${y + 1}`, `box ${dot(x + 1, y + 2)}, ${owner === "." ? "nobody" : owner}'s`),
    ),
  );
  return [...lines, ...boxes];
}
