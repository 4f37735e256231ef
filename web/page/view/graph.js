// The score after each move of the line: up for the first player, and down for the second.
// Where no score is proven, an outlined bar shows the estimated chance.

import { pathTo } from "../model/tree.js";
import { byId, classes, svg } from "./dom.js";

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
    const [x, { score = null, chance = null, verdict = "", doubtful = false } = {}] = [
      (index + 0.5) * step,
      judgementOf(node),
    ];
    const here =
      node === (examined ?? at) ? [svg("rect", { class: "here", x: x - step / 2, width: step, height: HEIGHT })] : [];
    // From -1 to 1, with the first player ahead above 0.
    const lead = score !== null ? score / most : chance !== null ? 2 * chance - 1 : null;
    if (lead === null)
      return [...here, svg("circle", { class: "open", cx: x, cy: MIDDLE, r: Math.min(1.5, step / 3) })];
    const height = Math.abs(score ? 4 * Math.sign(score) + (MIDDLE - 17) * lead : (MIDDLE - 13) * lead);
    const bar = { x: x - step * 0.38, y: lead > 0 ? MIDDLE - height : MIDDLE, width: step * 0.76, height, rx: 1 };
    const sign = verdict === "blunder" ? "!" : doubtful && "?";
    const flag = sign ? [svg("text", { class: "flag", x, y: MIDDLE + (lead > 0 ? 11 : -3) }, sign)] : [];
    const kind = classes(score === null ? "estimated" : "bar", `player-${lead > 0 ? 0 : 1}`);
    return [...here, svg("rect", { class: kind, ...bar }), ...flag];
  });
  graph.replaceChildren(
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The score after each move" },
      svg("path", { class: "level", d: `M0 ${MIDDLE}H${WIDTH}` }),
      ...marks,
      svg("text", { x: 6, y: 11 }, `${view.names[0]} winning`),
      svg("text", { x: 6, y: HEIGHT - 4 }, `${view.names[1]} winning`),
      ...(marks.some((mark) => mark.classList.contains("estimated"))
        ? [svg("text", { class: "note", x: WIDTH - 6, y: 11 }, "outlined bars are estimates, ? is a likely mistake")]
        : []),
    ),
  );
}
