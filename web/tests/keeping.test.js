// Earlier games: each is stored once, at its latest stage, and what the page says of that is true.

import assert from "node:assert/strict";
import { User, onServer } from "./user.js";

onServer("going Back through a game does not store its earlier stages", "#mode=play", async (user) => {
  await user.play(1, 2, 3, 4);
  await user.press("Learn");
  await user.sees("#status", "Learn Connect Four");
  await user.press("Play");
  await user.sees("#ply", "Move 4 of 4");
  await user.play(5, 6, 7, 1);
  await user.page.goBack();
  await user.sees("#status", "Learn Connect Four");
  await user.page.goBack();
  await user.sees("#ply", "Move 4 of 4");
  await user.open();
  await user.sees("#ply", "Move 8 of 8");
  assert.equal((await user.stored()).length, 1);
});

onServer(
  "a game's date changes when it is played on, and not when it is opened",
  "#text=44&mode=play",
  async (user) => {
    const [{ time }] = await user.stored();
    await user.paste("7");
    await user.choose("Open");
    await user.page.locator("#shelf button").click();
    await user.sees("#ply", "Move 2 of 2");
    await user.press("Previous move");
    await user.sees("#ply", "Move 1 of 2");
    assert.equal((await user.stored())[0].time, time);
    await user.play(5);
    assert.ok((await user.stored())[0].time > time);
  },
);

onServer("a game is said to be kept only if it is", "#text=44&mode=play", async (user) => {
  await user.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await user.play(5);
  await user.press("Play again");
  await user.sees("#notice", "kept only until you close this page");

  await user.open("#mode=learn&lesson=blocking&step=1");
  await user.start();
  await user.sees("#status", "Your move");
  assert.deepEqual(await user.texts("#notice"), [""]);
});

onServer("another tab's games are listed as they are played", "#mode=play", async (user) => {
  await user.choose("Open");
  const other = new User(await user.page.context().newPage(), user.host);
  await other.open("#text=123&mode=play");
  await user.sees("#shelf", "Connect Four 7x6, 3 moves");
});

onServer("Copy record gives the game during a practice, and nothing for an empty board", null, async (user) => {
  await user.open("#text=445&lines=0.4.4.5.5.6.6.7&mode=analyse&from=7&practice=4&progress=0.0.0");
  await user.play(3);
  await user.choose("Share", "Copy record");
  await user.sees("#notice", "The record is copied");
  assert.equal(await user.page.evaluate(() => navigator.clipboard.readText()), "4455667\n");

  await user.open("#mode=play");
  await user.choose("Share", "Copy record");
  await user.sees("#notice.error", "no record to copy");
});
