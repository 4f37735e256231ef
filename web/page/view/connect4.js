// The Connect Four board: a button for each column.

import { classes, html, setAttributes } from "./dom.js";

/** @import {Drawing} from "./board.js" */
/** @import {Scene} from "../model/scene.js" */
/** @import {Board} from "../solver/schema.js" */

const LEGIBLE_WIDTH_PX = 36;
/** The letters of the players' discs in a board's rows. */
const INITIALS = "RB";

/**
 * @param {Board} board
 * @returns {Drawing}
 */
export function connect4({ size: [across, down] }) {
  const columns = Array.from({ length: across }, (_, index) => {
    const cells = Array.from({ length: down }, () => html("span", {}));
    const value = html("span", {});
    const name = html("span", { class: "axis" }, String(index + 1));
    const button = html("button", { type: "button" }, ...cells, " ", name, " ", value);
    return { word: String(index + 1), button, value, cells };
  });
  return {
    parts: columns.map(({ button }) => button),
    spots: columns,
    entrance: columns[Math.floor(across / 2)],
    legibleWidth: LEGIBLE_WIDTH_PX,
    neighbour: (word, right) => String(Number(word) + right),
    draw(scene) {
      for (const [x, { cells }] of columns.entries()) {
        for (const [y, cell] of cells.entries()) drawCell(cell, x, y, scene);
      }
    },
    looks: () => columns.map(({ word }) => ({ kind: "column", closed: `column ${word}` })),
  };
}

/**
 * @param {HTMLElement} cell
 * @param {number} x From 0 at the left.
 * @param {number} y From 0 at the top.
 * @param {Scene} scene
 */
function drawCell(cell, x, y, { mode, position: { view }, marks }) {
  const { rows, task, last, winning, landings } = view.board;
  // The solver counts from 1, and its rows go upwards.
  const isHere = (/** @type {number[]} */ [column, row]) => column === x + 1 && row === rows.length - y;
  const isTask = mode === "task";

  const player = INITIALS.indexOf(rows[y][x]);
  const drop = isTask && task.drops ? task.drops.findIndex(isHere) : -1;
  const threats = marks.features.filter(({ at }) => isHere(at));
  const isLast = !isTask && last && isHere(last);
  const isInFour = winning?.some(isHere) || (isTask && task.four.some(isHere)) || threats.some(({ long }) => long);

  const kind = classes(
    "cell",
    player >= 0 && `disc player-${player}`,
    isLast && "last",
    isInFour && "four",
    landings?.some(isHere) && `landing player-${view.toMove}`,
    drop >= 0 && "drop",
    ...threats.map((threat) => `threat-${threat.player}`),
  );
  setAttributes(cell, {
    class: kind,
    "data-drop": drop >= 0 ? drop + 1 : null,
    "data-threat": threats[0]?.label ?? null,
  });
}
