// Connect Four's plans: drawn for a mistake or on request, and kept to by the solver.

import assert from "node:assert/strict";
import { onBothHosts, onServer } from "./user.js";

const GAME = "4666233333444455575655643627771111112277";

onBothHosts("a won position's plan stays drawn while the visitor defends", "#text=444333366643767", async (user) => {
  await user.press("Show the plan");
  await user.sees("#reason", "Red wins with an odd threat in column 5, row 3");
  await user.sees("#verdict", "Try any defence");
  assert.equal(await user.count(".fours span"), 2);
  await user.play(1);
  await user.sees("#ply", "Move 17 of 17");
  assert.equal(await user.count(".fours span"), 2);
  await user.press("Hide the plan");
  await user.sees("#ply", "Move 15 of 15");
  assert.equal(await user.count(".fours span"), 0);
});

onServer("a deep mistake has a plan, and a refutation that keeps to it", `#text=${GAME}&ply=23`, async (user) => {
  await user.press("Why?");
  await user.sees("#reason", "This leaves Blue a win");
  assert.equal(await user.count(".fours span"), 2);
  assert.equal(await user.count(".played, .better"), 2);
  await user.press("Show the refutation", "Last move");
  await user.sees("#status", "Blue has won");
  assert.ok((await user.count(".fours span")) > 0);
  await user.press("Show the better move");
  await user.sees("#ply", "Move 23 of 23");
  assert.equal(await user.count(".fours span"), 0);
});

onServer("an opening mistake is left out of practice", "#text=1", async (user) => {
  await user.press("Why?");
  await user.sees("#reason", "This opening mistake loses against perfect play. Column 4 wins.");
  await user.press("Show the refutation");
  assert.equal(await user.count("#practise:visible"), 0);
});

onServer("an inaccuracy with no reason still has a refutation", `#text=${GAME}&ply=10`, async (user) => {
  await user.sees("#verdict", "an inaccuracy");
  await user.press("Why?", "Show the refutation", "Last move");
  await user.sees("#status", "has won");
});
