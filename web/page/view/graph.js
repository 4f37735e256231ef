// The score after each move of the line: up for the first player, and down for the second.
// Where no score is proven, an outlined bar shows the estimated chance.

import { pathTo } from "../model/tree.js";
import { byId, classes, svg } from "./dom.js";

/** @import {Scene} from "../model/scene.js" */
/** @import {Judgement} from "../solver/schema.js" */

/** @typedef {{middle: number, width: number}} Column One move's share of the graph's width. */

// Lengths are in the units of the picture's view box.
const WIDTH = 360;
const HEIGHT = 76;
const MIDDLE = HEIGHT / 2;

/** This leaves room for the captions. */
const TALLEST_BAR = MIDDLE - 13;
/** Even the narrowest win must not look like a draw. */
const SHORTEST_WIN = 4;
/** How much of its column a bar fills. */
const BAR_SHARE = 0.76;
const LARGEST_DOT_RADIUS = 1.5;
const CAPTION_INSET = 6;
/** How far a text's baseline is below a line that it hangs from, and above one that it stands on. */
const TEXT_DROP = 11;
const FLAG_LIFT = 3;
const CAPTION_LIFT = 4;

/** The graph has room for this many bars at least, so that a short game's are not too wide. */
const FEWEST_BARS = 20;

const graph = byId("graph");

/** @type {number[]} */
let nodes = [];

/** @param {(node: number) => void} select */
export function listenToGraph(select) {
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const share = (clientX - left) / width;
    const node = nodes[Math.floor(share * columnCount())];
    if (node !== undefined) select(node);
  });
}

function columnCount() {
  return Math.max(nodes.length, FEWEST_BARS);
}

/** @param {Scene} scene */
export function drawGraph({ game, position, review, mistake }) {
  nodes = review.isShown ? pathTo(game.tree, position.tip) : [];
  graph.hidden = nodes.length === 0;

  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The score after each move" },
    svg("path", { class: "level", d: `M0 ${MIDDLE}H${WIDTH}` }),
  );

  const width = WIDTH / columnCount();
  const largestScore = Math.max(1, ...nodes.map((node) => Math.abs(review.judgementOf(node)?.score ?? 0)));
  for (const [index, node] of nodes.entries()) {
    const column = { middle: (index + 0.5) * width, width };
    if (node === (mistake.examined ?? position.at)) {
      picture.append(svg("rect", { class: "here", x: column.middle - width / 2, width, height: HEIGHT }));
    }
    picture.append(...marksFor(review.judgementOf(node), column, largestScore));
  }

  const [first, second] = position.view.names;
  picture.append(svg("text", { x: CAPTION_INSET, y: TEXT_DROP }, `${first} winning`));
  picture.append(svg("text", { x: CAPTION_INSET, y: HEIGHT - CAPTION_LIFT }, `${second} winning`));
  if (picture.querySelector(".estimated")) {
    const note = "outlined bars are estimates, ? is a likely mistake";
    picture.append(svg("text", { class: "note", x: WIDTH - CAPTION_INSET, y: TEXT_DROP }, note));
  }
  graph.replaceChildren(picture);
}

/**
 * A move's bar and its flag, or a dot if nothing is known of it.
 * @param {Judgement | undefined} judgement
 * @param {Column} column
 * @param {number} largestScore
 */
function marksFor(judgement, { middle, width }, largestScore) {
  const rise = judgement ? riseOf(judgement, largestScore) : null;
  if (!judgement || rise === null) {
    return [svg("circle", { class: "open", cx: middle, cy: MIDDLE, r: Math.min(LARGEST_DOT_RADIUS, width / 3) })];
  }

  const isUp = rise > 0;
  const bar = svg("rect", {
    class: classes(judgement.score === null ? "estimated" : "bar", isUp ? "player-0" : "player-1"),
    x: middle - (width * BAR_SHARE) / 2,
    y: isUp ? MIDDLE - rise : MIDDLE,
    width: width * BAR_SHARE,
    height: Math.abs(rise),
    rx: 1,
  });

  const flag = flagOf(judgement);
  if (!flag) return [bar];
  // The flag goes on the side that the bar leaves free.
  const y = isUp ? MIDDLE + TEXT_DROP : MIDDLE - FLAG_LIFT;
  return [bar, svg("text", { class: "flag", x: middle, y }, flag)];
}

/**
 * How far a bar reaches above the middle, which is negative if the second player is ahead.
 * @param {Judgement} judgement
 * @param {number} largestScore
 */
function riseOf({ score, chance }, largestScore) {
  if (score !== null) return SHORTEST_WIN * Math.sign(score) + (TALLEST_BAR - SHORTEST_WIN) * (score / largestScore);
  if (chance !== null) return TALLEST_BAR * (2 * chance - 1);
  return null;
}

/** @param {Judgement} judgement */
function flagOf({ verdict, doubtful }) {
  if (verdict === "blunder") return "!";
  return doubtful ? "?" : null;
}
