// The board editor.

import assert from "node:assert/strict";
import { PHONE, onServer, onSite } from "./user.js";

const check = (user, name) => user.page.getByLabel(name, { exact: true }).check();

onSite(
  "a Connect Four board is set up by touch, its contest answer follows, and the game before it is kept",
  "#text=44&mode=play",
  async (user) => {
    await user.choose("Set up");
    await user.sees("#status", "Set up a board");
    await user.play(1, 1);
    await check(user, "Show the contest answer");
    await user.sees("#status", "Red wins with 2 drops: 1 1");
    await user.play(1);
    await user.sees("#status", "Red wins with 1 drop");
    await check(user, "Remove");
    await user.play(4);
    await user.spot(7).tap();
    await user.sees("#notice", "Column 7 is empty");
    await user.page.locator("#turn").getByLabel("Blue").check();

    await user.page.waitForURL(/edit=1/);
    await user.page.reload();
    await user.sees("#status", "1 drop");
    assert.deepEqual([await user.count(".disc.player-0"), await user.count(".disc.player-1")], [4, 0]);
    await user.sees("#detail", "4 Red and 0 Blue, which no real game has");
    assert.ok(await user.isInView("#analyse-draft"));

    await user.press("Dots and Boxes", "Connect Four");
    await user.sees("#status", "1 drop");
    await user.press("Done", "Analyse");
    await user.sees("#status", "Blue to move");
    await user.press("Play");
    assert.ok(await user.page.getByLabel("Play from this position").isChecked());
    assert.equal((await user.stored()).length, 2);
  },
  PHONE,
);

onServer("a board that cannot be analysed says why, stays as it is, and has a link", "#text=121212", async (user) => {
  await user.choose("Set up");
  await user.sees("#status", "Set up a board");
  await user.play(1);
  await user.sees("#obstacle", "Red has won");
  await user.page.locator("#brush").getByLabel("Blue").check();
  await user.play(2);
  await user.page.reload();
  await user.sees("#obstacle", /both/i);
  assert.equal(await user.count(".disc"), 8);
  await user.press("Contest task");
  await user.sees("#notice.error", /both/i);
  await user.press("Clear");
  await user.page.locator(".disc").first().waitFor({ state: "detached" });
  await user.press("Cancel");
  await user.sees("#ply", "Move 6 of 6");
});

onServer("a Dots and Boxes board is set up by keyboard, and played on", "#game=boxes&size=3", async (user) => {
  await user.choose("Set up");
  await user.sees("#status", "Set up a board");
  await user.spot("1 1 2 1").focus();
  const around = "Enter ArrowDown ArrowLeft Enter ArrowRight ArrowRight Enter ArrowLeft ArrowDown Enter";
  for (const key of around.split(" ")) await user.page.keyboard.press(key);
  await user.sees("#obstacle", "A closed box has no owner");
  for (const key of ["ArrowUp", "Enter", "Enter"]) await user.page.keyboard.press(key);
  await user.sees(".box.taken", "B");
  await user.play("1 1 2 1");
  await user.sees("#obstacle", "not all four sides");
  await user.play("1 1 2 1");

  await check(user, "B");
  await user.press("Play on");
  await user.start({ Opponent: "computer" });
  await user.sees("#detail", "You are B");
  assert.deepEqual(await user.texts("#players b"), ["0", "1"]);
});

onServer("the editor changes its size, and leaves out a board that a link has damaged", "#mode=task", async (user) => {
  await user.choose("Set up");
  await user.page.locator("#draft-size").fill("5x4");
  await user.press("Empty board of this size");
  await user.page.waitForURL(/size=5x4/);
  assert.equal(await user.count(".cell"), 20);

  await user.open("#size=4x4&mode=analyse&edit=0_R..............._");
  await user.sees("#notice", "damaged");
  assert.equal(await user.count(".disc"), 0);
});
