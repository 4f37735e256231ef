// What is said of one move: its verdict, and the reason for it.

import { moverOf } from "../game.js";
import { isCheatTask, isDefending, isReplayTask } from "../state.js";
import { ROOT, depthOf } from "../tree.js";
import { MOVERS, closed } from "./phrases.js";

/** @import {Scene} from "../scene.js" */

/** @typedef {{lead: string, rest: string, verdict: string}} Commentary `lead` is the sentence that names the move. */

/** @type {Record<string, string>} */
const VERDICTS = { best: "a best move", inaccuracy: "an inaccuracy", blunder: "a blunder" };

/** @type {(rest: string) => Commentary} */
const aboutNoMove = (rest) => ({ lead: "", rest, verdict: "" });

/**
 * The verdict on the move that led to the board, or on the mistake that is marked on it.
 * @param {Scene} scene
 * @returns {Commentary}
 */
export function commentary(scene) {
  const { state, position, review, mistake } = scene;
  if (scene.learning || scene.editor) return aboutNoMove("");
  const node = mistake.examined ?? position.at;
  if (isCheatTask(state)) return aboutNoMove(position.view.board.task.reason);
  if (state.activity.type === "planning") return aboutNoMove(analysisAdvice(scene));
  if (node === ROOT) return aboutNoMove(invitation(scene));

  const lead = moveSentence(scene, node);
  if (!review.isShown) return { lead, rest: remarkWithoutReview(scene, node), verdict: "" };

  const judgement = review.judgementOf(node);
  const verdict = judgement?.verdict ?? "unproven";
  const isSearching = review.pending !== null || review.awaited !== null;
  const doubt = isSearching ? "Searching for its verdict…" : "Its verdict is not proven.";
  const sentences = [judgement?.comparison, verdict === "unproven" ? doubt : "", analysisAdvice(scene)];
  return { lead, rest: sentences.filter(Boolean).join(" "), verdict };
}

/** @param {Scene} scene */
function invitation({ game, position }) {
  if (position.view.moves.length > 0) return "This is the start. Step forward, or try another first move.";
  if (game.kind === "connect4") return "Click a column to drop a disc. Four in a row wins.";
  return "Click between two dots to draw a line. Whoever closes a box takes it, and moves again.";
}

/**
 * `Move 4: Blue played column 5, a blunder.`
 * @param {Scene} scene
 * @param {number} node
 */
function moveSentence({ state, game, mode, position, review }, node) {
  const { player, phrase, word } = game.tree[node].move;
  const mover = mode === "task" ? null : moverOf(game, node);
  const name = mover ? MOVERS[mover] : position.view.names[player];
  const move = isReplayTask(state) ? `line ${word}` : phrase;
  const played = `Move ${depthOf(game.tree, node)}: ${name} played ${move}`;

  const judgement = review.judgementOf(node);
  const verdict = judgement?.doubtful ? "a likely mistake" : VERDICTS[judgement?.verdict ?? ""];
  return verdict ? `${played}, ${verdict}.` : `${played}.`;
}

/**
 * @param {Scene} scene
 * @param {number} node
 */
function remarkWithoutReview({ game, mode, position }, node) {
  const deed = closed(position.view);
  if (mode === "task" && deed) return `It ${deed}, which earns another move.`;
  if (game.tree[node].move.estimated) return "That move is an estimate: it found no proof in time.";
  return "";
}

/** @param {Scene} scene */
function analysisAdvice({ state, marks, position: { view, solverSide } }) {
  if ([...marks.moves.values()].includes("better")) return "Click a ✓ to try it.";
  const canDefend = isDefending(state) && solverSide !== null && view.legal.length > 0 && view.toMove !== solverSide;
  return canDefend ? "Try any defence, and the solver replies." : "";
}

/**
 * The reason that is shown. It names its move when the board has gone on to other moves.
 * @param {Scene} scene
 */
export function reasonText({ state, game, position, mistake: { examined, explained, reason }, plan }) {
  if (state.activity.type === "planning") {
    const { origin } = state.activity;
    const since = position.at === origin ? "" : `The plan as it stood after move ${depthOf(game.tree, origin)}: `;
    return since + planText(plan);
  }
  if (!reason || explained === null) return "";
  if (position.at === explained || examined === explained) return reason.text;
  return `Why not ${game.tree[explained].move.phrase}? ${reason.text}`;
}

/** @param {Scene["plan"]} plan */
function planText({ outlook }) {
  if (!outlook) return "Searching for a plan…";
  if (!outlook.text) return "The result was not proven in time, so there is no plan to show.";
  return outlook.plan ? outlook.text : `${outlook.text} There is no plan to show.`;
}
