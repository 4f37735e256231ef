// The Dots and Boxes board. Every line is a button, drawn or not, so that the arrow keys have a
// whole lattice to move on and focus is never dropped.

import { classes, html, placed, setAttributes, setText } from "./dom.js";

/** @import {Drawing} from "./board.js" */
/** @import {Board} from "../solver/schema.js" */

/**
 * Every place on a grid, counted from 1.
 * @param {number} across
 * @param {number} down
 */
function places(across, down) {
  return Array.from({ length: across * down }, (_, index) => [(index % across) + 1, Math.floor(index / across) + 1]);
}

/**
 * Left and right keep to a row of lines. Up and down take turns between lines across and upright ones.
 * @param {number} across
 * @returns {Drawing["neighbour"]}
 */
const neighbourOn = (across) => (word, right, down) => {
  const [x1, y1, x2, y2] = word.split(" ").map(Number);
  if (right) return [x1 + right, y1, x2 + right, y2].join(" ");
  if (x1 !== x2) return [x1, y1 + Math.min(down, 0), x1, y1 + Math.max(down, 0)].join(" ");
  const [x, y] = [Math.min(x1, across - 1), down > 0 ? y2 : y1];
  return [x, y, x + 1, y].join(" ");
};

/**
 * @param {Board} board
 * @returns {Drawing}
 */
export function boxes({ size: [across, down], axes = [[], []] }) {
  const ends = [
    ...places(across - 1, down).map(([x, y]) => [x, y, x + 1, y]),
    ...places(across, down - 1).map(([x, y]) => [x, y, x, y + 1]),
  ];
  const lines = ends.map(([x1, y1, x2, y2]) => {
    const [value, order] = [html("span", {}), html("span", { class: "order" })];
    const button = placed(html("button", { type: "button" }, value, order), (x1 + x2) / 2, (y1 + y2) / 2);
    return { word: [x1, y1, x2, y2].join(" "), button, value, order, upright: x1 === x2 };
  });
  /** @type {(kind: string, x: number, y: number) => HTMLElement} */
  const decoration = (kind, x, y) => placed(html("span", { class: kind, "aria-hidden": "true" }), x, y);
  const owned = places(across - 1, down - 1).map(([x, y]) => decoration("box", x + 0.5, y + 0.5));
  const names = [
    places(across, 1).map(([x]) => decoration("axis", x, down + 0.42)),
    places(down, 1).map(([y]) => decoration("axis", 0.55, y)),
  ];
  const dots = decoration("dots", (across + 1) / 2, (down + 1) / 2);
  const byWord = new Map(lines.map((line) => [line.word, line]));
  return {
    parts: [...owned, ...names.flat(), ...lines.map(({ button }) => button), dots],
    spots: lines,
    sheet: {
      place({ clientX, clientY }) {
        const { x, y, width, height } = dots.getBoundingClientRect();
        return [((clientX - x) / width) * across + 0.5, ((clientY - y) / height) * down + 0.5];
      },
      openLine(dot, other) {
        const line = byWord.get([...dot, ...other].join(" ")) ?? byWord.get([...other, ...dot].join(" "));
        return line?.button.getAttribute("aria-disabled") === "false" ? line : undefined;
      },
    },
    legibleWidth: 35,
    neighbour: neighbourOn(across),
    draw({ view, mode, features }) {
      const chains = new Map(features.map((mark) => [(mark.at[1] - 1) * (across - 1) + mark.at[0] - 1, mark]));
      const isTask = mode === "task";
      names.forEach((axis, which) => axis.forEach((name, at) => setText(name, isTask ? `${at + 1}` : axes[which][at])));
      [...view.board.rows.join("")].forEach((initial, index) => {
        const owner = view.names.indexOf(initial);
        const chain = chains.get(index);
        setAttributes(owned[index], {
          class: classes("box", owner >= 0 && `taken player-${owner}`, chain && "chain", chain?.long && "long"),
        });
        setText(owned[index], view.names[owner] ?? chain?.label ?? "");
      });
      const drawn = new Map(view.moves.slice(0, view.ply).map((move, index) => [move.word, { ...move, index }]));
      const setUp = new Set(view.board.setUp?.map((line) => line.join(" ")));
      const looks = new Map();
      for (const { word, order, upright } of lines) {
        const move = drawn.get(word);
        setText(order, move && isTask ? `${move.index + 1}${view.names[move.player]}` : "");
        const kind = classes(
          "line",
          upright && "upright",
          setUp.has(word) && "drawn set-up",
          move && `drawn player-${move.player}`,
          move?.index === view.ply - 1 && "last",
        );
        const by =
          move && (isTask ? `line ${word}, ${order.textContent}` : `${move.phrase}, by ${view.names[move.player]}`);
        const closed = by ?? "a set-up line";
        looks.set(word, { kind, closed });
      }
      return (word) => looks.get(word);
    },
  };
}
