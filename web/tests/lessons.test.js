// The solver proves every lesson's answers, and a naive player fails the exercises that are meant to catch it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { COURSES } from "../page/model/exercise/lessons.js";
import { PUZZLE_SIZES, THEMES } from "../page/model/exercise/puzzles.js";
import { startServer } from "./hosts.js";

const server = await startServer();
after(server.stop);

async function ask(kind, action, request) {
  const response = await fetch(new URL(`api/${kind}/${action}`, server.address), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ size: "", ...request }),
  });
  const answer = JSON.parse((await response.text()).trim().split("\n").at(-1));
  assert.equal(answer.error, undefined, `${answer.error?.message}\n${request.text}`);
  return answer;
}

/** Plays an exercise to its end with the moves that `choose` picks, and gives its last step. */
async function playOut(kind, text, choose) {
  const skip = (await ask(kind, "view", { text })).moves.length;
  const moves = [];
  for (;;) {
    const step = await ask(kind, "exercise", { text, moves, skip });
    if (step.standing !== "open") return step;
    moves.push(...step.replies.map(({ word }) => word));
    if (step.answer) moves.push(await choose({ text, moves }, step.answer.word));
  }
}

const wordsOf = ({ legal }) => legal.map(({ word }) => word);
const follower = (_, answer) => answer;

/** The number of boxes that each legal line takes. */
async function gainsOf(request) {
  const view = await ask("boxes", "view", request);
  const gain = async (play) => (await ask("boxes", "view", { ...request, play })).score[view.toMove];
  const gains = await Promise.all(wordsOf(view).map(gain));
  return new Map(wordsOf(view).map((word, index) => [word, gains[index] - view.score[view.toMove]]));
}

/** Takes every box, and otherwise plays as well as the solver. */
async function grabber(request, answer) {
  const gains = await gainsOf(request);
  return [...gains.keys()].find((word) => gains.get(word) > 0) ?? answer;
}

/** Blocks a four, and otherwise plays as near to the middle as it can. */
async function blocker(request) {
  const view = await ask("connect4", "view", { ...request, survey: true });
  const isBlock = (cell) => view.survey.marks.some(({ at, player }) => player !== view.toMove && `${at}` === `${cell}`);
  const [column] = view.board.landings.find(isBlock) ?? [];
  return column ? String(column) : wordsOf(view).sort((one, other) => Math.abs(one - 4) - Math.abs(other - 4))[0];
}

async function hasSafeLine(text) {
  const { survey } = await ask("boxes", "view", { text, survey: true });
  return !survey.text.includes("No safe line");
}

/** Whether a diagram with no box taken has the player to move that its number of lines gives. */
const hasNaturalTurn = (text) => text.includes(`${"AB"[text.match(/---|\|/g).length % 2]} to move`);

const NAIVE = { connect4: blocker, boxes: grabber };

/** The positions of each lesson, from 1, that the naive player must fail. */
const CATCHES = {
  blocking: [4],
  "under-threat": [1, 2, 3],
  "double-threats": [1, 2, 3, 4],
  "stacked-threats": [1, 2, 3],
  "forcing-runs": [1, 2, 3, 4],
  zugzwang: [2],
  "odd-and-even": [2],
  "double-dealing": [1, 2, 3, 4],
  "take-everything": [3],
};

for (const [kind, course] of Object.entries(COURSES)) {
  for (const { id, picture, positions } of course) {
    test(`the picture of ${id} marks right moves, wrong moves and real threats`, async () => {
      const { text } = picture;
      const { legal, board, moves } = await ask(kind, "view", { text });
      for (const [name, mark] of Object.entries(picture.moves ?? {})) {
        const { word } = legal.find((move) => move.name === name);
        const { standing } = await ask(kind, "exercise", { text, moves: [word], skip: moves.length });
        assert.equal(standing === "wrong", mark === "played", name);
      }
      for (const four of picture.plan?.fours ?? []) {
        const discs = four.map(([x, y]) => board.rows.at(-y)[x - 1]).sort();
        assert.equal(discs.join(""), `.${"RB"[picture.plan.player].repeat(3)}`);
      }
    });

    for (const [index, { text, right }] of positions.entries()) {
      test(`position ${index + 1} of ${id} has the answers that it claims`, async () => {
        const { legal, moves } = await ask(kind, "view", { text });
        assert.ok(
          kind === "connect4" || !(await hasSafeLine(text)) || hasNaturalTurn(text),
          "the long chain rule would not hold",
        );
        const proven = [];
        for (const { word, name } of legal) {
          const step = await ask(kind, "exercise", { text, moves: [word], skip: moves.length });
          if (step.standing === "wrong") assert.ok(step.line.length > 1, `${name} has no refutation`);
          else proven.push(name);
        }
        assert.deepEqual(proven.sort(), right);
        assert.equal((await playOut(kind, text, follower)).standing, "solved");
        if (CATCHES[id]?.includes(index + 1)) assert.equal((await playOut(kind, text, NAIVE[kind])).standing, "wrong");
      });
    }
  }

  test(`each theme of ${kind} has puzzles at every difficulty that the page offers`, async () => {
    for (const { id, difficulties } of THEMES[kind]) {
      for (const difficulty of difficulties) {
        const puzzle = await ask(kind, "puzzle", { text: "", size: PUZZLE_SIZES[kind], theme: id, difficulty });
        assert.deepEqual([puzzle.theme, puzzle.difficulty], [id, difficulty]);
        assert.equal((await playOut(kind, puzzle.text, follower)).standing, "solved");
      }
    }
  });
}

test("a player who takes every box fails every double-dealing puzzle", async () => {
  for (let seed = 0; seed < 10; seed++) {
    const { text } = await ask("boxes", "puzzle", { text: "", size: "5x5", theme: "double-dealing", seed });
    assert.equal((await playOut("boxes", text, grabber)).standing, "wrong");
  }
});
