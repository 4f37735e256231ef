// Reasons, and learning from mistakes.

import assert from "node:assert/strict";
import { PHONE, address, onServer, onSite, sample } from "./user.js";

onServer("a reason has a line to step through", "#text=4455667&ply=4", async (user) => {
  await user.press("Why?");
  await user.sees("#reason", "Red's column 3 makes a double threat");
  await user.press("Show the refutation", "Next move");
  await user.sees("#survey", "Red threatens column 2, row 1 (odd); column 6, row 1 (odd).");
  assert.equal(await user.count('.threat-0[data-threat="odd"]'), 2);
  await user.press("Last move");
  await user.sees("#status", "Red has won");
  await user.sees("#reason", "double threat");
  assert.deepEqual(await user.lines(), ["4 4 5 5 6 6 7", "3 2 6"]);
});

onSite(
  "chains show with their lengths",
  address({ game: "boxes", text: sample("boxes-2.in"), ply: 17 }),
  async (user) => {
    await user.sees("#survey", "A loop of 4; chains of 1, 1 and 1 on offer. No safe line left.");
    assert.deepEqual(await user.texts(".box.long"), ["4", "4", "4", "4"]);
  },
);

onSite(
  "practice takes a move that holds, and refutes another",
  "#text=4455667",
  async (user) => {
    await user.sees("#story", "Red won.");
    await user.press("Learn from your mistakes");
    await user.sees("#status", "Find a better move for Red");
    await user.press("Next mistake");
    await user.sees("#detail", "Mistake 2 of 2");
    assert.deepEqual(
      [await user.count(".better, #reason:visible"), (await user.texts("#board .value")).join("")],
      [0, ""],
    );
    await user.press("Hint");
    await user.sees("#reason", "double threat");
    assert.ok(await user.isInView("#reason-text"));
    await user.play(1);
    await user.sees("#status", "No, that does not hold");
    await user.press("Show the refutation", "Last move");
    await user.page.locator(".cell.four").first().waitFor();
    await user.press("Try again");
    await user.sees("#status", "Find a better move for Blue");
    await user.play(6);
    await user.sees("#status", "Yes, that is a best move");
    await user.press("Finish");
    await user.sees("#ply", "Move 3 of 7");
    await user.sees("#story", "Red won.");
  },
  PHONE,
);
