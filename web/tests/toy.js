// A toy game and its solver, for tests of the model alone. Like the real games, it has extra turns and an end.

import assert from "node:assert/strict";
import { checkFields, readAddress, writeAddress } from "../page/model/address.js";
import { stateOf } from "../page/model/restore.js";
import { sceneOf } from "../page/model/scene.js";
import { shownLineOf } from "../page/model/state.js";
import { wordsTo } from "../page/model/tree.js";

/** The third move earns another turn, and the second is always a blunder. */
export const WORDS = ["1", "2", "1 1 2 1", "4"];
export const LAST_MOVE = 6;

export const toMove = (words) => words.filter((word) => word !== WORDS[2]).length % 2;
const described = (word) => ({ word, name: word, phrase: `move “${word}”`, at: 1 });
export const movesOf = (words) => words.map((word, at) => ({ ...described(word), player: toMove(words.slice(0, at)) }));

export function viewOf(words, ply = words.length) {
  const shown = words.slice(0, ply);
  return {
    text: words.join(),
    start: "",
    turn: 0,
    names: ["Red", "Blue"],
    moves: movesOf(words),
    blank: words.length === 0,
    finished: words.length === LAST_MOVE,
    ply,
    status: `After ${shown}`,
    toMove: toMove(shown),
    winner: ply === LAST_MOVE ? toMove(shown) : null,
    legal: ply === LAST_MOVE ? [] : WORDS.map(described),
    board: { size: [7, 6], rows: [], task: { headline: "The task", answer: "", reason: "" } },
  };
}

/** The judgement of the last of `words`. A reason's text is the moves that it is about. */
export function judge(words) {
  const instead = (...moves) => {
    const line = [...words.slice(0, -1), ...moves].slice(0, LAST_MOVE);
    return movesOf(line).slice(words.length - 1);
  };
  const reason = {
    text: words.join(),
    line: instead("2", "4", "1"),
    better: instead("1", "4"),
    figure: instead("2"),
    marks: [],
    depth: 9 - words.length,
  };
  const isBlunder = words.at(-1) === "2";
  const judgement = { verdict: "best", best: ["1", "4"], score: 0, reason: null, line: [] };
  return isBlunder ? { ...judgement, verdict: "blunder", reason, line: reason.line } : judgement;
}

/** The solver's word on an exercise that starts after `lead`. It takes two turns, and the second word is wrong. */
export function stepOf(lead, words) {
  const following = (made, next) =>
    movesOf([...lead, ...made, ...next].slice(0, LAST_MOVE)).slice(lead.length + made.length);
  const own = following([], words).flatMap(({ player }, index) => (player === toMove(lead) ? [index] : []));
  const kept = own.find((index) => words[index] === "2");
  const said = { aim: "Win", text: words.join(), terms: [] };
  if (kept !== undefined)
    return { ...said, standing: "wrong", kept, line: following(words.slice(0, kept), ["2", "4"]) };

  const isOver = lead.length + words.length === LAST_MOVE;
  if (isOver || own.length >= 2) return { ...said, standing: "solved", marks: [], plan: null, lesson: null };
  const replies = toMove([...lead, ...words]) === toMove(lead) ? [] : ["1"];
  const [answer = null] = following([...words, ...replies], ["4"]);
  return { ...said, standing: "open", replies: following(words, replies), answer };
}

export function toyScene(state, findings) {
  const { tree, main } = state.game;
  const { moves, ply } = shownLineOf(state);
  const view = viewOf(moves, ply);
  return sceneOf(state, { view, final: viewOf(wordsTo(tree, main)) }, findings);
}

export const viewOfText = (text) => viewOf(text ? text.split(",") : []);

/** The state that comes back from the scene's address. */
export function reopened({ state, position }) {
  const { fields, doubts } = checkFields(writeAddress(state, position.view.text));
  assert.deepEqual(doubts, []);
  const address = readAddress(fields);
  return stateOf(address, viewOfText(address.text), address.lines.map(movesOf));
}
