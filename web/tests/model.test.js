// A seeded random walk over every action of the model, on a toy game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { CONTROLS, click, reply, select } from "../page/model/controls.js";
import { EDITOR_CONTROLS } from "../page/model/editor/controls.js";
import { withExercise } from "../page/model/exercise/activity.js";
import { hear, movesOf as exerciseMoves, upcoming } from "../page/model/exercise/exercise.js";
import { Findings } from "../page/model/findings.js";
import { USUAL_PLAYERS, begin, branchOff } from "../page/model/game.js";
import { resume } from "../page/model/playing.js";
import { enter, explore, step } from "../page/model/state.js";
import { ROOT, pathTo, wordsTo } from "../page/model/tree.js";
import { commentary } from "../page/model/words/commentary.js";
import { headline } from "../page/model/words/headline.js";
import { story } from "../page/model/words/story.js";
import { WORDS, judge, movesOf, reopened, stepOf, toMove, toyScene, viewOf } from "./toy.js";

const WALKS = 160;
const STEPS_PER_WALK = 120;
/** These actions are picked more often than the rest, so that the walks reach finished games and practice. */
const FAVOURITES = ["click", "computer", "search", "practise", "judge", "wait"];

const played = ({ game }) => wordsTo(game.tree, game.main);
const linesOf = ({ game }) => new Set(game.tree.map((_, node) => wordsTo(game.tree, node).join()));
const started = (words, players, kind = "boxes") =>
  resume({ showsValues: true }, begin(kind, viewOf([]), players, [movesOf(words)]));

/** Everything that the visitor can see. */
function screen(scene) {
  const { game, mode, position, values, marks, mistake } = scene;
  return {
    mode,
    view: position.view,
    marks,
    source: scene.state.activity.source,
    showsValues: values.areShown,
    controls: Object.keys(CONTROLS).filter((id) => CONTROLS[id](scene)),
    words: { ...headline(scene), ...commentary(scene), story: story(scene), reason: mistake.reason?.text },
    players: game.players,
    played: played(scene),
    lines: linesOf(scene),
  };
}

const isSearching = ({ values, review, plan }) =>
  values.isSearching || plan.pending !== null || review.pending !== null || review.awaited !== null;

/** Ends the searches that the scene asks for. */
function search({ state, game, position, values, review, plan }, findings) {
  if (plan.pending !== null)
    findings.of(game)(plan.pending).outlook = { text: "A plan.", plan: { player: 0, fours: [] } };
  if (values.isSearching)
    findings.of(game)(position.at).solution = { done: true, settled: true, control: null, summary: "Red wins" };
  const end = review.awaited ?? review.pending;
  if (end !== null) {
    const nodes = review.awaited === null ? pathTo(game.tree, end) : [end];
    const moves = nodes.map((node) => judge(wordsTo(game.tree, node)));
    findings.addReview(game, end, { done: true, story: "A story.", moves });
  }
  return state;
}

/** Each action gives the next state, or null if it has nothing to do. */
function actionsOf(pick, findings) {
  return {
    ...CONTROLS,
    click: (scene) => click(scene, pick(WORDS)),
    computer(scene) {
      const { view, isThinking } = scene.position;
      return isThinking ? reply(scene, { ...pick(view.legal), player: view.toMove }) : null;
    },
    search: (scene) => (isSearching(scene) ? search(scene, findings) : null),
    select: (scene) => select(scene, pick([...scene.game.tree.keys()])),
    tab: ({ state }) => enter(state, pick(["play", "play", "analyse", "task"])),
    values: ({ state }) => ({ ...state, showsValues: !state.showsValues }),
    branch({ state, game, position }) {
      const players = { computer: pick([0, 1, null]), level: "club" };
      return resume(state, branchOff(game, position.at, players));
    },
    judge({ state, game }) {
      const { exercise } = state.activity;
      if (exercise?.step !== null) return null;
      const words = exercise.line.map(({ word }) => word);
      return withExercise(state, hear(exercise, stepOf(wordsTo(game.tree, exercise.origin), words)));
    },
    wait({ state }) {
      const next = state.activity.exercise && upcoming(state.activity.exercise);
      return next && withExercise(state, next.exercise);
    },
    reopen: reopened,
  };
}

/** A scene with its screen, and the screen after reopening it. Both are noted while the findings are current. */
function seen(state, findings) {
  const scene = toyScene(state, findings);
  return { ...scene, screen: screen(scene), reopened: screen(toyScene(reopened(scene), findings)) };
}

/** Each action's name, with the scenes before and after it. */
function walk(seed) {
  const rng = xoroshiro128plus(seed);
  const pick = (choices) => choices[uniformInt(rng, 0, Math.max(choices.length - 1, 0))];
  const findings = new Findings();
  const actions = actionsOf(pick, findings);
  const names = [...Object.keys(actions), ...FAVOURITES, ...FAVOURITES, ...FAVOURITES];

  const steps = [];
  const players = { ...USUAL_PLAYERS, computer: pick([0, 1, null]) };
  let before = seen(started([], players, pick(["boxes", "connect4"])), findings);
  while (steps.length < STEPS_PER_WALK) {
    const name = pick(names);
    const state = actions[name](before);
    if (!state) continue;

    const after = seen(state, findings);
    steps.push({ name, before, after, where: `seed ${seed}, action ${steps.length}: ${name}` });
    before = after;
  }
  return steps;
}

const STEPS = Array.from({ length: WALKS }, (_, seed) => walk(seed)).flat();

function always(claim, check) {
  test(claim, () => {
    for (const taken of STEPS) assert.doesNotThrow(() => check(taken), taken.where);
  });
}

test("the walk takes every action, and reaches every activity of a game and every standing of an exercise", () => {
  const reached = STEPS.flatMap(({ name, after: { state } }) => [
    name,
    state.activity.type,
    state.activity.exercise?.step?.standing,
  ]);
  const activities = ["playing", "analysing", "task", "mistake", "illustration", "planning"];
  const ofPractice = ["choosing-side", "exercise", "tally", "open", "solved"];
  const controls = Object.keys(CONTROLS).filter((id) => !(id in EDITOR_CONTROLS));
  for (const name of [...controls, ...activities, ...ofPractice]) assert.ok(reached.includes(name), name);
});

always("only deleting a variation, or a new game, loses a move", ({ name, before, after }) => {
  if (name !== "delete" && name !== "branch") assert.ok([...linesOf(before)].every((line) => linesOf(after).has(line)));
  assert.equal(linesOf(after).size, after.game.tree.length);
});

always("the board is on the line that is shown, and every move is its player's", ({ after: { game, position } }) => {
  assert.ok(position.at === ROOT || pathTo(game.tree, position.tip).includes(position.at));
  for (const { parent, move } of game.tree) assert.equal(move.player, toMove(wordsTo(game.tree, parent)));
});

always("the result and the players never change after the end", ({ name, before, after }) => {
  const isSameGame = name === "reopen" || after.game.serial === before.game.serial;
  if (!before.position.isOver || !isSameGame) return;
  assert.deepEqual(played(after), played(before));
  assert.deepEqual(after.game.players, before.game.players);
});

always("outside Play, the played line changes only when that is asked for", ({ name, before, after }) => {
  if (before.mode === "play" || name === "promote" || name === "branch") return;
  assert.deepEqual(played(after), played(before));
});

always("in Play the board is on the played line, and nobody moves for the computer", ({ name, before, after }) => {
  if (after.mode === "play") assert.equal(after.position.tip, after.game.main);
  if (before.mode !== "play" || name !== "click") return;
  const added = after.game.tree.slice(before.game.tree.length);
  assert.ok(added.every(({ move }) => move.player !== after.game.players.computer));
});

always("every sentence is about the position on the board", ({ after }) => {
  const { tree } = after.game;
  const { at, view } = after.position;
  const { examined, explained } = after.mistake;
  const { lead, reason } = after.screen.words;

  const { number, name } = /^Move (?<number>\d+): (?<name>.*) played/.exec(lead)?.groups ?? {};
  if (number) assert.equal(Number(number), examined === null ? view.ply : view.ply + 1);
  if (name === "You" || name === "The computer") {
    assert.deepEqual(played(after).slice(0, number), wordsTo(tree, examined ?? at));
  }
  if (examined !== null) assert.equal(tree[examined].parent, at);

  if (!reason) return;
  assert.equal(reason, wordsTo(tree, explained).join());
  assert.ok([ROOT, ...pathTo(tree, at)].includes(tree[explained].parent));
});

always("the page says that it is searching only while a search runs", ({ after }) => {
  if (/Searching|Checking|Reviewing/.test(JSON.stringify(after.screen.words))) assert.ok(isSearching(after));
});

always("practice poses no move of the computer's, and shows no answer unasked", ({ after }) => {
  const { source } = after.state.activity;
  if (!source) return;
  assert.notEqual(after.game.tree[source.mistakes[source.index]].move.player, after.game.players.computer);
  assert.ok(!after.values.areShown && ![...after.marks.moves.values()].includes("better"));
});

always("an exercise never changes the game", ({ name, before, after }) => {
  if (before.learning && name !== "branch") assert.deepEqual(linesOf(after), linesOf(before));
});

always(
  "a click in an exercise is a move on the board that is shown, or takes back a refutation",
  ({ name, before, after }) => {
    const [was, is] = [before, after].map(({ state }) => state.activity.exercise);
    if (name !== "click" || !was) return;
    const wasRefuting = exerciseMoves(was).length > was.line.length;
    assert.deepEqual(wasRefuting ? exerciseMoves(is) : exerciseMoves(is).slice(0, -1), was.line);
    if (!wasRefuting) assert.equal(is.line.at(-1).player, toMove(wordsTo(after.game.tree, is.origin)));
  },
);

always("reopening the address gives the same screen", ({ after }) => {
  if (!after.state.activity.exercise) return assert.deepEqual(after.reopened, after.screen);

  // The solver judges an exercise afresh, so only its board and its place come back at once.
  const lasting = ({ view, source, lines }) => ({ board: view.status, mistake: source.index, lines });
  assert.deepEqual(lasting(after.reopened), lasting(after.screen));
});

test("when a variation proves more than the review did, the story stays and says so", () => {
  const findings = new Findings();
  const state = enter(started(["2", "1"], USUAL_PLAYERS), "analyse");
  const open = { verdict: "unproven", best: null, score: null, chance: null, line: [] };
  findings.addReview(state.game, state.game.main, { done: true, story: "Move 1 is not proven.", moves: [open, open] });

  const other = explore(step(state, -1), movesOf(["2", "4"])[1]);
  search(toyScene(other, findings), findings);
  assert.match(story(toyScene(state, findings)), /^Move 1 is not proven. More has been proven since/);

  findings.addReview(state.game, state.game.main, { done: false, moves: [open, open] });
  assert.equal(toyScene(state, findings).review.judgementOf(0).verdict, "blunder");
});

test("a proven blunder is offered for explaining while the review goes on, until it has been judged", () => {
  const findings = new Findings();
  const state = enter(started(["2", "1"], USUAL_PLAYERS), "analyse");
  const open = { verdict: "unproven", best: null, score: null, chance: null, line: [] };
  const blunder = { ...open, verdict: "blunder", reason: null };
  const unexplained = () => toyScene(state, findings).review.unexplained;
  assert.equal(unexplained(), null);

  findings.addReview(state.game, 1, { done: false, moves: [open, blunder] });
  assert.equal(unexplained(), 1);

  findings.addReview(state.game, 1, { done: true, moves: [blunder] });
  assert.equal(unexplained(), null);
  assert.equal(toyScene(state, findings).review.pending, 1);
});

test("the story is told once every verdict is proven, before the reasons are found", () => {
  const findings = new Findings();
  const state = enter(started(["2", "1"], USUAL_PLAYERS), "analyse");
  const best = { verdict: "best", best: null, score: 1, chance: null, line: [] };
  const blunder = { ...best, verdict: "blunder" };
  const storyOf = (moves) => {
    findings.addReview(state.game, 1, { done: false, story: "A story.", moves });
    return story(toyScene(state, findings));
  };
  assert.match(storyOf([best, blunder]), /^Reviewing: 2 of 2/);
  assert.equal(storyOf([best, { ...blunder, best: ["3"] }]), "A story. Searching for the reasons…");
});
