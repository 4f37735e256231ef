// The addresses that releases wrote, and what they left in a browser's storage, must still open whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkFields, readAddress } from "../page/model/address.js";
import { migrateAddress } from "../page/model/migrate.js";
import { Shelf } from "../page/model/shelf.js";
import { onServer, server } from "./user.js";

/** f96f7f0 has a test of its own, since its pins have another form. */
const RELEASES = ["e393237", "afe0b28"];

function released(release, name) {
  const file = new URL(`../../crates/fourfold-cli/tests/released/${release}/${name}`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

/** `now`, without any fields that were added since `then`. */
function withoutAdditions(now, then) {
  if (Array.isArray(now)) return now.map((item, index) => withoutAdditions(item, then?.[index]));
  if (!(now instanceof Object && then instanceof Object)) return now;
  return Object.fromEntries(Object.keys(then).map((key) => [key, withoutAdditions(now[key], then[key])]));
}

function assertKeeps(now, then) {
  assert.deepEqual(withoutAdditions(now, then), then);
}

async function viewOf({ kind, text, size, turn }) {
  const response = await fetch(new URL(`api/${kind}/view`, server.address), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ text, size, turn }),
  });
  assert.equal(response.status, 200);
  return response.json();
}

/** What an address in any format holds. */
async function contentsOf(hash) {
  const { fields, doubts } = await migrateAddress(checkFields(hash), viewOf);
  assert.deepEqual(doubts, []);
  return readAddress(fields);
}

/** The page writes its address afresh from what it has opened, so anything that it lost is missing there. */
async function shownContents(user) {
  assert.equal(await user.count("#notice.error"), 0);
  return contentsOf(await user.page.evaluate(() => location.hash));
}

onServer("the addresses of f96f7f0 show their boards", null, async (user) => {
  for (const { hash, ply, status, red, blue } of released("f96f7f0", "addresses.json")) {
    await user.open(hash);
    await user.sees("#ply", ply);
    if (hash.includes("task=true")) await user.press("Analyse");
    await user.sees("#status", status);

    const pieces = (player) => user.count(`.cell.disc.player-${player}, .box.player-${player}`);
    assert.equal(await pieces(0), red);
    assert.equal(await pieces(1), blue);
    if (hash.includes("main=")) assert.deepEqual(await user.lines(), ["4 4 5 5 6 6 7", "3"]);
  }
});

onServer("the puzzles and practices of afe0b28 open on the same position", null, async (user) => {
  const exercises = released("afe0b28", "addresses.json").filter(({ holds }) => holds.practice);
  assert.ok(exercises.length > 0);
  for (const { hash, holds } of exercises) {
    const { kind, text, ply, lines, practice } = holds;
    const { moves, index, solved, missed, stage, puzzle } = practice;
    // With the solver's verdict withheld, the exercise stays where it opened.
    await user.page.route("**/exercise", () => {});
    await user.open(hash);

    const learning = puzzle
      ? { puzzle: { wish: { seed: puzzle.seed }, difficulty: puzzle.difficulty } }
      : { practice: moves, index, solved, missed, stage: stage === "hinted" ? stage : null };
    const game = puzzle ? { from: moves[0] - 1 } : { lines, settings: holds.settings, from: holds.from };
    assertKeeps(await shownContents(user), { kind, text, ply, learning, ...game });
  }
});

for (const release of RELEASES) {
  const addresses = released(release, "addresses.json");
  const storage = released(release, "storage.json");
  const earlier = JSON.parse(storage["fourfold-games"]);

  onServer(`the addresses of ${release} open with all that they hold`, null, async (user) => {
    assert.ok(addresses.length > 0);
    for (const { hash, holds } of addresses.filter(({ holds }) => !holds.practice)) {
      assertKeeps(await contentsOf(hash), holds);
      await user.open(hash);
      assertKeeps(await shownContents(user), holds);
    }
  });

  onServer(`each earlier game of ${release} opens from the list, and is stored once`, "", async (user) => {
    await user.page.evaluate((items) => Object.assign(localStorage, items), storage);
    await user.open("#mode=play");

    // The oldest is opened first, so the game that is shown is never listed before the one that is wanted.
    for (const [index, { address, title }] of [...earlier.entries()].reverse()) {
      const before = user.page.url();
      await user.choose("Open");
      await user.page.locator("#shelf button").nth(index).filter({ hasText: title }).click();
      await user.page.waitForURL((now) => now.href !== before);
      assert.deepEqual(await shownContents(user), await contentsOf(address));
    }

    const stored = await user.page.evaluate(() => JSON.parse(localStorage.getItem("fourfold-games")));
    assert.equal(stored.length, earlier.length);
  });

  test(`the earlier games of ${release} outlast a new one`, () => {
    const items = new Map(Object.entries(storage));
    const access = () => ({ getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) });
    assertKeeps(new Shelf(access).entries(), earlier);

    const latest = { address: "#game=connect4&text=1", kind: "connect4", title: "New", time: earlier[0].time + 1 };
    new Shelf(access).keep(latest, []);
    assertKeeps(new Shelf(access).entries(), [latest, ...earlier]);
  });
}
