// What the page says about a scene, beyond the solver's own sentences.

import { moverOf } from "./game.js";
import { lastOwnMove } from "./playing.js";
import { ROOT, pathTo } from "./tree.js";

/** @import {View} from "../solver/schema.js" */
/** @import {Game} from "./game.js" */
/** @import {Scene} from "./scene.js" */

export const TITLES = { connect4: "Connect Four", boxes: "Dots and Boxes" };
/** @type {Record<string, string>} */
const VERDICTS = { best: "a best move", inaccuracy: "an inaccuracy", blunder: "a blunder" };
const MOVERS = { visitor: "You", computer: "The computer" };

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * `You`, `The computer`, or the side's own name if people play both sides.
 * @param {Game} game
 * @param {View} view
 * @param {number} player
 */
function who({ players: { computer } }, view, player) {
  return computer === null ? view.names[player] : MOVERS[player === computer ? "computer" : "visitor"];
}

/**
 * The state of the game, and a line to go beneath that.
 * @param {Scene} scene
 * @returns {{title: string, detail: string}}
 */
export function headline(scene) {
  const [{ game, view }, { activity }] = [scene, scene.state];
  switch (activity.type) {
    case "task":
      return { title: view.board.task.headline, detail: view.board.task.answer.trimEnd() };
    case "practising":
      if (activity.puzzle)
        return { title: standing(scene), detail: `A puzzle of difficulty ${activity.puzzle.difficulty} out of 5` };
      return { title: standing(scene), detail: `Mistake ${activity.index + 1} of ${activity.mistakes.length}` };
    case "tally":
      return {
        title: `You solved ${activity.solved} of ${activity.mistakes.length}`,
        detail: "Only first tries count.",
      };
    case "playing":
      if (view.legal.length > 0) return turn(scene);
      return { title: result(game, view), detail: `The game ended after ${count(view.ply, "move")}.` };
    default:
      return { title: view.status, detail: outlook(scene) };
  }
}

/** @param {Scene} scene */
function standing({ game, view, practice, isThinking, judgementOf }) {
  if (practice?.puzzle && practice.substitute === null) return `Find the one right move for ${view.names[view.toMove]}`;
  if (!practice || practice.substitute === null) return `Find a better move for ${view.names[view.toMove]}`;
  const isBest = judgementOf(practice.substitute)?.verdict === "best";
  return {
    asked: "",
    checking: "Checking your move…",
    continuing: isThinking ? "Right. The solver is replying…" : "Right. Now keep going",
    right: practice.puzzle ? "Solved" : isBest ? "Yes, that is a best move" : "Yes, that holds",
    wrong: "No, that does not hold",
    unproven: "That move is not proven",
    shown: `The answer is ${game.tree[practice.substitute].move.phrase}`,
  }[practice.standing];
}

/** @param {Scene} scene */
function outlook({ view, valued, solving, solution }) {
  if (view.unsolvable) return "The solver does not take this size.";
  if (!valued) return "";
  if (solution?.settled) return `${solution.summary} with best play.`;
  const estimated = solution?.outlook ? `${solution.outlook}. ` : "";
  if (solving || !solution) return estimated ? `${estimated}Searching…` : "Searching for a proof…";
  return `${estimated || `${solution.summary}. `}${solution.estimate ? `Estimated best: ${solution.estimate.name}.` : ""}`.trim();
}

/**
 * What the last line closed, if the same player moves again.
 * @param {View} view
 */
function closed({ moves, ply, toMove, legal, board }) {
  const last = moves[ply - 1];
  if (last?.player !== toMove || legal.length === 0 || !Array.isArray(last.at)) return "";
  const [x, y, x2] = last.at;
  const owners = [board.rows[y - 1]?.[x - 1], x === x2 ? board.rows[y - 1]?.[x - 2] : board.rows[y - 2]?.[x - 1]];
  return owners.every((owner) => owner && owner !== ".") ? "closed two boxes" : "closed a box";
}

/** @param {Scene} scene */
function turn({ state, game, view, isThinking }) {
  const [{ computer }, mover] = [game.players, who(game, view, view.toMove)];
  const extraTurn = closed(view) && `${mover} ${closed(view)}, and ${mover === "You" ? "move" : "moves"} again.`;
  if (computer === null) return { title: `${mover} to move`, detail: extraTurn };
  if (view.toMove !== computer)
    return {
      title: extraTurn ? "Your move again" : "Your move",
      detail: extraTurn || `You are ${view.names[view.toMove]}.`,
    };
  if (isThinking) return { title: "The computer is thinking…", detail: extraTurn };
  const detail = lastOwnMove(state) === undefined ? "" : "A move here takes back your last one.";
  return { title: "The computer moved next", detail };
}

/**
 * @param {Game} game
 * @param {View} view Of the game's end.
 */
export function result(game, view) {
  const margin = view.score ? ` ${Math.max(...view.score)}-${Math.min(...view.score)}` : "";
  if (view.winner === null) return `A draw${margin && ","}${margin}`;
  return `${game.players.from < view.ply ? who(game, view, view.winner) : view.names[view.winner]} won${margin}`;
}

/**
 * `Move 4: Blue played column 5, a blunder.`
 * @param {Scene} scene
 * @param {number} node
 */
function moveSentence({ game, view, mode, judgementOf }, node) {
  const { player, phrase, word } = game.tree[node].move;
  const [judgement, mover] = [judgementOf(node), mode !== "task" && moverOf(game, node)];
  const verdict = judgement?.doubtful ? "a likely mistake" : VERDICTS[judgement?.verdict ?? ""];
  const played = mode === "task" && game.kind === "boxes" ? `line ${word}` : phrase;
  const name = mover ? MOVERS[mover] : view.names[player];
  return `Move ${pathTo(game.tree, node).length}: ${name} played ${played}${verdict ? `, ${verdict}` : ""}.`;
}

/**
 * The verdict on the move that led to the board, or on the mistake that is marked on it.
 * @param {Scene} scene
 * @returns {{lead: string, rest: string, verdict: string}}
 */
export function commentary(scene) {
  const { game, view, mode, at, examined, marks, reviewed, reviewing, practice } = scene;
  const node = examined ?? at;
  if (mode === "task" && game.kind === "connect4") return { lead: "", rest: view.board.task.reason, verdict: "" };
  if (scene.state.activity.type === "tally")
    return { lead: "", rest: "Practise these again, or play on.", verdict: "" };
  if (node === ROOT) return { lead: "", rest: invitation(scene), verdict: "" };
  const [lead, judgement] = [moveSentence(scene, node), scene.judgementOf(node)];
  if (!reviewed) {
    const again = mode === "task" && closed(view) && `It ${closed(view)}, which earns another move.`;
    const estimate = game.tree[node].move.estimated ? "That move is an estimate: it found no proof in time." : "";
    return { lead, rest: again || estimate, verdict: "" };
  }
  const [verdict, marked] = [judgement?.verdict ?? "unproven", [...marks.values()]];
  // The comparison names the best moves, which would give the answer away.
  if (practice && practice.standing !== "right") {
    const hint = marked.includes("candidate") ? "At least one of the moves marked ? is right." : "";
    const rest = practice.standing === "wrong" ? "Click another move to try again." : hint;
    if (!practice.puzzle || examined === null) return { lead, rest, verdict };
    const aim = judgement?.best ? "Every other move gives a worse result." : "";
    return { lead: "", rest: rest || `${view.status}. ${aim}`, verdict: "" };
  }
  const open = verdict !== "unproven" ? "" : reviewing ? "Searching for its verdict…" : "Its verdict is not proven.";
  const canDefend =
    scene.state.activity.type === "illustration" && view.legal.length > 0 && view.toMove !== scene.solverSide;
  const advice = marked.includes("better")
    ? "Click a ✓ to try it."
    : canDefend
      ? "Try any defence, and the solver replies."
      : "";
  return { lead, rest: [judgement?.comparison, open, advice].filter(Boolean).join(" "), verdict };
}

/**
 * The reason that is shown. It names its move when the board has gone on to other moves.
 * @param {Scene} scene
 */
export function reasonText({ game, at, reason, explained, examined, practice }) {
  if (!reason || explained === null) return "";
  // After a wrong try, the part that names the better move is held back.
  const text =
    practice?.standing === "wrong" ? `${reason.text.split(/\.(?: |$)|, and only |, with column /)[0]}.` : reason.text;
  return at === explained || examined === explained ? text : `Why not ${game.tree[explained].move.phrase}? ${text}`;
}

/** @param {Scene} scene */
function invitation({ game, view }) {
  if (view.moves.length > 0) return "This is the start. Step forward, or try another first move.";
  if (game.kind === "connect4") return "Click a column to drop a disc. Four in a row wins.";
  return "Click between two dots to draw a line. Whoever closes a box takes it, and moves again.";
}

/**
 * The line's review, if it has ended and no other search has proven more of the line since.
 * @param {Scene} scene
 */
export function finalReview({ game, tip, review, judgementOf }) {
  const agrees = (/** @type {number} */ node, /** @type {number} */ index) =>
    judgementOf(node)?.verdict === review?.moves[index].verdict;
  return review?.done && pathTo(game.tree, tip).every(agrees) ? review : null;
}

/**
 * The story of the line that is shown, or what stands in for it.
 * @param {Scene} scene
 */
export function story(scene) {
  const { game, view, tip, mode, reviewed, reviewing, inPractice, judgementOf } = scene;
  if (mode === "task" && game.kind === "connect4")
    return "The task: find the fewest drops with which Red alone makes four. Open a grid, or set one up in Analyse.";
  if (mode === "task") {
    const unfinished = `This record is unfinished, with ${count(view.legal.length, "line")} left to draw.`;
    const advice = view.ply === 0 ? "Open a record, or draw its lines." : view.legal.length > 0 ? unfinished : "";
    return `The task: say who made each move of a record, and the score. ${advice}`;
  }
  if (view.unsolvable) return `There is no review on ${game.start.size}. ${view.unsolvable}`;
  if (!reviewed) return "No hints while you play. The review comes when the game ends.";
  if (scene.practice?.puzzle) return "Play the solution out. The solver defends as well as it can.";
  if (scene.practice && judgementOf(scene.practice.mistake)?.verdict === "inaccuracy")
    return "This position is already lost with best play. Any move that avoids a quick defeat is right.";
  if (inPractice) return "Any move that keeps the outcome is right. Your tries stay in the list, as variations.";
  if (view.moves.length === 0) return "Make a move or open a game, and every move gets a proven verdict.";
  const review = finalReview(scene);
  if (review) return review.story;
  const verdicts = pathTo(game.tree, tip).map((node) => judgementOf(node)?.verdict ?? "unproven");
  const proven = `${verdicts.filter((verdict) => verdict !== "unproven").length} of ${verdicts.length} moves proven`;
  const [last, progress] = [verdicts.lastIndexOf("blunder"), reviewing ? `Reviewing: ${proven}…` : `${proven}.`];
  if (last < 0) return progress;
  const { player, phrase } = view.moves[last];
  return `${progress} The last proven blunder is move ${last + 1}, ${view.names[player]}'s ${phrase}.`;
}
