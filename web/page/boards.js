// Draws the boards that the server describes, and lets the keyboard move about on them.

import { byId, classes, html } from "./dom.js";

/** @import {Move, Solution, View} from "./api.js" */

/**
 * The button for a move, with an empty place for its value.
 * @param {Move} move
 * @param {string} kind
 * @param {...Node} children
 */
function moveButton(move, kind, ...children) {
  const attributes = { type: "button", class: kind, tabindex: -1, "data-move": move.word, "data-phrase": move.phrase };
  return html("button", attributes, ...children, html("span", { class: "value" }));
}

/**
 * @param {View} view
 * @param {boolean} withTask
 */
function connect4({ board, legal }, withTask) {
  const [across, down] = board.size;
  const columns = Array.from({ length: across }, (_, index) => {
    const x = index + 1;
    const cells = board.rows.map((row, fromTop) => {
      const isHere = (/** @type {number[]} */ cell) => cell[0] === x && cell[1] === down - fromTop;
      const player = "RB".indexOf(row[index]);
      const drop = withTask ? (board.task.drops ?? []).findIndex(isHere) : -1;
      const kind = classes(
        "cell",
        player >= 0 && `disc player-${player}`,
        board.last && isHere(board.last) && "last",
        board.winning?.some(isHere) && "winning",
        board.landings?.some(isHere) && "landing",
        drop >= 0 && "drop",
      );
      return html("span", { class: kind }, player >= 0 ? row[index] : drop >= 0 ? String(drop + 1) : "");
    });
    const move = legal.find((move) => move.at === x);
    const closed = { word: String(x), at: x, phrase: `column ${x}` };
    const button = moveButton(move ?? closed, "column", ...cells, html("span", { class: "name" }, String(x)));
    button.ariaDisabled = String(!move);
    return button;
  });
  return html("div", { class: "columns" }, ...columns);
}

/**
 * @param {View} view
 * @param {boolean} withTask
 */
function boxes({ board, legal, moves, ply, names }, withTask) {
  const [across, down] = board.size;
  const sheet = html("div", { class: "sheet" });
  /** @type {(element: HTMLElement, x: number, y: number) => void} */
  const place = (element, x, y) => {
    element.style.setProperty("--x", String(x));
    element.style.setProperty("--y", String(y));
    if (!(element instanceof HTMLButtonElement)) element.ariaHidden = "true";
    sheet.append(element);
  };
  /** @type {(element: HTMLElement, move: Pick<Move, "at">, turned?: boolean) => void} */
  const placeOnLine = (element, move, turned = true) => {
    const [x1, y1, x2, y2] = /** @type {number[]} */ (move.at);
    element.classList.toggle("upright", turned && x1 === x2);
    place(element, (x1 + x2) / 2, (y1 + y2) / 2);
  };
  for (let x = 1; x <= across; x++) place(html("span", { class: "name" }, String(x)), x, 0.6);
  for (let y = 1; y <= down; y++) place(html("span", { class: "name" }, String(y)), 0.6, y);
  board.rows.forEach((row, y) =>
    [...row].forEach((owner, x) => {
      if (names.includes(owner))
        place(html("span", { class: `box player-${names.indexOf(owner)}` }, owner), x + 1.5, y + 1.5);
    }),
  );
  for (const at of board.setUp ?? []) placeOnLine(html("span", { class: "line set-up" }), { at });
  moves.slice(0, ply).forEach((move, index) => {
    placeOnLine(html("span", { class: classes("line", `player-${move.player}`, index === ply - 1 && "last") }), move);
    if (withTask)
      placeOnLine(
        html("span", { class: `order player-${move.player}` }, `${index + 1}${names[move.player]}`),
        move,
        false,
      );
  });
  for (const move of legal) placeOnLine(moveButton(move, "gap"), move);
  for (let dot = 0; dot < across * down; dot++)
    place(html("span", { class: "dot" }), (dot % across) + 1, Math.floor(dot / across) + 1);
  return sheet;
}

function buttons() {
  return [...byId("board").querySelectorAll("button")];
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * The button nearest to a point. With a direction, only those that way count, and straight on is best.
 * @param {number[]} from
 * @param {number[]} direction
 */
function nearest([x, y], [right, down] = [0, 0]) {
  const distance = (/** @type {Element} */ button) => {
    const [dx, dy] = [centre(button)[0] - x, centre(button)[1] - y];
    if ((right || down) && dx * right + dy * down < 1) return Infinity;
    return Math.hypot(dx, dy) + 0.4 * Math.abs(dx * down + dy * right);
  };
  const ranked = buttons().map((button) => ({ button, distance: distance(button) }));
  return ranked.filter((entry) => entry.distance < Infinity).sort((a, b) => a.distance - b.distance)[0]?.button;
}

/**
 * Makes `button` the board's one stop for the Tab key.
 * @param {HTMLElement | undefined} button
 * @param {boolean} focus
 */
function rove(button, focus) {
  if (!button) return;
  for (const other of buttons()) other.tabIndex = other === button ? 0 : -1;
  if (focus) button.focus();
}

/** @param {(word: string) => void} play */
export function listenToBoard(play) {
  const board = byId("board");
  board.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.move && button.ariaDisabled !== "true") play(button.dataset.move);
  });
  board.addEventListener("keydown", (event) => {
    const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!direction || !(event.target instanceof Element)) return;
    event.preventDefault();
    rove(nearest(centre(event.target), direction), true);
  });
}

/**
 * The position in words, for a screen reader.
 * @param {string} game
 * @param {View} view
 */
function describe(game, { board, moves, ply, names }) {
  const cell = (/** @type {string} */ letter) => names.find((name) => name[0] === letter) ?? "empty";
  const rows = board.rows.map((row, index) => `Row ${index + 1} from the top: ${[...row].map(cell).join(", ")}.`);
  const drawn = moves.slice(0, ply).map((move) => move.word);
  return (game === "boxes" ? [...rows, `Lines drawn: ${drawn.join("; ") || "none"}.`] : rows).map((text) =>
    html("p", {}, text),
  );
}

/**
 * @param {string} game
 * @param {View} view
 * @param {boolean} withTask
 */
export function drawBoard(game, view, withTask) {
  const board = byId("board");
  const focused = board.contains(document.activeElement) ? document.activeElement : null;
  const at = centre(focused ?? board);
  const [across, down] = view.board.size;
  board.className = `${game} player-${view.toMove}`;
  board.ariaLabel = `Moves on a board of ${across}x${down} ${game === "boxes" ? "dots" : "cells"}`;
  board.style.setProperty("--across", String(across));
  board.style.setProperty("--down", String(down));
  board.replaceChildren((game === "boxes" ? boxes : connect4)(view, withTask));
  byId("position").replaceChildren(...describe(game, view));
  drawValues(null);
  rove(nearest(at), focused !== null);
}

/**
 * Writes values onto the buttons that are there, so that focus stays put while a search runs.
 * @param {Solution | null} solution
 */
export function drawValues(solution) {
  for (const button of buttons()) {
    const { move = "", phrase = "" } = button.dataset;
    const value = solution?.values[move];
    const estimate = solution?.estimate?.word === move;
    const place = /** @type {HTMLElement} */ (button.lastElementChild);
    const kind = classes("value", value?.outcome, value?.best && "best", estimate && "estimate");
    const label = [phrase, value?.words, value?.best && "a best move", estimate && "estimated best"]
      .filter(Boolean)
      .join(", ");
    if (button.ariaLabel === label) continue;
    place.className = kind;
    place.textContent = value?.text ?? (estimate ? "est." : "");
    button.ariaLabel = button.title = label;
  }
}
