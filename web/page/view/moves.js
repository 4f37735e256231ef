// The list of moves: the main line, with each variation beneath the move that it replaces.

import { ROOT, childrenIn, pathTo } from "../model/tree.js";
import { byId, classes, html, setAttributes, setText } from "./dom.js";

/** @import {Game} from "../model/game.js" */
/** @import {Scene} from "../model/scene.js" */

/** @type {Record<string, string>} */
const SIGNS = { inaccuracy: "?!", blunder: "??", "likely mistake": "?" };
const list = byId("moves");

/** @type {{button: HTMLElement, number: number}[]} */
let entries = [];
/** @type {Pick<Game, "tree" | "main"> | null} */
let listed = null;
/** @type {HTMLElement | undefined} */
let current;

/** @param {Game} game */
function build({ tree, main }) {
  const [childrenOf, onMain] = [childrenIn(tree), new Set(pathTo(tree, main))];
  entries = [];
  /** @type {(first: number, number: number) => HTMLElement} */
  const variation = (first, number) =>
    html("div", { class: "variation" }, entry(first, number), ...after(first, number));
  /** @type {(node: number, number: number) => HTMLElement} */
  const entry = (node, number) => {
    const parts = [html("small", {}, `${number}.`), " ", html("span", {})];
    entries[node] = { button: html("button", { type: "button", "data-node": node }, ...parts), number };
    return entries[node].button;
  };
  /** @type {(node: number, number: number) => HTMLElement[]} */
  const after = (node, number) => {
    /** @type {HTMLElement[]} */
    const parts = [];
    const isMain = node === ROOT || onMain.has(node);
    for (let next = /** @type {number | undefined} */ (node); next !== undefined;) {
      const children = childrenOf(next);
      number += 1;
      next = children.find((child) => !isMain || onMain.has(child));
      if (next !== undefined) parts.push(entry(next, number));
      for (const other of children) if (other !== next) parts.push(variation(other, number));
    }
    return parts;
  };
  list.replaceChildren(...after(ROOT, 0));
}

/** Scrolls the list alone, since the page must stay still. */
function reveal() {
  if (!current) return;
  const [top, height] = [current.offsetTop - list.scrollTop, current.offsetHeight];
  if (top < 0 || top + height > list.clientHeight)
    list.scrollTop = current.offsetTop - (list.clientHeight - height) / 2;
}

/** @param {(node: number) => void} select */
export function listenToMoves(select) {
  list.addEventListener("click", ({ target }) => {
    const node = target instanceof Element ? target.closest("button")?.dataset.node : undefined;
    if (node) select(Number(node));
  });
  list.addEventListener("keydown", (event) => {
    // Left and right keep to the line that is shown, so these reach the others.
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const buttons = [...list.querySelectorAll("button")];
    if (!by || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + by]?.focus();
  });
  new ResizeObserver(reveal).observe(list);
}

/** @param {Scene} scene */
export function drawMoves({ game, at, view, mode, examined, judgementOf }) {
  const [hadFocus, before] = [list.contains(document.activeElement), current];
  if (listed?.tree !== game.tree || listed.main !== game.main) build(game);
  listed = game;
  current = entries[examined ?? at]?.button;
  entries.forEach(({ button, number }, node) => {
    const { player, name, word } = game.tree[node].move;
    const { verdict = "", doubtful = false } = judgementOf(node) ?? {};
    const rating = doubtful ? "likely mistake" : verdict;
    const text = mode === "task" && game.kind === "boxes" ? `${view.names[player]} ${word}` : name;
    setAttributes(button, {
      class: classes(`player-${player}`, verdict),
      tabindex: button === (current ?? entries[0].button) ? 0 : -1,
      "aria-current": button === current || null,
      "aria-label": [`${number}. ${text}`, `by ${view.names[player]}`, rating].filter(Boolean).join(", "),
    });
    setText(button.children[1], text + (SIGNS[rating] ?? ""));
  });
  if (current === before) return;
  if (current) reveal();
  else list.scrollTop = 0;
  if (hadFocus) current?.focus({ preventScroll: true });
}
