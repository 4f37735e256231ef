// The list of earlier games.

import { byId, html } from "./dom.js";

/** @import {Entry} from "../model/shelf.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
let listed = "";

/**
 * @param {Entry[]} entries
 * @param {(address: string) => void} open
 */
export function drawShelf(entries, open) {
  const addresses = entries.map(({ address }) => address).join();
  if (addresses === listed) return;
  listed = addresses;
  const item = (/** @type {Entry} */ { address, title, time }) => {
    const button = html("button", { type: "button" }, title, html("small", {}, WHEN.format(Number(time) || 0)));
    return html("li", {}, Object.assign(button, { onclick: () => open(address) }));
  };
  const hadFocus = byId("shelf").contains(document.activeElement);
  byId("earlier").hidden = entries.length === 0;
  byId("shelf").replaceChildren(...entries.map(item));
  if (hadFocus) byId("headline").focus();
}
