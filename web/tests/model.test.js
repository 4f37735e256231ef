// A seeded random walk over every action of the model, on a toy game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { CONTROLS, click, reply, select } from "../page/model/controls.js";
import { Findings } from "../page/model/findings.js";
import { USUAL_PLAYERS, begin, branchOff } from "../page/model/game.js";
import { resume } from "../page/model/playing.js";
import { posePuzzle } from "../page/model/practice.js";
import { Shelf } from "../page/model/shelf.js";
import { enter, explore, step } from "../page/model/state.js";
import { ROOT, pathTo, wordsTo } from "../page/model/tree.js";
import { commentary, headline, story } from "../page/model/words.js";
import { WORDS, judge, movesOf, reopened, toMove, toyScene, viewOf } from "./toy.js";

const played = ({ game }) => wordsTo(game.tree, game.main);
const linesOf = ({ game }) => new Set(game.tree.map((_, node) => wordsTo(game.tree, node).join()));
const started = (words, players) =>
  resume({ showsValues: true }, begin("boxes", viewOf([]), players, [movesOf(words)]));

/** Everything that the visitor can see. */
function screen(scene) {
  const { game, view, mode, marks, reason, valued } = scene;
  const controls = Object.keys(CONTROLS).filter((id) => CONTROLS[id](scene));
  const words = { ...headline(scene), ...commentary(scene), story: story(scene), reason: reason?.text };
  return {
    mode,
    view,
    marks,
    valued,
    controls,
    words,
    players: game.players,
    played: played(scene),
    lines: linesOf(scene),
  };
}

/** Ends the searches that the scene asks for. */
function search({ state, game, at, solving, reviewing, findingAt }, findings) {
  if (solving) findingAt(at).solution = { done: true, settled: true, summary: "Red wins" };
  if (reviewing) {
    const nodes = reviewing.isWhole ? pathTo(game.tree, reviewing.end) : [reviewing.end];
    const moves = nodes.map((node) => judge(wordsTo(game.tree, node)));
    findings.addReview(game, reviewing.end, { done: true, story: "A story.", moves });
  }
  return state;
}

/** Each action's name, with the scenes before and after it. A scene's screen is noted while its findings are current. */
const WALK = Array.from({ length: 60 }, (_, seed) => {
  const [rng, findings] = [xoroshiro128plus(seed), new Findings()];
  const pick = (choices) => choices[uniformInt(rng, 0, Math.max(choices.length - 1, 0))];
  const actions = {
    ...CONTROLS,
    click: (scene) => click(scene, pick(WORDS)),
    computer: (scene) =>
      scene.isThinking ? reply(scene, { ...pick(scene.view.legal), player: scene.view.toMove }) : null,
    search: (scene) => (scene.solving || scene.reviewing ? search(scene, findings) : null),
    select: (scene) => select(scene, pick([...scene.game.tree.keys()])),
    tab: ({ state }) => enter(state, pick(["play", "play", "analyse", "task"])),
    values: ({ state }) => ({ ...state, showsValues: !state.showsValues }),
    branch: ({ state, game, at }) =>
      resume(state, branchOff(game, at, { computer: pick([0, 1, null]), level: "club" })),
    puzzle: ({ state, game }) =>
      game.tree[game.main]?.move.word === "2" && game.tree[game.main].move.player !== game.players.computer
        ? posePuzzle(state, { seed: 1, difficulty: 2, goal: 2 })
        : null,
    reopen: reopened,
  };
  const names = [...Object.keys(actions), ...Array(3).fill(["click", "computer", "search", "learn", "answer"]).flat()];
  const seen = (state) => {
    const scene = toyScene(state, findings);
    return { ...scene, screen: screen(scene), reopened: screen(toyScene(reopened(scene), findings)) };
  };
  let before = seen(started([], { ...USUAL_PLAYERS, computer: pick([0, 1, null]) }));
  return Array.from({ length: 120 }, (_, count) => {
    let [name, state] = [];
    while (!state) state = actions[(name = pick(names))](before);
    const taken = { name, before, after: seen(state), where: `seed ${seed}, action ${count}: ${name}` };
    before = taken.after;
    return taken;
  });
}).flat();

function always(claim, check) {
  test(claim, () => WALK.forEach((taken) => assert.doesNotThrow(() => check(taken), taken.where)));
}

test("the walk takes every action, and reaches every activity and every standing of a practice", () => {
  const reached = new Set(
    WALK.flatMap(({ name, after }) => [name, after.state.activity.type, after.practice?.standing]),
  );
  const activities = ["playing", "analysing", "task", "mistake", "illustration", "practising", "tally"];
  const wanted = [
    ...Object.keys(CONTROLS),
    ...activities,
    "asked",
    "checking",
    "continuing",
    "right",
    "wrong",
    "shown",
  ];
  assert.deepEqual(
    wanted.filter((name) => !reached.has(name)),
    [],
  );
});

always("only deleting a variation, or a new game, loses a move", ({ name, before, after }) => {
  if (name !== "delete" && name !== "branch") assert.ok([...linesOf(before)].every((line) => linesOf(after).has(line)));
  assert.equal(linesOf(after).size, after.game.tree.length);
});

always("the board is on the line that is shown, and every move is its player's", ({ after: { game, at, tip } }) => {
  assert.ok(at === ROOT || pathTo(game.tree, tip).includes(at));
  game.tree.forEach(({ parent, move }) => assert.equal(move.player, toMove(wordsTo(game.tree, parent))));
});

always("the result and the players never change after the end", ({ name, before, after }) => {
  if (before.isOver && (name === "reopen" || after.game.serial === before.game.serial))
    assert.deepEqual([played(after), after.game.players], [played(before), before.game.players]);
});

always("outside Play, the played line changes only when that is asked for", ({ name, before, after }) => {
  if (before.mode !== "play" && name !== "promote" && name !== "branch")
    assert.deepEqual(played(after), played(before));
});

always("in Play the board is on the played line, and nobody moves for the computer", ({ name, before, after }) => {
  if (after.mode === "play") assert.equal(after.tip, after.game.main);
  if (before.mode === "play" && name === "click")
    assert.ok(
      after.game.tree.slice(before.game.tree.length).every(({ move }) => move.player !== after.game.players.computer),
    );
});

always(
  "every sentence is about the position on the board",
  ({ after: { game, at, view, examined, explained, screen } }) => {
    const [, number, name] = /^Move (\d+): (.*) played/.exec(screen.words.lead) ?? [];
    if (number) assert.equal(Number(number), view.ply + Number(examined !== null));
    if (name === "You" || name === "The computer")
      assert.deepEqual(played({ game }).slice(0, number), wordsTo(game.tree, examined ?? at));
    if (examined !== null) assert.equal(game.tree[examined].parent, at);
    if (!screen.words.reason) return;
    assert.equal(screen.words.reason, wordsTo(game.tree, explained).join());
    assert.ok([ROOT, ...pathTo(game.tree, at)].includes(game.tree[explained].parent));
  },
);

always("the page says that it is searching only while a search runs", ({ after: { screen, solving, reviewing } }) => {
  if (/Searching|Checking|Reviewing/.test(JSON.stringify(screen.words))) assert.ok(solving || reviewing);
});

always("practice poses no move of the computer's, and shows no answer unasked", ({ after }) => {
  if (!after.practice) return;
  assert.notEqual(after.game.tree[after.practice.mistake].move.player, after.game.players.computer);
  assert.ok(!after.valued && ![...after.marks.values()].includes("better"));
  if (after.practice.standing === "asked") assert.equal(after.reason, null);
});

always("reopening the address gives the same screen", ({ after }) => assert.deepEqual(after.reopened, after.screen));

test("when a variation proves more than the review did, the story follows", () => {
  const [findings, state] = [new Findings(), enter(started(["2", "1"], USUAL_PLAYERS), "analyse")];
  const open = { verdict: "unproven", best: null, score: null, chance: null };
  findings.addReview(state.game, state.game.main, { done: true, story: "Move 1 is not proven.", moves: [open, open] });
  const other = explore(step(state, -1), movesOf(["2", "4"])[1]);
  search(toyScene(other, findings), findings);
  assert.match(story(toyScene(state, findings)), /^1 of 2 moves proven. The last proven blunder is move 1,/);
  findings.addReview(state.game, state.game.main, { done: false, moves: [open, open] });
  assert.equal(toyScene(state, findings).judgementOf(0).verdict, "blunder");
});

test("two tabs share a shelf, and one without storage still works", () => {
  const stored = new Map([["fourfold-games", "{damaged"]]);
  const storage = () => ({ getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) });
  const [one, two, refused] = [storage, storage, () => assert.fail()].map((access) => new Shelf(access));
  for (const [shelf, address, ...known] of [
    [one, "a"],
    [two, "b"],
    [one, "a2", "a"],
    [refused, "c"],
    [refused, "d"],
  ])
    shelf.keep({ address }, known);
  const addresses = (shelf) => shelf.entries().map(({ address }) => address);
  assert.deepEqual(
    [addresses(two), addresses(refused)],
    [
      ["a2", "b"],
      ["d", "c"],
    ],
  );
});

test("a game that passes through an earlier game's moves leaves it on the shelf, and neither is listed twice", () => {
  const shelf = new Shelf(() => assert.fail());
  const listed = () => shelf.others("").map(({ identity }) => identity);
  shelf.keep({ identity: "44" }, []);
  shelf.keep({ identity: "4" }, []);
  shelf.keep({ identity: "44" }, ["4"]);
  assert.deepEqual(listed(), ["44"]);
  shelf.keep({ identity: "445" }, ["44"]);
  assert.deepEqual(listed(), ["445", "44"]);
});
