// The Connect Four board: a button for each column.

import { INITIALS } from "../model/game.js";
import { classes, html, placed, setAttributes } from "./dom.js";

/** @import {Drawing} from "./board.js" */
/** @import {Scene} from "../model/scene.js" */
/** @import {Board} from "../solver/schema.js" */

const LEGIBLE_WIDTH_PX = 36;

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
  const fours = html("div", { class: "fours" });
  const rowNames = Array.from({ length: down }, (_, y) =>
    placed(html("span", { class: "row-name", "data-row": down - y }), 0, y),
  );
  return {
    parts: [...columns.map(({ button }) => button), ...rowNames, fours],
    spots: columns,
    entrance: columns[Math.floor(across / 2)],
    legibleWidth: LEGIBLE_WIDTH_PX,
    neighbour: (word, right) => String(Number(word) + right),
    draw(scene) {
      for (const [x, { cells }] of columns.entries()) {
        for (const [y, cell] of cells.entries()) drawCell(cell, x, y, scene);
      }
      fours.replaceChildren(...scene.plan.drawn.map((four) => outline(four, down)));
    },
    looks: () => columns.map(({ word }) => ({ kind: "column", closed: `column ${word}` })),
  };
}

/**
 * A loop around one of a plan's fours.
 * @param {number[][]} four
 * @param {number} down The number of rows.
 */
function outline([[x, y], [nextX, nextY]], down) {
  const element = html("span", {});
  const place = { x: x - 1, y: down - y, length: 3 * Math.hypot(nextX - x, nextY - y) };
  for (const [name, value] of Object.entries(place)) element.style.setProperty(`--${name}`, String(value));
  element.style.rotate = `${Math.atan2(y - nextY, nextX - x)}rad`;
  return element;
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

  const player = INITIALS.connect4.indexOf(rows[y][x]);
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
    "data-threat": (player < 0 ? threats[0]?.label : null) ?? null,
  });
}
