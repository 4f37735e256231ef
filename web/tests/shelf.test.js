// The store of earlier games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Shelf } from "../page/model/shelf.js";

const entry = (name) => ({ address: name, identity: name });
const names = (entries) => entries.map(({ identity }) => identity);

function refusedStorage() {
  throw new Error("storage is refused");
}

test("two tabs share a shelf, even if its storage was damaged", () => {
  const items = new Map([["fourfold-games", "{damaged"]]);
  const storage = () => ({ getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) });
  const one = new Shelf(storage);
  const other = new Shelf(storage);

  one.keep(entry("a"), []);
  other.keep(entry("b"), []);
  one.keep(entry("a2"), ["a"]);
  assert.deepEqual(names(other.entries()), ["a2", "b"]);
});

test("a shelf without storage still works", () => {
  const shelf = new Shelf(refusedStorage);
  shelf.keep(entry("a"), []);
  shelf.keep(entry("b"), []);
  assert.deepEqual(names(shelf.entries()), ["b", "a"]);
});

test("a game that passes through an earlier game's moves leaves it on the shelf, and neither is listed twice", () => {
  const shelf = new Shelf(refusedStorage);
  shelf.keep(entry("44"), []);
  shelf.keep(entry("4"), []);
  shelf.keep(entry("44"), ["4"]);
  assert.deepEqual(names(shelf.others("")), ["44"]);

  shelf.keep(entry("445"), ["44"]);
  assert.deepEqual(names(shelf.others("")), ["445", "44"]);
});
