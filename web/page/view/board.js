// What both boards share: clicks, the keyboard, and the values and marks on their moves. A board's
// elements are made once for its size and then only changed, so focus stays put.

import { boxes } from "./boxes.js";
import { connect4 } from "./connect4.js";
import { byId, classes, html, setAttributes, setText } from "./dom.js";
import { listenToDrags } from "./dragging.js";

/** @import {Scene} from "../model/scene.js" */
/** @import {Sheet} from "./dragging.js" */

/**
 * @typedef {{word: string, button: HTMLElement, value: HTMLElement}} Spot A move's place on the board.
 * @typedef {object} Drawing
 * @property {HTMLElement[]} parts
 * @property {Spot[]} spots
 * @property {Sheet} [sheet] The dots to drag between, in a game that has them.
 * @property {number} legibleWidth The narrowest button that has room for a value in words.
 * @property {(word: string, right: number, down: number) => string} neighbour It may be off the board.
 * @property {(scene: Scene) => (word: string) => {kind: string, closed: string}} draw
 *   Draws the position, and gives each button's classes and its name should it be no legal move.
 */

/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In buttons' lengths. It takes in a line to its ends, but not the middle of a box, which is nobody's. */
const REACH = 0.68;
/** How many letters of the contest's answer fit across the narrowest phone. */
const ANSWER_WIDTH = 36;
const board = byId("board");

/** @type {Drawing | null} */
let drawing = null;
let drawnFor = "";
/** @type {Element | null} */
let hovered = null;

/**
 * Makes one button the board's stop for the Tab key.
 * @param {string | undefined} word
 */
function rove(word) {
  const chosen = drawing?.spots.find((spot) => spot.word === word)?.button;
  if (!chosen) return null;
  board.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  chosen.tabIndex = 0;
  return chosen;
}

export function focusBoard() {
  /** @type {HTMLElement | null} */ (board.querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
}

/** A smaller board has a letter for each value, and the smallest marks only those that are known. */
function fitValues() {
  if (!drawing) return;
  const room = drawing.spots[0].button.offsetWidth / drawing.legibleWidth;
  document.body.classList.toggle("compact", room < 1);
  document.body.classList.toggle("tiny", room < 0.4);
}

/**
 * Gives a tooltip to the move under the pointer only. The browser restyles every button whose title changes, which
 * is slow on a large board.
 * @param {Element | null} button
 */
function setTooltipOn(button) {
  if (button !== hovered) hovered?.removeAttribute("title");
  hovered = button;
  if (!button) return;
  const isLegal = button.getAttribute("aria-disabled") === "false";
  setAttributes(button, { title: isLegal ? button.getAttribute("aria-label") : null });
}

/**
 * The move whose button's middle is nearest to a click, if any is in reach.
 * @param {MouseEvent} click
 */
function wordNear({ clientX, clientY }) {
  const near = (drawing?.spots ?? []).flatMap(({ word, button }) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / Math.max(width, height);
    return distance < REACH ? [{ word, distance }] : [];
  });
  return near.sort((a, b) => a.distance - b.distance)[0]?.word;
}

/** @param {(word: string) => void} play */
export function listenToBoard(play) {
  const wordAt = (/** @type {Event} */ { target }) =>
    target instanceof Element ? target.closest("button")?.dataset.move : undefined;
  listenToDrags(
    board,
    () => drawing?.sheet,
    (word) => {
      rove(word);
      // The drag may have begun on another line's button, which would keep the arrow keys.
      /** @type {HTMLElement | null} */ (board.querySelector(":focus"))?.blur();
      play(word);
    },
  );
  board.addEventListener("click", (event) => {
    const word = wordAt(event) ?? wordNear(event);
    if (!word) return;
    // After a click the arrow keys should step through the game, as they do everywhere but on the board.
    if (event.detail > 0) rove(word)?.blur();
    play(word);
  });
  board.addEventListener("pointerover", ({ target }) =>
    setTooltipOn(/** @type {Element} */ (target).closest("button")),
  );
  board.addEventListener("keydown", (event) => {
    const [word, direction] = [wordAt(event), DIRECTIONS[event.key]];
    if (!word || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    rove(drawing?.neighbour(word, direction[0], direction[1]))?.focus();
  });
  new ResizeObserver(fitValues).observe(board);
}

/** @param {Scene} scene */
function build({ game, view }) {
  const [across, down] = view.board.size;
  const built = (drawing = { connect4, boxes }[game.kind](view.board));
  for (const { word, button, value } of built.spots) {
    setAttributes(button, { "data-move": word, tabindex: -1 });
    value.append(html("b", {}), html("small", {}));
  }
  board.style.setProperty("--across", String(across));
  board.style.setProperty("--down", String(down));
  // The contest's answer has a letter for each line. Its room is set aside now, so that the board stays still.
  document.body.style.setProperty("--answer-rows", String(Math.ceil(built.spots.length / ANSWER_WIDTH)));
  board.setAttribute("aria-label", `A board of ${across}x${down} ${game.kind === "boxes" ? "dots" : "cells"}`);
  board.className = game.kind;
  board.replaceChildren(...built.parts);
  rove(built.spots[Math.floor(built.spots.length / (game.kind === "boxes" ? 4 : 2))].word);
  return built;
}

/**
 * What to write on a legal move, and what to say of it.
 * @param {Scene} scene
 * @param {string} word
 */
function valueOf({ valued, solution }, word) {
  const value = solution?.values[word];
  if (!valued) return null;
  if (value) {
    const said = value.best ? `${value.label}, a best move` : value.label;
    return { kind: classes(value.outcome, value.best && "best"), text: value.label, said };
  }
  const chance = solution?.chances[word];
  if (chance !== undefined) {
    const [text, isBest] = [`${Math.round(100 * chance)}%`, solution?.estimate?.word === word];
    const said = `an estimated ${text} chance of winning${isBest ? ", estimated best" : ""}`;
    return { kind: classes("chance", isBest && "estimate"), text, said };
  }
  if (!solution?.done) return { kind: "searching", text: "…", said: "searching" };
  if (solution.estimate?.word !== word) return { kind: "unproven", text: "?", said: "unproven" };
  return { kind: "unproven estimate", text: "?", said: "unproven, estimated best" };
}

/**
 * The rows in words, for a screen reader.
 * @param {Scene} scene
 */
function describe({ view }) {
  const cell = (/** @type {string} */ initial) => view.names.find((name) => name[0] === initial) ?? "empty";
  return view.board.rows.map((row, at) => `Row ${at + 1} from the top: ${[...row].map(cell).join(", ")}.`).join(" ");
}

/** @param {Scene} scene */
export function drawBoard(scene) {
  const { game, view, mode } = scene;
  const shape = `${game.kind} ${game.start.size}`;
  const current = drawing && drawnFor === shape ? drawing : build(scene);
  drawnFor = shape;

  const lookOf = current.draw(scene);
  const legal = new Map(view.legal.map((move) => [move.word, move]));
  for (const { word, button, value: place } of current.spots) {
    const [move, look] = [legal.get(word), lookOf(word)];
    const [value, mark] = move ? [valueOf(scene, word), scene.marks.get(word)] : [];
    const name = mode === "task" && game.kind === "boxes" ? `line ${word}` : move?.phrase;
    const label = move ? [name, value?.said, mark].filter(Boolean).join(", ") : look.closed;
    setAttributes(button, { class: classes(look.kind, mark), "aria-disabled": !move, "aria-label": label });
    setAttributes(place, { class: classes("value", value?.kind) });
    const [verb, ...margin] = (value?.text ?? "").split(" ");
    setText(place.children[0], verb);
    setText(place.children[1], margin.length > 0 ? ` ${margin.join(" ")}` : "");
  }
  setTooltipOn(hovered); // The label under the pointer may have changed.
  setText(byId("position"), describe(scene));
}
