// The addresses that releases wrote, and what they left in a browser's storage, read by the model alone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readAddress } from "../page/model/address.js";
import { Shelf } from "../page/model/shelf.js";

const RELEASES = ["e393237"];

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

for (const release of RELEASES) {
  test(`the addresses of ${release} keep their lines and settings`, () => {
    const addresses = released(release, "addresses.json");
    assert.ok(addresses.length > 0);
    for (const { hash, holds } of addresses) assertKeeps(readAddress(hash), { ...holds, doubts: [] });
  });

  test(`the earlier games of ${release} are listed, and outlast a new one`, () => {
    const stored = released(release, "storage.json");
    const earlier = JSON.parse(stored["fourfold-games"]);
    const storage = { getItem: (key) => stored[key] ?? null, setItem: (key, value) => (stored[key] = value) };
    const visit = () => new Shelf(() => storage);
    assertKeeps(visit().entries(), earlier);
    const latest = { address: "#game=connect4&text=1", kind: "connect4", title: "New", time: earlier[0].time + 1 };
    visit().keep(latest, []);
    assertKeeps(visit().entries(), [latest, ...earlier]);
  });
}
