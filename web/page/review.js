// Draws a review: the story, the score graph and the moves.

import { byId, classes, html, svg } from "./dom.js";

/** @import {Review, View} from "./api.js" */

const WIDTH = 400;
const HEIGHT = 116;
/** @type {Record<string, string>} */
const SIGNS = { inaccuracy: "?!", blunder: "??" };

/**
 * The score after each move: up for the first player, and down for the second.
 * @param {View} view
 * @param {Review} review
 * @param {(ply: number) => void} goTo
 */
function graph({ names, ply }, { moves }, goTo) {
  const [step, middle] = [WIDTH / Math.max(moves.length, 12), HEIGHT / 2];
  const most = Math.max(1, ...moves.map(({ score }) => Math.abs(score ?? 0)));
  const picture = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": "The score after each move",
  });
  if (ply > 0) picture.append(svg("rect", { class: "here", x: (ply - 1) * step, width: step, height: HEIGHT }));
  picture.append(svg("path", { class: "level", d: `M0 ${middle}H${WIDTH}` }));
  moves.forEach(({ score, verdict }, index) => {
    const x = (index + 0.5) * step;
    if (score === null) {
      picture.append(svg("circle", { class: "unproven", cx: x, cy: middle, r: Math.min(2, step / 3) }));
      return;
    }
    const height = score === 0 ? 0 : 5 + ((middle - 22) * Math.abs(score)) / most;
    const bar = { x: x - step * 0.38, y: score > 0 ? middle - height : middle, width: step * 0.76, height, rx: 1.5 };
    picture.append(svg("rect", { class: `bar player-${score > 0 ? 0 : 1}`, ...bar }));
    if (verdict === "blunder")
      picture.append(svg("text", { class: "flag", x, y: score > 0 ? middle + 12 : middle - 4 }, "!"));
  });
  picture.append(
    svg("text", { x: 7, y: 13 }, `${names[0]} winning`),
    svg("text", { x: 7, y: HEIGHT - 6 }, `${names[1]} winning`),
  );
  picture.addEventListener("click", (event) => {
    const { left, width } = picture.getBoundingClientRect();
    goTo(Math.ceil((((event.clientX - left) / width) * WIDTH) / step));
  });
  return picture;
}

/**
 * @param {View} view
 * @param {Review | null} review
 * @param {number} index
 */
function sentence({ moves, names }, review, index) {
  const judgement = review?.moves[index];
  const verdict = judgement ? `: ${[judgement.verdict, judgement.remark].filter(Boolean).join("; ")}` : "";
  return `Move ${index + 1}, ${names[moves[index].player]}, ${moves[index].phrase}${verdict}.`;
}

/**
 * Keeps the buttons that are there, so that focus stays put while a review runs.
 * @param {View} view
 * @param {Review | null} review
 * @param {(ply: number) => void} goTo
 */
function drawMoves(view, review, goTo) {
  const list = byId("moves");
  while (list.children.length > view.moves.length) list.lastElementChild?.remove();
  view.moves.forEach((move, index) => {
    const item = list.children[index] ?? list.appendChild(html("li", {}, html("button", { type: "button" })));
    const button = /** @type {HTMLElement} */ (item.firstElementChild);
    const [verdict, label, current] = [
      review?.moves[index].verdict ?? "",
      sentence(view, review, index),
      index === view.ply - 1,
    ];
    button.ariaCurrent = String(current);
    button.tabIndex = index === Math.max(view.ply - 1, 0) ? 0 : -1;
    if (button.ariaLabel === label) return;
    button.ariaLabel = label;
    button.className = classes(`player-${move.player}`, verdict);
    button.replaceChildren(html("small", {}, `${index + 1}.`), move.word + (SIGNS[verdict] ?? ""));
    button.onclick = () => goTo(index + 1);
  });
}

/** Brings the current move into sight within its list, without scrolling the page. */
export function revealCurrentMove() {
  const list = byId("moves");
  const current = list.querySelector('[aria-current="true"]');
  if (!(current instanceof HTMLElement)) return;
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (list.contains(document.activeElement)) current.focus();
}

/**
 * @param {View} view
 * @param {Review | null} review
 * @param {string} otherwise What to say in place of a story.
 * @param {(ply: number) => void} goTo
 */
export function drawReview(view, review, otherwise, goTo) {
  const proven = review?.moves.filter(({ verdict }) => verdict !== "unproven").length;
  byId("story").textContent = !review
    ? otherwise
    : review.done
      ? review.story
      : `Reviewing: ${proven} of ${view.moves.length} moves proven…`;
  byId("graph").replaceChildren(...(review ? [graph(view, review, goTo)] : []));
  byId("accuracy").replaceChildren(...(review?.accuracy ?? []).map((text) => html("li", {}, text)));
  byId("remark").textContent = view.ply > 0 ? sentence(view, review, view.ply - 1) : "";
  drawMoves(view, review, goTo);
}
