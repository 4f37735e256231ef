// The Connect Four board: a button for each column.

import { classes, html, setAttributes } from "./dom.js";

/** @import {Drawing} from "./board.js" */
/** @import {Board} from "../solver/schema.js" */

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
    legibleWidth: 36,
    neighbour: (word, right) => String(Number(word) + right),
    draw({ view, mode, features }) {
      const { rows, task, last, winning, landings } = view.board;
      const [drops, four] = mode === "task" ? [task.drops ?? [], task.four] : [[], []];
      const [marked, latest] = [[...four, ...(winning ?? [])], last && mode !== "task" ? [last] : []];
      columns.forEach(({ cells }, x) =>
        cells.forEach((cell, y) => {
          const isHere = (/** @type {number[]} */ [column, row]) => column === x + 1 && row === down - y;
          const [player, drop] = ["RB".indexOf(rows[y][x]), drops.findIndex(isHere)];
          const here = features.filter(({ at }) => isHere(at));
          const kind = classes(
            "cell",
            player >= 0 && `disc player-${player}`,
            latest.some(isHere) && "last",
            (marked.some(isHere) || here.some(({ long }) => long)) && "four",
            landings?.some(isHere) && `landing player-${view.toMove}`,
            drop >= 0 && "drop",
            ...here.map((threat) => `threat-${threat.player}`),
          );
          setAttributes(cell, {
            class: kind,
            "data-drop": drop >= 0 ? drop + 1 : null,
            "data-threat": here[0]?.label ?? null,
          });
        }),
      );
      return (word) => ({ kind: "column", closed: `column ${word}` });
    },
  };
}
