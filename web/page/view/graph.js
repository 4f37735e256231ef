// The score after each move of the line: up for the first player, and down for the second.

import { pathTo } from "../model/tree.js";
import { byId, svg } from "./dom.js";

/** @import {Scene} from "../model/scene.js" */

const [WIDTH, HEIGHT] = [360, 76];
const MIDDLE = HEIGHT / 2;
/** So that a short game's bars are not absurdly wide. */
const FEWEST_BARS = 20;
const graph = byId("graph");

/** @type {number[]} */
let nodes = [];

/** @param {(node: number) => void} select */
export function listenToGraph(select) {
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const node = nodes[Math.floor(((clientX - left) / width) * Math.max(nodes.length, FEWEST_BARS))];
    if (node !== undefined) select(node);
  });
}

/** @param {Scene} scene */
export function drawGraph({ game, at, tip, view, reviewed, examined, judgementOf }) {
  nodes = reviewed ? pathTo(game.tree, tip) : [];
  graph.hidden = nodes.length === 0;
  const step = WIDTH / Math.max(nodes.length, FEWEST_BARS);
  const most = Math.max(1, ...nodes.map((node) => Math.abs(judgementOf(node)?.score ?? 0)));
  const marks = nodes.flatMap((node, index) => {
    const [x, { score = null, verdict = "" } = {}] = [(index + 0.5) * step, judgementOf(node)];
    const here =
      node === (examined ?? at) ? [svg("rect", { class: "here", x: x - step / 2, width: step, height: HEIGHT })] : [];
    if (score === null)
      return [...here, svg("circle", { class: "open", cx: x, cy: MIDDLE, r: Math.min(1.5, step / 3) })];
    const height = score === 0 ? 0 : 4 + ((MIDDLE - 17) * Math.abs(score)) / most;
    const bar = { x: x - step * 0.38, y: score > 0 ? MIDDLE - height : MIDDLE, width: step * 0.76, height, rx: 1 };
    const flag =
      verdict === "blunder" ? [svg("text", { class: "flag", x, y: MIDDLE + (score > 0 ? 11 : -3) }, "!")] : [];
    return [...here, svg("rect", { class: `bar player-${score > 0 ? 0 : 1}`, ...bar }), ...flag];
  });
  graph.replaceChildren(
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The score after each move" },
      svg("path", { class: "level", d: `M0 ${MIDDLE}H${WIDTH}` }),
      ...marks,
      svg("text", { x: 6, y: 11 }, `${view.names[0]} winning`),
      svg("text", { x: 6, y: HEIGHT - 4 }, `${view.names[1]} winning`),
    ),
  );
}
