// Reasons, and learning from mistakes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { FOURFOLD } from "./hosts.js";
import { PHONE, address, onBothHosts, onServer, onSite, sample } from "./user.js";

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

onSite(
  "practice takes a move that holds, and refutes another",
  "#text=4455667",
  async (user) => {
    await user.sees("#story", "Red won.");
    await user.press("Learn from your mistakes");
    await user.sees("#status", "Find a better move for Blue");
    await user.sees("#detail", "Mistake 1 of 1");
    assert.equal(await user.count(".better, #reason:visible"), 0);
    assert.equal(await user.valuesText(), "");
    await user.press("Hint");
    await user.sees("#verdict", "At least one of the moves marked ? is right");
    assert.equal(await user.count(".candidate"), 3);
    assert.equal(await user.count("#reason:visible"), 0);
    await user.play(1);
    await user.sees("#status", "No, that does not hold");
    await user.press("Show the refutation", "Last move");
    await user.page.locator(".cell.four").first().waitFor();
    await user.press("Try again");
    await user.sees("#status", "Find a better move for Blue");
    await user.play(6);
    await user.sees("#status", "Yes, that is a best move");
    await user.press("Finish");
    await user.sees("#status", "You solved 0 of 1");
    await user.press("Done");
    await user.sees("#story", "Red won.");
  },
  PHONE,
);

onServer(
  "practice is of the visitor's own blunders, and its link keeps the secret",
  "#text=4455667&computer=0",
  async (user) => {
    await user.press("Analyse", "Learn from your mistakes");
    await user.sees("#detail", "Mistake 1 of 1");
    await user.page.reload();
    await user.sees("#status", "Find a better move for Blue");
    await user.sees("#verdict", "You played column 5, a blunder");
    assert.equal(await user.count(".better, #reason:visible"), 0);
    assert.equal(await user.valuesText(), "");
    await user.play(1);
    await user.sees("#status", "No, that does not hold");
    await user.play(2);
    await user.sees("#verdict", "Move 4: Blue played column 2, a blunder");
    await user.press("Show the better move");
    await user.sees("#status", /The answer is column [36]/);
    assert.doesNotMatch((await user.texts("#verdict"))[0], /Searching/);
    await user.press("Finish", "Practise again");
    await user.sees("#status", "Find a better move");
    await user.play(3);
    await user.sees("#status", "Yes");
    await user.press("Finish");
    await user.sees("#status", "You solved 1 of 1");
  },
);

onServer("practice begins with the move that lost in practice", "#text=4314742464&computer=1", async (user) => {
  await user.sees("#story", "Red lost in practice at move 9");
  await user.press("Learn from your mistakes");
  await user.sees("#verdict", "Move 9: You played column 6");
  await user.play(1);
  await user.sees("#reason", /^\s*Blue had three in column 4\./);
  await user.play(4);
  await user.sees("#status", "Yes");
});

for (const { game, title, size } of [
  { game: "connect4", title: "Connect Four", size: [] },
  { game: "boxes", title: "Dots and Boxes", size: ["--dots", "5"] },
]) {
  onBothHosts(
    `a puzzle of ${title} is played out, has a link, and leaves the game as it was`,
    address({ game, mode: "play" }),
    async (user) => {
      const command = (words, input) => JSON.parse(execFileSync(FOURFOLD, [game, ...words, "--json"], { input }));
      // This makes the page pick the puzzle with seed 3.
      await user.page.evaluate(() => {
        Math.random = () => 3.5e-6;
      });
      await user.press("Puzzles");
      await user.sees("#status", "Find the one right move");
      await user.page.reload();
      await user.sees("#status", "Find the one right move");
      assert.equal(await user.count(".played, .better, #moves:visible, #reason:visible"), 0);
      let move = command(["puzzles", "--count", "1", "--seed", "3", ...size]).best[0];
      for (;;) {
        await user.play([move].flat().join(" "));
        await user.sees("#status", /keep going|Solved/);
        if ((await user.texts("#status"))[0] === "Solved") break;
        move = command(["solve"], await user.field("text")).best;
      }
      await user.sees("#reason", "Why not");
      await user.press("Next puzzle");
      await user.page.waitForURL(/puzzle=4/);
      await user.press("Play");
      await user.sees("#ply", "Move 0 of 0");
      await user.press("Puzzles");
      await user.page.waitForURL(/puzzle=4/);
    },
  );
}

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
