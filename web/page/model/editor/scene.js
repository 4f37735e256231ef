// What the page shows of a board that is being set up.

import { everyLine, unsoundBoxes } from "./draft.js";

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
 * @property {string} contest The answer of the contest task, or nothing.
 * @property {string[]} unsound The words of the boxes that are at fault.
 */

const INSTRUCTIONS = {
  connect4: "Choose a colour, and click a column.",
  boxes: "Click a line to switch it, or a box to change its owner.",
};

/**
 * @param {Editing} editing
 * @param {Views} views
 * @returns {{view: View, editor: EditorShown}}
 */
export function editorScene({ draft, brush }, { view, fault }) {
  const { task } = view.board;
  const hasTask = draft.kind === "connect4" && !fault;
  const columns = task.drops?.length ? `: ${task.answer.trim()}` : "";
  const editor = {
    draft,
    brush,
    title: "Set up a board",
    detail: INSTRUCTIONS[draft.kind],
    isPosition: !fault,
    obstacle: boxesObstacle(draft) || fault || positionObstacle(view),
    contest: hasTask ? `${task.headline}${columns}` : "",
    unsound: unsoundBoxes(draft).map(({ x, y }) => `box ${x} ${y}`),
  };
  const board = boardOf(draft, view.board, { brush, hasTask });
  return { view: { ...view, toMove: brush ?? 0, board, legal: spotsOf(draft, board) }, editor };
}

/** @param {Draft} draft */
function boxesObstacle(draft) {
  const unsound = unsoundBoxes(draft);
  const closed = unsound.filter(({ isClosed }) => isClosed).length;
  if (closed > 0)
    return `${closed === 1 ? "A closed box has" : "Some closed boxes have"} no owner. Click each one that is marked.`;
  if (unsound.length === 0) return "";
  return "A box has an owner, but not all four sides. Draw them, or click the marked box until it is empty.";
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
