// The list of moves: the main line, with each variation beneath the move that it replaces.

import { isReplayTask } from "../model/state.js";
import { ROOT, childrenIn, pathTo } from "../model/tree.js";
import { byId, classes, html, setAttributes, setText } from "./dom.js";

/** @import {Game} from "../model/game.js" */
/** @import {Scene} from "../model/scene.js" */

/** @type {Record<string, string>} */
const SIGNS = { inaccuracy: "?!", blunder: "??", "likely mistake": "?" };
/** @type {Record<string, number>} */
const DIRECTIONS = { ArrowUp: -1, ArrowDown: 1 };
const list = byId("moves");

/**
 * Each node's button, and the number of its move.
 * @type {{button: HTMLElement, number: number}[]}
 */
let entries = [];
/** @type {Pick<Game, "tree" | "main"> | null} */
let listed = null;
/** @type {HTMLElement | undefined} */
let current;

/** @param {Game} game */
function build({ tree, main }) {
  const childrenOf = childrenIn(tree);
  const played = new Set([ROOT, ...pathTo(tree, main)]);

  /**
   * Adds the rest of the line after `node` to `element`, with the variations that leave it.
   * @param {HTMLElement} element
   * @param {number} node
   * @param {number} firstNumber The number of the move after `node`.
   */
  function addLine(element, node, firstNumber) {
    let parent = node;
    for (let number = firstNumber; ; number++) {
      const children = childrenOf(parent);
      const next = played.has(parent) ? children.find((child) => played.has(child)) : children.at(0);
      if (next !== undefined) element.append(addEntry(next, number));

      for (const other of children.filter((child) => child !== next)) {
        const variation = html("div", { class: "variation" }, addEntry(other, number));
        addLine(variation, other, number + 1);
        element.append(variation);
      }

      if (next === undefined) return;
      parent = next;
    }
  }

  entries = [];
  list.replaceChildren();
  addLine(list, ROOT, 1);
}

/**
 * @param {number} node
 * @param {number} number
 */
function addEntry(node, number) {
  const parts = [html("small", {}, `${number}.`), " ", html("span", {})];
  const button = html("button", { type: "button", "data-node": node }, ...parts);
  entries[node] = { button, number };
  return button;
}

/** Scrolls the list alone, since the page must stay still. */
function reveal() {
  if (!current) return;
  const top = current.offsetTop - list.scrollTop;
  const height = current.offsetHeight;
  const isInView = top >= 0 && top + height <= list.clientHeight;
  if (!isInView) list.scrollTop = current.offsetTop - (list.clientHeight - height) / 2;
}

/** @param {(node: number) => void} select */
export function listenToMoves(select) {
  list.addEventListener("click", ({ target }) => {
    const node = target instanceof Element ? target.closest("button")?.dataset.node : undefined;
    if (node) select(Number(node));
  });
  list.addEventListener("keydown", (event) => {
    // Left and right keep to the line that is shown, so these reach the others.
    const by = DIRECTIONS[event.key];
    if (!by || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const buttons = [...list.querySelectorAll("button")];
    buttons[buttons.indexOf(event.target) + by]?.focus();
  });
  new ResizeObserver(reveal).observe(list);
}

/** @param {Scene} scene */
export function drawMoves(scene) {
  const { game, position, mistake } = scene;
  const hadFocus = list.contains(document.activeElement);
  const before = current;

  if (listed?.tree !== game.tree || listed.main !== game.main) build(game);
  listed = game;
  current = entries[mistake.examined ?? position.at]?.button;
  for (const node of game.tree.keys()) drawEntry(scene, node);

  if (current === before) return;
  if (current) reveal();
  else list.scrollTop = 0;
  if (hadFocus) current?.focus({ preventScroll: true });
}

/**
 * @param {Scene} scene
 * @param {number} node
 */
function drawEntry({ state, game, position, review }, node) {
  const { button, number } = entries[node];
  const { player, name, word } = game.tree[node].move;
  const mover = position.view.names[player];
  const text = isReplayTask(state) ? `${mover} ${word}` : name;
  const { verdict = "", doubtful = false } = review.judgementOf(node) ?? {};
  const rating = doubtful ? "likely mistake" : verdict;

  const tabStop = current ?? entries[0].button;
  setAttributes(button, {
    class: classes(`player-${player}`, verdict),
    tabindex: button === tabStop ? 0 : -1,
    "aria-current": button === current ? true : null,
    "aria-label": [`${number}. ${text}`, `by ${mover}`, rating].filter(Boolean).join(", "),
    title: rating in SIGNS ? rating : null,
  });
  setText(button.children[1], text + (SIGNS[rating] ?? ""));
}
