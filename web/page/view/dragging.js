// Draws a line by dragging from dot to dot, as on paper.

/** @import {Spot} from "./board.js" */

/**
 * @typedef {object} Sheet
 * @property {(event: MouseEvent) => number[]} place Where the pointer is, in cells. Dot (1, 1) is at 1, 1.
 * @property {(dot: number[], other: number[]) => Spot | undefined} openLine The undrawn line between two dots.
 */

/** In cells. A shorter movement is an unsteady click. */
const SHORTEST_DRAG = 0.5;
/** In cells. It leaves the middle of each box free, so that a finger can scroll the page from there. */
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

/** @type {(sheet: Sheet, dot: number[]) => boolean} */
const hasOpenLine = (sheet, [x, y]) =>
  [-1, 1].some((by) => sheet.openLine([x, y], [x + by, y]) || sheet.openLine([x, y], [x, y + by]));

/**
 * @param {HTMLElement} board
 * @param {() => Sheet | undefined} shownSheet
 * @param {(word: string) => void} draw
 */
export function listenToDrags(board, shownSheet, draw) {
  /** @type {{sheet: Sheet, start: number[], dot: number[] | null, hasMoved: boolean, line?: Spot} | null} */
  let drag = null;
  let endedAt = -Infinity;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!drag || !event.isPrimary) return;
    const place = drag.sheet.place(event);
    const end = dotNear(place);
    drag.hasMoved ||= distance(drag.start, place) >= SHORTEST_DRAG;
    drag.line?.button.removeAttribute("data-dragged");
    drag.line = drag.hasMoved && drag.dot && end ? drag.sheet.openLine(drag.dot, end) : undefined;
    drag.line?.button.setAttribute("data-dragged", "");
  }

  function stop() {
    drag?.line?.button.removeAttribute("data-dragged");
    drag = null;
  }

  board.addEventListener("pointerdown", (event) => {
    stop();
    endedAt = -Infinity;
    const sheet = shownSheet();
    if (!sheet || !event.isPrimary || event.button !== 0) return;
    const start = sheet.place(event);
    const dot = dotNear(start);
    drag = { sheet, start, dot: dot && hasOpenLine(sheet, dot) ? dot : null, hasMoved: false };
  });
  // Unlike `touch-action`, this stops the page from scrolling only when the finger may draw a line.
  board.addEventListener("touchmove", (event) => drag?.dot && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  window.addEventListener("pointermove", follow);
  window.addEventListener("pointercancel", stop);
  window.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    follow(event);
    const { sheet, hasMoved, line } = drag;
    stop();
    if (hasMoved) endedAt = event.timeStamp;
    if (line && sheet === shownSheet()) draw(line.word);
  });
  // That click would draw whichever line is nearest to the last dot.
  board.addEventListener(
    "click",
    (event) => event.detail > 0 && event.timeStamp - endedAt < CLICK_DELAY_MS && event.stopImmediatePropagation(),
    { capture: true },
  );
}
