// Reasons.

import assert from "node:assert/strict";
import { address, onServer, onSite, sample } from "./user.js";

onServer("a reason has a line to step through", "#text=4455667&ply=4", async (user) => {
  await user.press("Why?");
  await user.sees("#reason", "This lets Red play column 3, which leaves two threats at once");
  await user.press("Show the refutation", "Play it through");
  await user.sees("#survey", "Red threatens column 2, row 1 (odd); column 6, row 1 (odd).");
  assert.equal(await user.count('.threat-0[data-threat="odd"]'), 2);
  await user.press("Last move");
  await user.sees("#status", "Red has won");
  await user.sees("#reason", "two threats");
  assert.deepEqual(await user.lines(), ["4 4 5 5 6 6 7", "3 2 6"]);
  await user.press("Previous move", "Previous move");
  await user.sees("#verdict", "Try any defence");
  await user.play(6);
  await user.sees("#verdict", "Move 7: Red played column 2");
  await user.sees("#reason", "two threats");
});

onSite(
  "chains show with their lengths",
  address({ game: "boxes", text: sample("boxes-2.in"), ply: 17 }),
  async (user) => {
    await user.sees("#survey", "A loop of 4; chains of 1, 1 and 1 on offer. No safe line left.");
    assert.deepEqual(await user.texts(".box.long"), ["4", "4", "4", "4"]);
  },
);

onServer("a reason links to the lesson for its idea", "#text=4455667&ply=4", async (user) => {
  await user.press("Why?");
  await user.page.getByRole("link", { name: "Lesson: Double threats" }).click();
  await user.sees("#status", "Double threats");
  await user.press("Analyse");
  await user.sees("#reason", "This lets Red play column 3");
});

onServer("a reason stays with its own move", null, async (user) => {
  const selectMove = (number) =>
    user.page
      .locator("#moves > button")
      .nth(number - 1)
      .click();
  await user.open("#text=4314742464");
  await user.sees("#story", "Blue won");
  await selectMove(9);
  await user.press("Show the refutation");
  await selectMove(1);
  await user.page.locator("#reason").waitFor({ state: "hidden" });

  await user.open("#text=55515455432442766");
  await user.sees("#story", "won");
  await selectMove(5);
  await user.sees("#verdict", "Move 5");
  assert.equal(await user.count("#why:visible"), 0);

  await user.open("#text=445332556");
  await user.page.locator("#story button").first().waitFor();
  await selectMove(3);
  await user.sees("#verdict", "Move 3");
  await user.sees("#reason-text", "opening mistake");
  const shown = await user.texts("#verdict, #reason-text");
  await user.page.reload();
  await user.page.locator("#board .better").first().waitFor();
  await user.sees("#reason-text", shown[1]);
  assert.deepEqual(await user.texts("#verdict, #reason-text"), shown);
});

onServer(
  "the story links to a mistake of the computer's, and a ✓ replaces that move",
  "#text=4455667&computer=1",
  async (user) => {
    await user.press("move 4");
    await user.sees("#verdict", "Move 4: The computer played column 5, a blunder");
    await user.play(3);
    assert.deepEqual(await user.lines(), ["4 4 5 5 6 6 7", "3"]);
  },
);
