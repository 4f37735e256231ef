// The list of earlier games.

import { INITIALS } from "../model/game.js";
import { byId, html, svg } from "./dom.js";

/** @import {Entry} from "../model/shelf.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

// A thumbnail's lengths are in cells.
const PIECE_RADIUS = 0.4;
const LINE_WIDTH = 0.12;
const MARGIN = 0.1;

/** The addresses in the list, so that it is made again only when they change. */
let listed = "";

/**
 * A small picture of the game's last position.
 * @param {Entry} entry
 */
function thumbnail({ kind, board }) {
  const pieces = board.rows.flatMap((row, y) => [...row].map((owner, x) => piece(kind, owner, x, y)));
  const path = board.lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");
  const lines = svg("path", { d: path, stroke: "currentColor", "stroke-width": LINE_WIDTH });

  // Lines count their dots from 1, so the picture begins there.
  const corner = 1 - MARGIN;
  const width = (board.rows[0]?.length ?? 0) + 2 * MARGIN;
  const height = board.rows.length + 2 * MARGIN;
  const viewBox = `${corner} ${corner} ${width} ${height}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...pieces, lines);
}

/**
 * The disc or the box at `x` and `y`, which count from 0.
 * @param {string} kind
 * @param {string} owner
 * @param {number} x
 * @param {number} y
 */
function piece(kind, owner, x, y) {
  const side = INITIALS[kind === "boxes" ? "boxes" : "connect4"].indexOf(owner);
  const isOpenBox = kind === "boxes" && side < 0;
  return svg("circle", {
    cx: x + 1.5,
    cy: y + 1.5,
    r: isOpenBox ? 0 : PIECE_RADIUS,
    class: side < 0 ? "blank" : `player-${side}`,
    "stroke-width": 0,
  });
}

/**
 * @param {Entry} entry
 * @param {(address: string) => void} open
 */
function item(entry, open) {
  const summary = html("small", {}, entry.summary);
  const time = html("small", {}, WHEN.format(Number(entry.time) || 0));
  const button = html("button", { type: "button" }, thumbnail(entry), html("span", {}, entry.title, summary, time));
  button.onclick = () => open(entry.address);
  return html("li", {}, button);
}

/**
 * @param {Entry[]} entries
 * @param {(address: string) => void} open
 */
export function drawShelf(entries, open) {
  const addresses = entries.map(({ address }) => address).join();
  if (addresses === listed) return;
  listed = addresses;

  const hadFocus = byId("shelf").contains(document.activeElement);
  byId("earlier").hidden = entries.length === 0;
  byId("shelf").replaceChildren(...entries.map((entry) => item(entry, open)));
  if (hadFocus) byId("text").focus();
}
