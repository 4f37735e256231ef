// Older addresses and entries become current ones. `released.test.js` opens those that the releases really wrote.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LOST_VARIATION, checkFields } from "../page/model/address.js";
import { migrateAddress, migrateEntry } from "../page/model/migrate.js";
import { viewOfText } from "./toy.js";

async function viewer({ text }) {
  if (text === "faulty") throw new Error("no record");
  if (text === "grid") return { ...viewOfText(""), start: "grid" };
  return viewOfText(text);
}

const migrate = (hash) => migrateAddress(checkFields(hash), viewer);
const fieldsOf = (hash) => Object.fromEntries(new URLSearchParams(hash));

const CASES = [
  {
    claim: "a puzzle moves to Learn, and loses the wrong move that it had hidden",
    old: "text=1,2&lines=0.1.2.4&mode=analyse&from=3&practice=3&progress=0.0.0&stage=asked&puzzle=7.2.1",
    current: "text=1,2&mode=learn&from=2&puzzle=7.2.1",
  },
  {
    claim: "a game with no mode and no players was pasted",
    old: "text=1,2&values=false&task=false",
    current: "text=1,2&values=false&mode=analyse&from=2",
  },
  {
    claim: "a game with no mode is in Play if it has a computer, and has its values back",
    old: "text=1,2&computer=0&values=false",
    current: "text=1,2&computer=0&mode=play",
  },
  {
    claim: "`task` becomes a mode",
    old: "text=1,2&computer=0&task=true",
    current: "text=1,2&computer=0&mode=task",
  },
  {
    claim: "`main` becomes the first of the lines",
    old: "text=1,4&main=1,2,2",
    current: "text=1,4&mode=analyse&lines=0.1.2.2_1.4&from=3",
  },
  {
    claim: "an empty board has the usual players",
    old: "mode=analyse",
    current: "mode=analyse&computer=1",
  },
  {
    claim: "a game with no players in Play is between friends",
    old: "text=1,2&mode=play&values=false",
    current: "text=1,2&mode=play&values=false",
  },
  {
    claim: "the variation on the board in Play becomes the played line",
    old: "text=1,4&lines=0.1.2_1.4_0.2&mode=play&computer=1",
    current: "text=1,4&lines=0.1.4_1.2_0.2&mode=play&computer=1",
  },
  {
    claim: "a variation on the board in Analyse stays one",
    old: "text=1,4&lines=0.1.2_1.4&mode=analyse&computer=1",
    current: "text=1,4&lines=0.1.2_1.4&mode=analyse&computer=1",
  },
];

for (const { claim, old, current } of CASES) {
  test(claim, async () => {
    // Migrating what is current must change nothing.
    for (const hash of [old, current]) {
      const { fields, doubts } = await migrate(hash);
      assert.deepEqual(Object.fromEntries(fields), fieldsOf(current));
      assert.deepEqual(doubts, []);
    }
  });
}

test("a `main` that does not read, or that starts elsewhere, is left out with a note", async () => {
  for (const main of ["faulty", "grid"]) {
    const { fields, doubts } = await migrate(`text=1,4&main=${main}`);
    assert.deepEqual(Object.fromEntries(fields), fieldsOf("text=1,4&mode=analyse&from=2"));
    assert.deepEqual(doubts, [LOST_VARIATION]);
  }
});

test("a faulty field counts as missing, and keeps its note", async () => {
  const { fields, doubts } = await migrate("text=1&computer=1&mode=watch");
  assert.equal(fields.get("mode"), "play");
  assert.match(doubts.join(), /mode, “watch”/);
});

test("the solver's refusal of the record is passed on", async () => {
  await assert.rejects(migrate("text=faulty&main=1"), /no record/);
});

test("an entry with no identity is known by its address, and a current one is unchanged", () => {
  const old = { address: "#text=1", kind: "connect4", title: "A game", time: 1 };
  assert.deepEqual(migrateEntry(old), { ...old, identity: "#text=1", summary: "", board: { rows: [], lines: [] } });

  const current = { ...old, identity: "its own", summary: "Unfinished", board: { rows: ["R"], lines: [] } };
  assert.deepEqual(migrateEntry(current), current);
});
