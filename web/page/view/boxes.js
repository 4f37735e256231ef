// The Dots and Boxes board. Every line is a button, drawn or not, so that the arrow keys have a
// whole lattice to move on and focus is never dropped.

import { isReplayTask } from "../model/state.js";
import { classes, html, placed, setAttributes, setText } from "./dom.js";

/** @import {Scene} from "../model/scene.js" */
/** @import {Board, Played} from "../solver/schema.js" */
/** @import {Drawing, Look, Spot} from "./board.js" */
/** @import {Sheet} from "./dragging.js" */

/** @typedef {Spot & {order: HTMLElement, isUpright: boolean}} Line `order` shows its move's number in the task. */

const LEGIBLE_WIDTH_PX = 35;
// Places are in cells, and dot (1, 1) is at 1, 1.
const COLUMN_NAMES_BELOW = 0.42;
const ROW_NAMES_AT = 0.55;

/**
 * @param {Board} board
 * @param {{isEditable: boolean}} options In the editor, each box has a button too.
 * @returns {Drawing}
 */
export function boxes({ size: [across, down], axes = [[], []] }, { isEditable }) {
  const level = places(across - 1, down).map(([x, y]) => makeLine([x, y, x + 1, y]));
  const upright = places(across, down - 1).map(([x, y]) => makeLine([x, y, x, y + 1]));
  const lines = [...level, ...upright];
  const squares = places(across - 1, down - 1).map(([x, y]) => decoration("box", x + 0.5, y + 0.5));
  const owners = isEditable ? places(across - 1, down - 1).map(([x, y]) => makeOwner(x, y)) : [];
  const spots = [...lines, ...owners];
  const columnNames = places(across, 1).map(([x]) => decoration("axis", x, down + COLUMN_NAMES_BELOW));
  const rowNames = places(1, down).map(([, y]) => decoration("axis", ROW_NAMES_AT, y));
  const dots = decoration("dots", (across + 1) / 2, (down + 1) / 2);

  return {
    parts: [...squares, ...columnNames, ...rowNames, ...spots.map(({ button }) => button), dots],
    spots,
    // The level lines are the first half, so this is near the middle of the board.
    entrance: lines[Math.floor(lines.length / 4)],
    sheet: sheetOf(dots, lines, { across, down }),
    legibleWidth: LEGIBLE_WIDTH_PX,
    neighbour(word, right, downward) {
      const direction = { right, down: downward };
      return isEditable ? neighbourInEditor(word, direction) : neighbourOf(word, direction, across);
    },
    draw(scene) {
      drawAxis(columnNames, axes[0], scene);
      drawAxis(rowNames, axes[1], scene);
      drawBoxes(squares, scene);
      drawOrder(lines, scene);
    },
    looks(scene) {
      const isUnsound = (/** @type {string} */ word) => scene.editor?.unsound.includes(word);
      const ofOwners = owners.map(({ word }) => ({ kind: classes("owner", isUnsound(word) && "unsound"), closed: "" }));
      return [...looksOf(lines, scene), ...ofOwners];
    },
  };
}

/**
 * Every place on a grid, counted from 1.
 * @param {number} across
 * @param {number} down
 */
function places(across, down) {
  const all = [];
  for (let y = 1; y <= down; y++) {
    for (let x = 1; x <= across; x++) all.push([x, y]);
  }
  return all;
}

/**
 * @param {number[]} ends
 * @returns {Line}
 */
function makeLine(ends) {
  const [x1, y1, x2, y2] = ends;
  const value = html("span", {});
  const order = html("span", { class: "order" });
  const button = placed(html("button", { type: "button" }, value, order), (x1 + x2) / 2, (y1 + y2) / 2);
  return { word: ends.join(" "), button, value, order, isUpright: x1 === x2 };
}

/**
 * The button that changes the owner of the box with this dot at its top left.
 * @param {number} x
 * @param {number} y
 * @returns {Spot}
 */
function makeOwner(x, y) {
  const value = html("span", {});
  return { word: `box ${x} ${y}`, button: placed(html("button", { type: "button" }, value), x + 0.5, y + 0.5), value };
}

/**
 * @param {string} kind
 * @param {number} x
 * @param {number} y
 */
function decoration(kind, x, y) {
  return placed(html("span", { class: kind, "aria-hidden": "true" }), x, y);
}

/**
 * Left and right keep to a row of lines. Up and down take turns between level lines and upright ones.
 * @param {string} word
 * @param {{right: number, down: number}} direction
 * @param {number} across
 */
function neighbourOf(word, { right, down }, across) {
  const [x1, y1, x2, y2] = word.split(" ").map(Number);
  if (right !== 0) return [x1 + right, y1, x2 + right, y2].join(" ");

  if (y1 === y2) {
    const top = down > 0 ? y1 : y1 - 1;
    return [x1, top, x1, top + 1].join(" ");
  }

  const x = Math.min(x1, across - 1);
  const y = down > 0 ? y2 : y1;
  return [x, y, x + 1, y].join(" ");
}

/**
 * A step of half a cell leads between a line and a box. One that would end on a dot goes on to the next line.
 * @param {string} word
 * @param {{right: number, down: number}} direction
 */
function neighbourInEditor(word, { right, down }) {
  const [x1, y1, x2 = x1 + 1, y2 = y1 + 1] = word.replace("box ", "").split(" ").map(Number);
  const isToDot = right === 0 ? x1 === x2 : y1 === y2;
  const distance = isToDot ? 1 : 0.5;
  const x = (x1 + x2) / 2 + right * distance;
  const y = (y1 + y2) / 2 + down * distance;
  if (!Number.isInteger(x) && !Number.isInteger(y)) return `box ${Math.floor(x)} ${Math.floor(y)}`;
  return [Math.floor(x), Math.floor(y), Math.ceil(x), Math.ceil(y)].join(" ");
}

/**
 * @param {HTMLElement} dots It reaches half a cell beyond the outer dots.
 * @param {Line[]} lines
 * @param {{across: number, down: number}} size
 * @returns {Sheet}
 */
function sheetOf(dots, lines, { across, down }) {
  const byWord = new Map(lines.map((line) => [line.word, line]));
  return {
    place({ clientX, clientY }) {
      const { x, y, width, height } = dots.getBoundingClientRect();
      return [((clientX - x) / width) * across + 0.5, ((clientY - y) / height) * down + 0.5];
    },
    openLine(dot, other) {
      const line = byWord.get([...dot, ...other].join(" ")) ?? byWord.get([...other, ...dot].join(" "));
      return line?.button.getAttribute("aria-disabled") === "false" ? line : undefined;
    },
  };
}

/**
 * The contest task numbers the dots.
 * @param {HTMLElement[]} elements
 * @param {string[]} names
 * @param {Scene} scene
 */
function drawAxis(elements, names, { state }) {
  for (const [index, element] of elements.entries()) {
    setText(element, isReplayTask(state) ? String(index + 1) : names[index]);
  }
}

/**
 * @param {HTMLElement[]} squares
 * @param {Scene} scene
 */
function drawBoxes(squares, { position: { view }, marks }) {
  const chains = new Map(marks.features.map((mark) => [mark.at.join(), mark]));
  for (const [y, row] of view.board.rows.entries()) {
    for (const [x, initial] of [...row].entries()) {
      const square = squares[y * row.length + x];
      const owner = view.names.indexOf(initial);
      const chain = chains.get([x + 1, y + 1].join());
      const kind = classes("box", owner >= 0 && `taken player-${owner}`, chain && "chain", chain?.long && "long");
      // A box that is taken has its owner in the middle, and its chain's length in a corner.
      setAttributes(square, { class: kind, "data-chain": owner >= 0 && chain ? chain.label : null });
      setText(square, view.names[owner] ?? chain?.label ?? "");
    }
  }
}

/**
 * The moves on the board, by their words. Each has its number, and its `order` as the contest task shows it.
 * @param {Scene} scene
 * @returns {Map<string, Played & {number: number, order: string}>}
 */
function drawnMoves({ position: { view } }) {
  const drawn = new Map();
  for (const [index, move] of view.moves.slice(0, view.ply).entries()) {
    const number = index + 1;
    drawn.set(move.word, { ...move, number, order: `${number}${view.names[move.player]}` });
  }
  return drawn;
}

/**
 * @param {Line[]} lines
 * @param {Scene} scene
 */
function drawOrder(lines, scene) {
  const drawn = scene.mode === "task" ? drawnMoves(scene) : null;
  for (const { word, order } of lines) setText(order, drawn?.get(word)?.order ?? "");
}

/**
 * @param {Line[]} lines
 * @param {Scene} scene
 * @returns {Look[]}
 */
function looksOf(lines, scene) {
  const { view } = scene.position;
  const drawn = drawnMoves(scene);
  const setUp = new Set(view.board.setUp?.map((ends) => ends.join(" ")));

  return lines.map(({ word, isUpright }) => {
    const move = drawn.get(word);
    const kind = classes(
      "line",
      isUpright && "upright",
      setUp.has(word) && "drawn set-up",
      move && `drawn player-${move.player}`,
      move?.number === view.ply && "last",
    );
    if (!move) return { kind, closed: "a set-up line" };
    if (scene.mode === "task") return { kind, closed: `line ${word}, ${move.order}` };
    return { kind, closed: `${move.phrase}, by ${view.names[move.player]}` };
  });
}
