// The story of the game, in which each move that is named is a link.

import { pathTo } from "../model/tree.js";
import { story } from "../model/words/story.js";
import { byId, html } from "./dom.js";

/** @import {Scene} from "../model/scene.js" */

const MOVE_NAME = /\b([Mm]ove \d+)/;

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
  line = pathTo(scene.game.tree, scene.position.tip);
  if (paragraph.textContent === text) return;

  // Splitting keeps the names, as every second part.
  const parts = text.split(MOVE_NAME).map((part, index) => (index % 2 === 1 ? linkTo(part) : part));
  paragraph.replaceChildren(...parts);
}

/** @param {string} name Such as `move 4`. */
function linkTo(name) {
  const number = name.split(" ")[1];
  return html("button", { type: "button", class: "link", "data-number": number }, name);
}
