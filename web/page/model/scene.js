// What the page shows of a state, given the solver's views of it and what the searches have proven.

import { isMistake } from "./findings.js";
import { awaitsComputer } from "./playing.js";
import { isPractising, mistakeOf, substitutesOf } from "./practice.js";
import { modeOf, placeOf } from "./state.js";
import { pathTo, wordsTo } from "./tree.js";

/** @import {Judgement, View} from "../solver/schema.js" */
/** @import {Finding, Findings} from "./findings.js" */
/** @import {Game} from "./game.js" */
/** @import {Practising} from "./practice.js" */
/** @import {State} from "./state.js" */

/** @typedef {ReturnType<typeof sceneOf>} Scene */
/** @typedef {"asked" | "checking" | "continuing" | "right" | "wrong" | "unproven" | "shown"} Standing */

/** How many moves a hint marks. */
const CANDIDATES = 3;

/**
 * @param {State} state
 * @param {{view: View, final: View}} views The board's position, and the end of the line that was played.
 * @param {Findings} findings
 */
export function sceneOf(state, { view, final }, findings) {
  const [{ game, activity }, { at, tip }, mode] = [state, placeOf(state), modeOf(state)];
  const findingAt = findings.of(game);
  const inPractice = activity.type === "practising" || activity.type === "tally";
  // Play gives no hints while the game goes on.
  const reviewed = !view.unsolvable && (mode === "analyse" || (mode === "play" && final.finished));
  const valued = reviewed && mode === "analyse" && state.showsValues && !inPractice && view.legal.length > 0;
  const judgementOf = (/** @type {number} */ node) => (reviewed ? findingAt(node).judgement : undefined);
  const practice = isPractising(state) ? practiceOf(state, view, findingAt) : null;
  const mistake = "mistake" in activity ? activity.mistake : null;
  const explained = practice ? practice.explained : mistake;
  const examined = activity.type === "mistake" ? mistake : practice?.standing === "asked" ? practice.mistake : null;
  const reason =
    explained !== null && isMistake(judgementOf(explained)) ? (judgementOf(explained)?.reason ?? null) : null;
  const solverSide = solverSideOf(state, practice);
  const review = reviewed && !inPractice ? findingAt(tip).review : undefined;
  const solution = valued ? findingAt(at).solution : undefined;

  // A move that the state is about comes first, because it may not be on the line that is shown.
  const subjects = practice ? [practice.tried, practice.mistake] : activity.type === "illustration" ? [mistake] : [];
  const subject = subjects.find((node) => node !== null && !findingAt(node).isJudged) ?? null;
  const wholeLine = inPractice || review?.done || view.moves.length === 0 ? null : { end: tip, isWhole: true };
  // In the cheat task only Red moves, so a move by the player whose turn it is would mislead.
  const isFixed = (mode === "task" && game.kind === "connect4") || activity.type === "tally";
  return {
    state,
    game,
    at,
    tip,
    mode,
    view: isFixed ? { ...view, legal: [], board: { ...view.board, landings: [] } } : view,
    isOver: final.finished,
    /** Whether the computer is to move, as the opponent, or as the solver in an illustration or a puzzle. */
    isThinking: awaitsComputer(state, view) || (at === tip && !view.finished && view.toMove === solverSide),
    solverSide,
    inPractice,
    practice,
    reviewed,
    valued,
    /** The move that is marked on the board, which shows the position before it. */
    examined,
    marks: marksOf(state, view, examined, examined === null ? undefined : judgementOf(examined)),
    /** The move whose reason is given. */
    explained,
    reason,
    /** The threats, chains or claimed cells to mark on the board. */
    features:
      (explained !== null && reason && isAtFigure(game, at, explained, reason)
        ? reason.marks
        : valued && view.survey?.marks) || [],
    blunders: toPractise(game, judgementOf, reviewed ? findingAt(game.main).review?.decisive : null),
    judgementOf,
    findingAt,
    review,
    solution,
    /** Whether a search for the board's values should be running. */
    solving: valued && !solution?.done,
    /** The review that should be running: of a whole line, or only of its last move. */
    reviewing: !reviewed ? null : subject === null ? wholeLine : { end: subject, isWhole: false },
  };
}

/**
 * The mistakes to learn from, with the easiest to see first. They are the visitor's blunders and decisive move.
 * @param {Game} game
 * @param {(node: number) => Judgement | undefined} judgementOf
 * @param {number | null | undefined} decisive
 */
function toPractise({ tree, main, players }, judgementOf, decisive) {
  const depth = (/** @type {number} */ node) => judgementOf(node)?.reason?.depth ?? Number.MAX_SAFE_INTEGER;
  return pathTo(tree, main)
    .filter((node, index) => judgementOf(node)?.verdict === "blunder" || index + 1 === decisive)
    .filter((node) => tree[node].move.player !== players.computer)
    .sort((one, other) => depth(one) - depth(other));
}

/**
 * Whether the board has the position that the reason for `mistake` is about.
 * @param {Game} game
 * @param {number} at
 * @param {number} mistake
 * @param {NonNullable<Judgement["reason"]>} reason
 */
export function isAtFigure({ tree }, at, mistake, { figure }) {
  return (
    wordsTo(tree, at).join() === [...wordsTo(tree, tree[mistake].parent), ...figure.map(({ word }) => word)].join()
  );
}

/**
 * The side that the solver takes: the one that profits in an illustration, and the defence in a puzzle.
 * @param {State} state
 * @param {ReturnType<typeof practiceOf> | null} practice
 */
function solverSideOf({ game: { tree }, activity }, practice) {
  if (practice?.standing === "continuing") return 1 - tree[practice.mistake].move.player;
  if (activity.type !== "illustration") return null;
  const { player } = tree[activity.mistake].move;
  return pathTo(tree, activity.tip).includes(activity.mistake) ? 1 - player : player;
}

/**
 * @param {Practising} state
 * @param {View} view
 * @param {(node: number) => Finding} findingAt
 */
function practiceOf(state, view, findingAt) {
  const [mistake, substitutes, { stage, puzzle }] = [mistakeOf(state), substitutesOf(state), state.activity];
  const isOpen = (/** @type {number} */ node) => standingOf(findingAt(node), findingAt(mistake)) !== "right";
  const substitute = substitutes.find(isOpen) ?? substitutes.at(-1) ?? null;
  const tried = stage.type === "tried" ? substitute : null;
  /** @type {Standing} */
  let standing = stage.type === "shown" ? "shown" : "asked";
  if (tried !== null) standing = standingOf(findingAt(tried), findingAt(mistake));
  if (standing === "right" && puzzle && substitutes.length < puzzle.goal && !view.finished) standing = "continuing";
  const isAnswered = standing === "shown" || (standing === "right" && puzzle !== null);
  return {
    mistake,
    substitute,
    tried,
    standing,
    puzzle,
    explained: standing === "wrong" ? tried : isAnswered ? mistake : null,
  };
}

/**
 * @param {Finding} tried
 * @param {Finding} mistake
 * @returns {Standing}
 */
function standingOf({ judgement, isJudged }, mistake) {
  // In a lost position no move is a blunder, so a try is right unless it also allows a quick finish.
  const wasLost = mistake.judgement?.verdict === "inaccuracy";
  if (!judgement || judgement.verdict === "unproven" || (wasLost && !isJudged))
    return isJudged ? "unproven" : "checking";
  return judgement.verdict === "blunder" || (wasLost && judgement.reason) ? "wrong" : "right";
}

/**
 * The mark on each move of the board, by its word.
 * @param {State} state
 * @param {View} view
 * @param {number | null} examined
 * @param {Judgement | undefined} judgement
 * @returns {Map<string, "played" | "better" | "candidate">}
 */
function marksOf({ game, activity }, view, examined, judgement) {
  if (examined === null) return new Map();
  const [played, best] = [game.tree[examined].move.word, (isMistake(judgement) && judgement?.best) || []];
  /** @type {ReturnType<typeof marksOf>} */
  const marks = new Map(activity.type === "practising" && activity.puzzle ? [] : [[played, "played"]]);
  if (activity.type !== "practising") for (const word of best) marks.set(word, "better");
  else if (activity.stage.type === "asked" && activity.stage.hinted && best.length > 0) {
    // A hint marks a few neighbouring moves. The move's number decides where the best move falls among them.
    const others = view.legal.map(({ word }) => word).filter((word) => word !== played);
    const offset = pathTo(game.tree, examined).length % CANDIDATES;
    const first = Math.max(0, Math.min(others.indexOf(best[0]) - offset, others.length - CANDIDATES));
    for (const word of others.slice(first, first + CANDIDATES)) marks.set(word, "candidate");
  }
  return marks;
}
