// What the page shows of a state, given the solver's views of it and what the searches have proven.

import { isMistake } from "./findings.js";
import { awaitsComputer } from "./playing.js";
import { isPractising, mistakeOf, substituteOf } from "./practice.js";
import { modeOf, placeOf } from "./state.js";
import { pathTo } from "./tree.js";

/** @import {Judgement, View} from "../solver/schema.js" */
/** @import {Finding, Findings} from "./findings.js" */
/** @import {Practising} from "./practice.js" */
/** @import {State} from "./state.js" */

/** @typedef {ReturnType<typeof sceneOf>} Scene */
/** @typedef {"asked" | "checking" | "right" | "wrong" | "unproven" | "shown"} Standing */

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
  const practice = isPractising(state) ? practiceOf(state, findingAt) : null;
  const mistake = "mistake" in activity ? activity.mistake : null;
  const explained = practice ? practice.explained : mistake;
  const examined = activity.type === "mistake" ? mistake : practice?.standing === "asked" ? practice.mistake : null;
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
    isThinking: awaitsComputer(state, view),
    inPractice,
    practice,
    reviewed,
    valued,
    /** The move that is marked on the board, which shows the position before it. */
    examined,
    marks: marksOf(state, view, examined, examined === null ? undefined : judgementOf(examined)),
    /** The move whose reason is given. */
    explained,
    reason: explained !== null && isMistake(judgementOf(explained)) ? (judgementOf(explained)?.reason ?? null) : null,
    /** The blunders to learn from, which the computer's are not. */
    blunders: pathTo(game.tree, game.main).filter(
      (node) => judgementOf(node)?.verdict === "blunder" && game.tree[node].move.player !== game.players.computer,
    ),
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
 * @param {Practising} state
 * @param {(node: number) => Finding} findingAt
 */
function practiceOf(state, findingAt) {
  const [mistake, substitute, { type }] = [mistakeOf(state), substituteOf(state), state.activity.stage];
  const tried = type === "tried" ? substitute : null;
  /** @type {Standing} */
  const standing = tried === null ? (type === "shown" ? "shown" : "asked") : standingOf(findingAt(tried));
  const explained = standing === "wrong" ? tried : standing === "shown" ? mistake : null;
  return { mistake, substitute, tried, standing, explained };
}

/**
 * @param {Finding} finding Of a move that was tried.
 * @returns {Standing}
 */
function standingOf({ judgement, isJudged }) {
  if (judgement && judgement.verdict !== "unproven") return judgement.verdict === "blunder" ? "wrong" : "right";
  return isJudged ? "unproven" : "checking";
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
  const marks = new Map([[played, /** @type {"played" | "better" | "candidate"} */ ("played")]]);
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
