// The installed package in Node.js.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { FOURFOLD, sample } from "../../../web/tests/hosts.js";
import { SOURCE, folder } from "./installed.js";

writeFileSync(join(folder, "entry.js"), 'export * from "fourfold";');
const { InputError, ...games } = await import(pathToFileURL(join(folder, "entry.js")));
const { connect4, boxes } = games;

const command = (words, input = "") => JSON.parse(execFileSync(FOURFOLD, [...words.split(" "), "--json"], { input }));
/** Node counts depend on the size of the table. */
const withoutNodes = (solution) => ({ ...solution, nodes: typeof solution.nodes });
/** Runs a script in a process of its own, which must end by itself. */
const node = (script) =>
  execFileSync("node", ["--input-type=module", "-e", script], { cwd: folder, encoding: "utf8", timeout: 60_000 });

test("each call gives what the command does", async () => {
  for (const [game, text] of Object.entries({ connect4: "4455667", boxes: sample("boxes-2.in") })) {
    assert.deepEqual(await games[game].show(text), command(`${game} show`, text));
    assert.equal(
      await games[game].svg(text),
      execFileSync(FOURFOLD, [game, "show", "--svg", "-"], { input: text, encoding: "utf8" }),
    );
    assert.deepEqual(await games[game].puzzle({ seed: 2 }), command(`${game} puzzles --count 1 --seed 2`));

    const verdicts = ({ moves, decisive }) => [
      decisive,
      moves.map(({ after, best, reason }) => [after, best, reason?.kind]),
    ];
    assert.deepEqual(verdicts(await games[game].review(text)), verdicts(command(`${game} review`, text)));
  }
  assert.deepEqual(withoutNodes(await connect4.solve("")), withoutNodes(command("connect4 solve --all", "-")));
  assert.deepEqual(await connect4.cheat(sample("connect4-1.in")), { moves: [5, 5] });
  assert.deepEqual(await boxes.replay(sample("boxes-1.in")), command("boxes replay", sample("boxes-1.in")));
  assert.equal((await boxes.solve("", { size: "3x3 boxes" })).score, -3);
  assert.deepEqual(await connect4.choose(""), { move: 4, player: "red", proven: true });
});

test("a board of a program's own is answered for the side and in the numbering that it asks for", async () => {
  const board = JSON.stringify([0, 1, 2, 3, 4, 5].map((row) => (row < 3 ? Array(7).fill(0) : [2, 0, 0, 0, 0, 0, 1])));
  assert.deepEqual(await connect4.choose(board, { turn: "blue", zeroBased: true }), {
    move: 0,
    player: "blue",
    proven: true,
  });
  assert.equal((await connect4.choose("[0,1,0,1,0,1]", { zeroBased: true })).move, 0);
  assert.equal((await connect4.choose("[]")).move, 4);
});

test("bad input rejects with its cause, and later calls still work", async () => {
  for (const [call, cause] of [
    [() => connect4.solve({ text: "4453" }), /text must be a string/],
    [() => connect4.solve("4444444"), /column 4 is full/],
    [() => connect4.solve("44", { depth: 3 }), /no option “depth”/],
    [() => connect4.solve("44", { seconds: "1" }), /seconds must be a number/],
    [() => connect4.solve("44", 5), /options must be an object/],
    [() => connect4.solve("", { size: "20x20" }), /128/],
    [() => connect4.choose("44", { level: "hard" }), /beginner/],
    [() => connect4.choose("1212121"), /over/],
    [() => connect4.show(JSON.stringify(Array(6).fill(Array(7).fill(0))), { size: "6x7" }), /the grid is 7x6/],
    [() => connect4.solve("3340"), /zeroBased: true/],
    [() => boxes.show("", { size: "3x3" }), /3x3 boxes/],
    [() => boxes.puzzle({ theme: "zugzwang" }), /double-dealing/],
    [() => boxes.replay("3\n1 1 2 2"), /diagonal/],
  ]) {
    await assert.rejects(call, (error) => error instanceof InputError && cause.test(error.message));
  }
  assert.equal((await connect4.solve("4453")).score, -2);
});

test("a time limit gives what was proven, and a signal stops a search that has none", async () => {
  const limited = await connect4.solve("", { size: "9x7", seconds: 0.1 });
  assert.deepEqual([limited.score, limited.estimate], [null, true]);
  await assert.rejects(connect4.puzzle({ theme: "claimeven", difficulty: 1, seconds: 0.1 }), /in time/);

  const controller = new AbortController();
  const endless = connect4.solve("", { size: "9x7", seconds: 0, signal: controller.signal });
  const waiting = connect4.solve("4453");
  // Neither the event loop nor a call that needs no search waits for it.
  await new Promise((resolve) => setTimeout(resolve, 300));
  assert.match(await connect4.svg("44"), /^<svg/);
  controller.abort();
  await assert.rejects(endless, { name: "AbortError" });
  assert.equal((await waiting).score, -2);
});

test("a call loads only the files that it needs, and names one that is missing", () => {
  const books = join(folder, "node_modules/fourfold/dist/book");
  renameSync(books, `${books}-away`);
  const printed = node(`
    import { connect4 } from "fourfold";
    console.log((await connect4.solve("444333366643767")).outcome, (await connect4.choose("", { level: "club" })).proven);
    await connect4.solve("44").catch(({ message }) => console.log(message));
  `);
  renameSync(`${books}-away`, books);
  assert.match(printed, /^loss false\nfourfold could not load .*connect4-keyed/);
});

test("the guide's script prints what it says, and its process ends", () => {
  const guide = readFileSync(join(SOURCE, "../../docs/javascript.md"), "utf8");
  const [, script] = /```js\n(.*?)```/s.exec(guide);
  const expected = [...script.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  assert.equal(node(script), expected.join(""));
});

test("the types know each game's results, and the version is the crates'", () => {
  const script = `
    import { boxes, connect4 } from "fourfold";
    const column: number | null = (await connect4.solve("4453")).best;
    const [x1]: number[] = (await boxes.choose("")).move;
    const rows: string[] = (await connect4.show("")).rows;
    const scores = (await connect4.solve("4453")).moves.map(({ score }) => score);
    // @ts-expect-error: there is no such player.
    (await connect4.show("")).winner === "yellow";
    // @ts-expect-error: there is no such level.
    await connect4.choose("", { level: "hard" });
  `;
  writeFileSync(join(folder, "typed.ts"), script);
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  execFileSync("node", [tsc, ..."--noEmit --strict --module nodenext --target es2022 typed.ts".split(" ")], {
    cwd: folder,
    stdio: "inherit",
  });

  const { version, dependencies } = JSON.parse(readFileSync(join(SOURCE, "package.json"), "utf8"));
  assert.ok(readFileSync(join(SOURCE, "../../Cargo.toml"), "utf8").includes(`\nversion = "${version}"`));
  assert.equal(dependencies, undefined);
});
