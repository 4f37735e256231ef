// The story of the game, in which each move that is named is a link.

import { pathTo } from "../model/tree.js";
import { story } from "../model/words.js";
import { byId, html } from "./dom.js";

/** @import {Scene} from "../model/scene.js" */

const paragraph = byId("story");
/** @type {number[]} */
let line = [];

/** @param {(node: number) => void} select */
export function listenToStory(select) {
  paragraph.addEventListener("click", ({ target }) => {
    const number = target instanceof HTMLElement ? target.dataset.number : undefined;
    if (number) select(line[Number(number) - 1]);
  });
}

/** @param {Scene} scene */
export function drawStory(scene) {
  const text = story(scene);
  line = pathTo(scene.game.tree, scene.tip);
  if (paragraph.textContent === text) return;
  const link = (/** @type {string} */ name) =>
    html("button", { type: "button", class: "link", "data-number": name.split(" ")[1] }, name);
  paragraph.replaceChildren(...text.split(/\b([Mm]ove \d+)/).map((part, index) => (index % 2 ? link(part) : part)));
}
