// Draws a line by dragging from dot to dot, as on paper.

/** @import {Spot} from "./board.js" */

/**
 * @typedef {object} Sheet
 * @property {(event: MouseEvent) => number[]} place Where the pointer is, in cells. Dot (1, 1) is at 1, 1.
 * @property {(dot: number[], other: number[]) => Spot | undefined} openLine The undrawn line between two dots.
 */

/**
 * @typedef {object} Drag
 * @property {Sheet} sheet
 * @property {number[]} start
 * @property {number[] | null} dot The dot that it began on, if a line can be drawn from there.
 * @property {boolean} hasMoved
 * @property {Spot} [line] The line that it would draw if it ended now.
 */

/** A movement of fewer cells than this is an unsteady click. */
const SHORTEST_DRAG = 0.5;
/** This many cells leave the middle of each box free, so that a finger can scroll the page from there. */
const DOT_REACH = 0.42;
/** A browser may follow a drag with a click, within this time. */
const CLICK_DELAY_MS = 400;

/** @type {(place: number[], other: number[]) => number} */
const distance = ([x1, y1], [x2, y2]) => Math.hypot(x1 - x2, y1 - y2);

/** @param {number[]} place */
function dotNear(place) {
  const dot = place.map(Math.round);
  return distance(place, dot) <= DOT_REACH ? dot : null;
}

/**
 * @param {Sheet} sheet
 * @param {number[]} dot
 */
function hasOpenLine(sheet, dot) {
  const [x, y] = dot;
  return [-1, 1].some((by) => sheet.openLine(dot, [x + by, y]) || sheet.openLine(dot, [x, y + by]));
}

/**
 * @param {HTMLElement} board
 * @param {() => Sheet | undefined} shownSheet
 * @param {(word: string) => void} draw
 */
export function listenToDrags(board, shownSheet, draw) {
  /** @type {Drag | null} */
  let drag = null;
  let endedAt = -Infinity;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!drag || !event.isPrimary) return;
    const place = drag.sheet.place(event);
    const end = dotNear(place);
    if (distance(drag.start, place) >= SHORTEST_DRAG) drag.hasMoved = true;

    drag.line?.button.removeAttribute("data-dragged");
    drag.line = drag.hasMoved && drag.dot && end ? drag.sheet.openLine(drag.dot, end) : undefined;
    drag.line?.button.setAttribute("data-dragged", "");
  }

  function stop() {
    drag?.line?.button.removeAttribute("data-dragged");
    drag = null;
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    stop();
    endedAt = -Infinity;
    const sheet = shownSheet();
    if (!sheet || !event.isPrimary || event.button !== 0) return;

    const start = sheet.place(event);
    const dot = dotNear(start);
    drag = { sheet, start, dot: dot && hasOpenLine(sheet, dot) ? dot : null, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  function finish(event) {
    if (!drag || !event.isPrimary) return;
    follow(event);
    const { sheet, hasMoved, line } = drag;
    stop();

    if (hasMoved) endedAt = event.timeStamp;
    if (line && sheet === shownSheet()) draw(line.word);
  }

  /**
   * Unlike `touch-action`, this stops the page from scrolling only when the finger may draw a line.
   * @param {TouchEvent} event
   */
  function preventScrolling(event) {
    if (drag?.dot && event.cancelable) event.preventDefault();
  }

  /**
   * A click that follows a drag would draw whichever line is nearest to the last dot.
   * @param {MouseEvent} event
   */
  function dropClickAfterDrag(event) {
    const isByPointer = event.detail > 0;
    if (isByPointer && event.timeStamp - endedAt < CLICK_DELAY_MS) event.stopImmediatePropagation();
  }

  board.addEventListener("pointerdown", begin);
  board.addEventListener("touchmove", preventScrolling, { passive: false });
  board.addEventListener("click", dropClickAfterDrag, { capture: true });
  window.addEventListener("pointermove", follow);
  window.addEventListener("pointercancel", stop);
  window.addEventListener("pointerup", finish);
}
