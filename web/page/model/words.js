// What the page says about a scene, beyond the solver's own sentences.

import { isMistake } from "./findings.js";
import { awaitsComputer, computerSide, lastOwnMove } from "./game.js";
import { isPosed } from "./practice.js";
import { ROOT, pathTo } from "./tree.js";

/** @import {Practice} from "./practice.js" */
/** @import {Scene} from "./scene.js" */

export const TITLES = { connect4: "Connect Four", boxes: "Dots and Boxes" };
/** @type {Record<string, string>} */
const TRIES = { best: "Yes, that is a best move", inaccuracy: "Yes, that holds", blunder: "No, that does not hold" };
/** @type {Record<string, string>} */
const VERDICTS = { best: "a best move", inaccuracy: "an inaccuracy", blunder: "a blunder" };

/**
 * `You`, `The computer`, or the player's own name.
 * @param {Scene} scene
 * @param {number} player
 */
export function who({ game, view }, player) {
  const computer = computerSide(game);
  if (computer === null) return view.names[player];
  return player === computer ? "The computer" : "You";
}

/**
 * The state of the game, and a line to go beneath that.
 * @param {Scene} scene
 */
export function headline(scene) {
  const { view, mode } = scene;
  if (mode === "task") return { title: view.board.task.headline, detail: view.board.task.answer.trimEnd() };
  if (scene.game.practice) return practising(scene, scene.game.practice);
  if (mode === "analyse") return { title: view.status, detail: outlook(scene) };
  return view.legal.length > 0 ? turn(scene) : result(scene);
}

/**
 * @param {Scene} scene
 * @param {Practice} practice
 */
function practising({ game, view, judgementOf, findingAt }, { blunders, count, tried }) {
  const detail = `Mistake ${count - blunders.length + 1} of ${count}`;
  if (isPosed(game)) return { title: `Find a better move for ${view.names[view.toMove]}`, detail };
  if (tried === null) return { title: view.status, detail };
  const verdict = judgementOf(tried)?.verdict ?? "unproven";
  const open = findingAt(tried).isJudged ? "That move is not proven" : "Checking your move…";
  return { title: TRIES[verdict] ?? open, detail };
}

/** @param {Scene} scene */
function outlook({ view, valued, solution }) {
  if (view.unsolvable) return "The solver does not take this size.";
  if (!valued) return "";
  if (solution?.settled) return `${solution.summary} with best play.`;
  if (!solution?.done) return "Searching for a proof…";
  return `${solution.summary}.${solution.estimate ? ` Estimated best: ${solution.estimate.name}.` : ""}`;
}

/** @param {Scene} scene */
function turn(scene) {
  const { game, view } = scene;
  const [computer, mover] = [computerSide(game), who(scene, view.toMove)];
  const again = view.moves[view.ply - 1]?.player === view.toMove;
  const extraTurn = again ? `${mover} closed a box, and ${mover === "You" ? "move" : "moves"} again.` : "";
  if (computer === null) return { title: `${mover} to move`, detail: extraTurn };
  if (view.toMove !== computer)
    return {
      title: again ? "Your move again" : "Your move",
      detail: extraTurn || `You are ${view.names[view.toMove]}.`,
    };
  if (awaitsComputer(game, view)) return { title: "The computer is thinking…", detail: extraTurn };
  const detail = lastOwnMove(game) === undefined ? "" : "A move here takes back your last one.";
  return { title: "The computer moved next", detail };
}

/** @param {Scene} scene */
function result(scene) {
  const { winner, score, ply } = scene.view;
  const margin = score ? ` ${Math.max(...score)}-${Math.min(...score)}` : "";
  const title = winner === null ? `A draw${margin && ","}${margin}` : `${who(scene, winner)} won${margin}`;
  return { title, detail: `The game ended after ${ply} ${ply === 1 ? "move" : "moves"}.` };
}

/**
 * `Move 4: Blue played column 5, a blunder.`
 * @param {Scene} scene
 * @param {number} node
 * @param {number} number
 */
function moveSentence(scene, node, number) {
  const { player, phrase, word } = scene.game.tree[node].move;
  const verdict = VERDICTS[scene.judgementOf(node)?.verdict ?? ""];
  const played = scene.mode === "task" && scene.game.kind === "boxes" ? `line ${word}` : phrase;
  return `Move ${number}: ${who(scene, player)} played ${played}${verdict ? `, ${verdict}` : ""}.`;
}

/**
 * The verdict on the move that led to the board, or on the mistake that is marked on it.
 * @param {Scene} scene
 * @returns {{lead: string, rest: string, verdict: string}}
 */
export function commentary(scene) {
  const { game, view, mode, examined, reviewed, review } = scene;
  const node = examined ?? game.at;
  if (mode === "task" && game.kind === "connect4") return { lead: "", rest: view.board.task.reason, verdict: "" };
  if (node === ROOT) return { lead: "", rest: invitation(scene), verdict: "" };
  const judgement = scene.judgementOf(node);
  const lead = moveSentence(scene, node, pathTo(game.tree, node).length);
  if (!reviewed) {
    const again = mode === "task" && view.legal.length > 0 && game.tree[node].move.player === view.toMove;
    const estimate = game.tree[node].move.estimated ? "That move is an estimate: it found no proof in time." : "";
    return { lead, rest: again ? "It closed a box, which earns another move." : estimate, verdict: "" };
  }
  const verdict = judgement?.verdict ?? "unproven";
  // The comparison names the best moves.
  if (game.practice && verdict === "blunder") return { lead, rest: "", verdict };
  const open =
    verdict !== "unproven"
      ? ""
      : review?.done || scene.findingAt(node).isJudged
        ? "Its verdict is not proven."
        : "Searching for its verdict…";
  const advice = examined !== null && isMistake(judgement) && judgement?.best ? "Click a ✓ to try it." : "";
  return { lead, rest: [judgement?.comparison, open, advice].filter(Boolean).join(" "), verdict };
}

/** @param {Scene} scene */
function invitation({ game, view }) {
  if (view.moves.length > 0) return "This is the start. Step forward, or try another first move.";
  if (game.kind === "connect4") return "Click a column to drop a disc. Four in a row wins.";
  return "Click between two dots to draw a line. Whoever closes a box takes it, and moves again.";
}

/**
 * The story of the line that is shown, or what stands in for it.
 * @param {Scene} scene
 */
export function story({ game, view, mode, reviewed, review }) {
  if (mode === "task") {
    return game.kind === "connect4"
      ? "The task: find the fewest drops with which Red alone makes four. Open a grid, or set one up by playing."
      : "The task: say who made each move of a record, and the score. Open a record, or play one.";
  }
  if (view.unsolvable) return `There is no review on ${game.start.size}. ${view.unsolvable}`;
  if (!reviewed) return "No hints while you play. The review comes when the game ends.";
  if (game.practice) return "Any move that keeps the outcome is right. Your tries stay in the list, as variations.";
  if (view.moves.length === 0) return "Make a move or open a game, and every move gets a proven verdict.";
  if (review?.done) return review.story;
  const proven = review?.moves.filter(({ verdict }) => verdict !== "unproven").length ?? 0;
  return `Reviewing: ${proven} of ${view.moves.length} moves proven…`;
}
