// Lessons, puzzles and practice in the browser.

import assert from "node:assert/strict";
import { PHONE, address, onBothHosts, onServer, onSite } from "./user.js";

const drawn = (user) => user.count(".line.drawn");
const link = (user, name) => user.page.getByRole("link", { name }).click();

/** A line that takes a box of the bottom row, which has only upright lines left. */
async function capture(user) {
  const lines = [1, 2, 3, 4].map((x) => `${x} 2 ${x} 3`);
  const states = await Promise.all(lines.map((word) => user.spot(word).getAttribute("aria-disabled")));
  return lines.find((_, x) => states[x] === "false" && [states[x - 1], states[x + 1]].includes("true"));
}

/** Has each move shown, until the exercise is solved. */
async function showEveryMove(user) {
  for (;;) {
    await user.page.locator('#answer[aria-disabled="false"], [data-solved="true"]').first().waitFor();
    if (await user.count('[data-solved="true"]')) return;
    const before = user.page.url();
    await user.press("Show");
    await user.page.waitForURL((now) => now.href !== before);
  }
}

onSite(
  "grabbing every box is refuted and taken back, and the lesson's progress is kept",
  "#game=boxes&mode=learn",
  async (user) => {
    await link(user, /Double-dealing Give/);
    await user.sees("#lesson-text", "Take all but the last two boxes");
    assert.equal(await user.count(".better, .played"), 2);
    await link(user, "Position 2");
    await user.sees("#status", "Win the game");
    const atStart = await drawn(user);

    for (const word of ["2 1 2 2", "3 1 3 2", "4 1 4 2"]) await user.spot(word).dispatchEvent("click");
    await user.sees("#feedback.wrong", "Not line c2-c3");
    await user.sees(".box.player-1", "B");
    await user.sees("#detail", "Try another move");
    assert.equal(await drawn(user), atStart + 1);

    await user.press("Show the refutation");
    await user.sees("#players .player-1", "3");
    await user.press("Try again", "Hint");
    await user.page.locator('.candidate[data-move="4 1 4 2"]').waitFor();
    await user.play("4 1 4 2");
    await user.sees("#feedback", "Keep going");
    await user.press("Try again", "Show");
    await user.sees("#feedback", "Line d2-d3 is right");
    await showEveryMove(user);
    await user.sees("#status", "Solved with help");
    await user.sees("#lesson-steps", "Read");
    assert.equal(await user.count("#lesson-steps .done"), 0);

    await user.press("Try again");
    await user.play("2 1 2 2", "4 1 4 2");
    await user.sees("#feedback", "Keep going");
    while (!(await user.count('[data-solved="true"]'))) {
      await user.page.locator('#hint[aria-disabled="false"]').waitFor();
      await user.play(await capture(user));
      await user.sees("#feedback", /Keep going|Why it works/);
    }
    await user.sees("#feedback", "Why it works: Line d2-d3 double-deals");
    assert.equal(await user.count(".box[data-chain]"), 3);
    assert.ok(await user.isInView("#onward"));

    await user.open("#game=boxes&mode=learn");
    await user.sees("#lessons li:nth-child(3)", "1 of 4");
    assert.deepEqual(await user.stored(), []);
  },
  PHONE,
);

for (const { game, theme } of [
  { game: "connect4", theme: "double-threat" },
  { game: "boxes", theme: "double-dealing" },
]) {
  onBothHosts(
    `a ${theme} puzzle has a link, and leaves the game as it was`,
    address({ game, mode: "play" }),
    async (user) => {
      await user.play(game === "boxes" ? "1 1 2 1" : 4);
      await user.press("Learn");
      await user.page.getByLabel("Theme").selectOption(theme);
      await user.page.getByLabel("Difficulty").selectOption("1");
      await user.press("New puzzle");
      await user.sees("#detail", "Difficulty 1 of 5");
      const text = await user.field("text");
      await user.page.reload();
      await user.sees("#status", /Win in 2 moves|Win the game|Draw the game|Play a turn/);
      assert.equal(await user.field("text"), text);

      await showEveryMove(user);
      await user.sees("#feedback", /Why it works: .*(two threats|double-deals)/);
      await user.press("Next puzzle");
      await user.page.locator("#hint").waitFor();
      assert.equal(await user.field("theme"), theme);

      await user.press("Analyse", "Play");
      await user.page.waitForURL(/mode=play/);
      await user.sees("#ply", "Move 1 of 1");
      assert.equal((await user.stored()).length, 1);
    },
  );
}

onSite(
  "practice asks for the side, refutes a try, and adds nothing to the game",
  "#text=4455667",
  async (user) => {
    await user.sees("#story", "Red won.");
    await user.press("Learn from your mistakes", "Blue (1 mistake)");
    await user.sees("#status", "Stop Red's threat");
    await user.sees("#detail", "Mistake 1 of 1");
    assert.deepEqual([await user.count(".played"), await user.count(".better"), await user.valuesText()], [1, 0, ""]);
    await user.play(1);
    await user.sees("#feedback", "Not column 1. This loses. Red can play column");
    await user.page.locator(".cell.four").first().waitFor();
    await user.sees("#detail", "Try another move");
    await user.play(6);
    await user.sees("#feedback", "Column 6 prevents that");
    await user.press("Finish");
    await user.sees("#status", "You solved 0 of 1");

    await user.press("Practise again");
    await user.sees("#status", "Stop Red's threat");
    await user.page.reload();
    await user.play(3);
    await user.sees("#status", "Solved");
    await user.press("Finish");
    await user.sees("#status", "You solved 1 of 1");
    await user.press("Done");
    await user.sees("#story", "Red won.");
    assert.deepEqual(await user.lines(), ["4 4 5 5 6 6 7"]);
  },
  PHONE,
);

onServer("practice begins with the move that lost in practice", "#text=4314742464&computer=1", async (user) => {
  await user.sees("#story", "Red lost in practice at move 9");
  await user.press("Learn from your mistakes");
  await user.sees("#feedback", "At move 9, Red played column 6");
  await user.play(4);
  await user.sees("#feedback", "Blue had three in column 4");
});
