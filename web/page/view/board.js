// What both boards share: clicks, the keyboard, and the values and marks on their moves. A board's
// elements are made once for its size and then only changed, so focus stays put.

import { isReplayTask } from "../model/state.js";
import { describeRows, labelOf } from "../model/words/board.js";
import { boxes } from "./boxes.js";
import { connect4 } from "./connect4.js";
import { byId, classes, html, setAttributes, setText } from "./dom.js";
import { listenToDrags } from "./dragging.js";

/** @import {Scene} from "../model/scene.js" */
/** @import {Label} from "../model/words/board.js" */
/** @import {Board, Kind, MoveView} from "../solver/schema.js" */
/** @import {Sheet} from "./dragging.js" */

/** @typedef {{word: string, button: HTMLElement, value: HTMLElement}} Spot A move's place on the board. */

/** @typedef {{kind: string, closed: string}} Look A button's classes, and its name should it be no legal move. */

/**
 * @typedef {object} Drawing
 * @property {HTMLElement[]} parts
 * @property {Spot[]} spots
 * @property {Spot} entrance Where the Tab key first enters the board.
 * @property {Sheet} [sheet] The dots to drag between, in a game that has them.
 * @property {number} legibleWidth The narrowest button that has room for a value in words.
 * @property {(word: string, right: number, down: number) => string} neighbour It may be off the board.
 * @property {(scene: Scene) => void} draw Draws the position.
 * @property {(scene: Scene) => Look[]} looks One for each of the spots.
 */

/** @type {Record<string, {right: number, down: number}>} */
const DIRECTIONS = {
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
};
/** How far a click reaches, in buttons' lengths. It takes in a line to its ends, but not the middle of a box, which is nobody's. */
const REACH = 0.68;
/** How many letters of the contest's answer fit across the narrowest phone. */
const ANSWER_WIDTH = 36;
/** Below this share of the legible width, a button has no room even for a letter. */
const TINY_SHARE = 0.4;
/** @type {Record<Kind, (board: Board, options: {isEditable: boolean}) => Drawing>} */
const DRAWINGS = { connect4, boxes };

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
  const tabStop = board.querySelector('[tabindex="0"]');
  if (tabStop instanceof HTMLElement) tabStop.focus({ preventScroll: true });
}

/** A smaller board has a letter for each value, and the smallest marks only those that are known. */
function fitValues() {
  if (!drawing) return;
  const room = drawing.spots[0].button.offsetWidth / drawing.legibleWidth;
  document.body.classList.toggle("compact", room < 1);
  document.body.classList.toggle("tiny", room < TINY_SHARE);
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
  let nearest;
  let shortest = REACH;
  for (const { word, button } of drawing?.spots ?? []) {
    const { x, y, width, height } = button.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / Math.max(width, height);
    if (distance < shortest) {
      nearest = word;
      shortest = distance;
    }
  }
  return nearest;
}

/** @param {Event} event */
function buttonAt({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/** @param {(word: string) => void} play */
export function listenToBoard(play) {
  const playDragged = (/** @type {string} */ word) => {
    rove(word);
    // The drag may have begun on another line's button, which would keep the arrow keys.
    const focused = board.querySelector(":focus");
    if (focused instanceof HTMLElement) focused.blur();
    play(word);
  };
  listenToDrags(board, () => drawing?.sheet, playDragged);

  board.addEventListener("click", (event) => {
    const word = buttonAt(event)?.dataset.move ?? wordNear(event);
    if (!word) return;
    // After a click the arrow keys should step through the game, as they do everywhere but on the board.
    const isByPointer = event.detail > 0;
    if (isByPointer) rove(word)?.blur();
    play(word);
  });

  board.addEventListener("keydown", (event) => {
    const word = buttonAt(event)?.dataset.move;
    const direction = DIRECTIONS[event.key];
    if (!word || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    rove(drawing?.neighbour(word, direction.right, direction.down))?.focus();
  });

  board.addEventListener("pointerover", (event) => setTooltipOn(buttonAt(event)));
  new ResizeObserver(fitValues).observe(board);
}

/** @param {Scene} scene */
function build({ game, position: { view }, editor }) {
  const built = DRAWINGS[game.kind](view.board, { isEditable: editor !== null });
  for (const { word, button, value } of built.spots) {
    setAttributes(button, { "data-move": word, tabindex: -1 });
    value.append(html("b", {}), html("small", {}));
  }
  built.entrance.button.tabIndex = 0;

  const [across, down] = view.board.size;
  document.body.style.setProperty("--across", String(across));
  document.body.style.setProperty("--down", String(down));
  // The contest's answer has a letter for each line. Its room is set aside now, so that the board stays still.
  document.body.style.setProperty("--answer-rows", String(Math.ceil(built.spots.length / ANSWER_WIDTH)));
  board.setAttribute("aria-label", `A board of ${across}x${down} ${game.kind === "boxes" ? "dots" : "cells"}`);
  board.className = game.kind;
  board.replaceChildren(...built.parts);
  return built;
}

/** @param {Scene} scene */
export function drawBoard(scene) {
  const { game, position } = scene;
  const shape = `${game.kind} ${game.start.size} ${scene.editor !== null}`;
  if (!drawing || drawnFor !== shape) drawing = build(scene);
  drawnFor = shape;

  drawing.draw(scene);
  const looks = drawing.looks(scene);
  const legal = new Map(position.view.legal.map((move) => [move.word, move]));
  for (const [index, spot] of drawing.spots.entries()) {
    const move = legal.get(spot.word);
    if (move) drawLegalSpot(spot, looks[index], move, scene);
    else drawClosedSpot(spot, looks[index]);
  }

  setTooltipOn(hovered); // The label under the pointer may have changed.
  setText(byId("position"), describeRows(position.view));
}

/**
 * @param {Spot} spot
 * @param {Look} look
 * @param {MoveView} move
 * @param {Scene} scene
 */
function drawLegalSpot({ button, value }, look, { word, phrase }, { state, values, marks }) {
  const label = labelOf(values, word);
  const mark = marks.moves.get(word);
  const name = isReplayTask(state) ? `line ${word}` : phrase;
  const said = [name, label?.said, mark].filter(Boolean).join(", ");
  setAttributes(button, { class: classes(look.kind, mark), "aria-disabled": false, "aria-label": said });
  drawValue(value, label);
}

/**
 * @param {Spot} spot
 * @param {Look} look
 */
function drawClosedSpot({ button, value }, look) {
  setAttributes(button, { class: look.kind, "aria-disabled": true, "aria-label": look.closed });
  drawValue(value, null);
}

/**
 * @param {HTMLElement} element
 * @param {Label | null} label
 */
function drawValue(element, label) {
  const [verb, ...margin] = (label?.text ?? "").split(" ");
  setAttributes(element, { class: classes("value", label?.kind) });
  setText(element.children[0], verb);
  setText(element.children[1], margin.length > 0 ? ` ${margin.join(" ")}` : "");
}
