// The list of earlier games.

import { byId, html, svg } from "./dom.js";

/** @import {Entry} from "../model/shelf.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
let listed = "";

/**
 * A small picture of the game's last position. An earlier release's entry has none until it is opened again.
 * @param {Entry} entry
 */
function thumbnail({ kind, board = { rows: [], lines: [] } }) {
  const cells = board.rows.flatMap((row, y) =>
    [...row].map((owner, x) => {
      const side = (kind === "boxes" ? "AB" : "RB").indexOf(owner);
      const look = { class: side < 0 ? "blank" : `player-${side}`, "stroke-width": 0 };
      return svg("circle", { cx: x + 1.5, cy: y + 1.5, r: kind === "boxes" && side < 0 ? 0 : 0.4, ...look });
    }),
  );
  const path = board.lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");
  const viewBox = `0.9 0.9 ${(board.rows[0]?.length ?? 0) + 0.2} ${board.rows.length + 0.2}`;
  const lines = svg("path", { d: path, stroke: "currentColor", "stroke-width": 0.12 });
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...cells, lines);
}

/**
 * @param {Entry[]} entries
 * @param {(address: string) => void} open
 */
export function drawShelf(entries, open) {
  const addresses = entries.map(({ address }) => address).join();
  if (addresses === listed) return;
  listed = addresses;
  const item = (/** @type {Entry} */ entry) => {
    const { address, title, summary = "", time } = entry;
    const lines = [summary, WHEN.format(Number(time) || 0)].map((text) => html("small", {}, text));
    const button = html("button", { type: "button" }, thumbnail(entry), html("span", {}, title, ...lines));
    return html("li", {}, Object.assign(button, { onclick: () => open(address) }));
  };
  const hadFocus = byId("shelf").contains(document.activeElement);
  byId("earlier").hidden = entries.length === 0;
  byId("shelf").replaceChildren(...entries.map(item));
  if (hadFocus) byId("headline").focus();
}
