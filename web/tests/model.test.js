// Seeded runs of random actions on a toy game, which has extra turns and an end, as the real ones do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { readAddress, writeAddress } from "../page/model/address.js";
import { Findings } from "../page/model/findings.js";
import * as model from "../page/model/game.js";
import * as practice from "../page/model/practice.js";
import { Shelf } from "../page/model/shelf.js";
import { ROOT, pathTo, wordsTo } from "../page/model/tree.js";

const WORDS = ["1", "2", "1 1 2 1"];
const LAST_MOVE = 7;
const toMove = (words) => words.filter((word) => word !== WORDS[2]).length % 2;
const moveAfter = (words, word) => ({ word, player: toMove(words) });
const movesOf = (words) => words.map((word, index) => moveAfter(words.slice(0, index), word));
const viewOf = (words) => ({ start: "-", turn: 0, moves: movesOf(words), board: { size: [7, 6] } });
const shown = (game) => wordsTo(game.tree, game.at);
const linesOf = (game) => new Set(game.tree.map((_, node) => wordsTo(game.tree, node).join()));
const awaitsComputer = (game) =>
  model.awaitsComputer(game, { toMove: toMove(shown(game)), finished: shown(game).length === LAST_MOVE });

function reload(game) {
  const { text, lines, ply, settings, doubts } = readAddress(writeAddress(game, wordsTo(game.tree, game.tip).join()));
  assert.deepEqual(doubts, []);
  return model.goTo(model.begin("connect4", viewOf(text ? text.split(",") : []), settings, lines.map(movesOf)), ply);
}

/** Calls `check` with each action's name, the games before and after it, and the word that it played. */
function eachAction(check) {
  for (let seed = 0; seed < 200; seed++) {
    const rng = xoroshiro128plus(seed);
    const pick = (choices) => choices[uniformInt(rng, 0, Math.max(choices.length - 1, 0))];
    const anyNode = (game) => pick([...game.tree.keys()]);
    const actions = {
      play: (game, word) => (shown(game).length < LAST_MOVE ? model.play(game, moveAfter(shown(game), word)) : game),
      answer: (game, word) => (awaitsComputer(game) ? model.advance(game, moveAfter(shown(game), word)) : game),
      step: (game) => model.goTo(game, model.ply(game) + pick([-Infinity, -2, -1, -1, 1, Infinity])),
      visit: (game) => (game.tree.length ? model.visit(game, anyNode(game)) : game),
      examine: (game) => (game.tree.length ? model.examine(game, anyNode(game)) : game),
      configure: (game) =>
        model.configure(game, { mode: pick(["play", "play", "analyse", "task"]), computer: pick([0, 1, 1]) }),
      friend: (game) => model.configure(game, { mode: "play", computer: null }),
      illustrate: (game, word) => {
        const node = anyNode(game);
        return node === undefined
          ? game
          : model.illustrate(game, node, [moveAfter(wordsTo(game.tree, game.tree[node].parent), word)]);
      },
      pose: (game) => practice.pose(game, game.tree.length ? [anyNode(game), anyNode(game)] : []),
      attempt: (game, word) => (practice.isPosed(game) ? practice.attempt(game, moveAfter(shown(game), word)) : game),
      poseNext: (game) => practice.poseNext(game, pick([0, 1])),
      undo: model.undo,
      back: model.backToMain,
      reload,
    };
    let game = model.begin("connect4", viewOf([]), model.FIRST_SETTINGS);
    for (let count = 0; count < 80; count++) {
      const [name, word] = [pick([...Object.keys(actions), ...Array(5).fill(["play", "answer"]).flat()]), pick(WORDS)];
      const next = actions[name](game, word);
      assert.doesNotThrow(() => check(name, game, next, word), `seed ${seed}, action ${count}: ${name}`);
      game = next;
    }
  }
}

test("no action loses a move, and only a move adds one", () => {
  let most = 0;
  eachAction((name, before, after) => {
    const lines = linesOf(after);
    assert.ok([...linesOf(before)].every((line) => lines.has(line)));
    assert.equal(lines.size, after.tree.length);
    assert.ok(lines.size <= before.tree.length + Number(["play", "answer", "illustrate", "attempt"].includes(name)));
    most = Math.max(most, lines.size);
  });
  assert.ok(most > 2 * LAST_MOVE, "the runs must branch");
});

test("the board is on the line that is shown, and every move is its player's", () => {
  eachAction((_, __, game) => {
    assert.ok(game.at === ROOT || model.line(game).includes(game.at));
    assert.ok(game.examined === null || game.tree[game.examined].parent === game.at);
    game.tree.forEach(({ parent, move }) => assert.equal(move.player, toMove(wordsTo(game.tree, parent))));
  });
});

test("the main line only grows, but for Undo", () => {
  eachAction((name, before, after) => {
    const [was, is] = [before, after].map((game) => wordsTo(game.tree, game.main));
    if (name !== "undo") assert.deepEqual(is.slice(0, was.length), was);
  });
});

test("a person's move is made, never for the computer, and the computer answers it", () => {
  eachAction((name, before, after, word) => {
    if (name !== "play" || after === before) return;
    const computer = model.computerSide(after);
    assert.ok(after.tree.slice(before.tree.length).every(({ move }) => move.player !== computer));
    if (toMove(shown(before)) !== computer || model.lastOwnMove(before) !== undefined)
      assert.equal(after.tree[model.lastOwnMove(after)].move.word, word);
    assert.ok(toMove(shown(after)) !== computer || shown(after).length === LAST_MOVE || awaitsComputer(after));
  });
});

test("an address keeps the board, its line, the main line and the settings", () => {
  const essence = (game) => [...[game.at, game.tip, game.main].map((node) => wordsTo(game.tree, node)), game.settings];
  eachAction((name, before, after) => {
    if (name === "reload")
      assert.deepEqual(essence(after), essence(model.configure(before, { computer: after.settings.computer })));
    if (name === "reload") assert.equal(model.computerSide(after), model.computerSide(before));
  });
});

test("a review's proofs outlast a later one that has fewer, and a variation shares them", () => {
  const [findings, game] = [new Findings(), model.begin("connect4", viewOf(["1", "2"]), model.FIRST_SETTINGS)];
  const [proven, open] = [
    { verdict: "blunder", best: ["2"], score: -1 },
    { verdict: "unproven", best: null, score: null },
  ];
  findings.addReview(game, game.tip, { done: true, moves: [proven, proven] });
  const other = model.advance(model.configure(model.goTo(game, 1), { mode: "analyse" }), moveAfter(["1"], "1"));
  findings.addReview(other, other.tip, { done: false, moves: [open, open] });
  const at = findings.of(other);
  assert.deepEqual(
    pathTo(other.tree, other.tip).map((node) => at(node).judgement),
    [proven, open],
  );
  assert.equal(at(other.main).review.done, true);
});

test("two tabs share a shelf, and one without storage still works", () => {
  const stored = new Map([["fourfold-games", "{damaged"]]);
  const storage = () => ({ getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) });
  const [one, two, refused] = [storage, storage, () => assert.fail()].map((access) => new Shelf(access));
  for (const [shelf, address, outdated] of [
    [one, "a"],
    [two, "b"],
    [one, "a2", "a"],
    [refused, "c"],
    [refused, "d"],
  ])
    shelf.keep({ address }, outdated);
  const addresses = (shelf) => shelf.entries().map(({ address }) => address);
  assert.deepEqual(
    [addresses(two), addresses(refused)],
    [
      ["a2", "b"],
      ["d", "c"],
    ],
  );
});
