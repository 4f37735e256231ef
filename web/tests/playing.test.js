// Play mode, and the clicks that must not lose a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, User, address, onBothHosts, onServer, onSite, server, visit } from "./user.js";

/** Each side has three in a column. */
const AGAINST_COMPUTER = "#text=121212&computer=1&level=full";

onBothHosts(
  "a first visit plays the computer by touch, with no hints",
  "",
  async (user) => {
    await user.sees("#status", "Your move");
    await user.spot(4).tap();
    await user.sees("#verdict", "Move 2: The computer played column");
    assert.equal(await user.valuesText(), "");
    assert.equal(await user.count("#graph:visible, #moves .best, #moves .blunder"), 0);
    await user.page.getByRole("button", { name: "Undo" }).tap();
    await user.sees("#ply", "Move 0 of 0");
    assert.match((await user.lines())[1], /^4 \d$/);
  },
  PHONE,
);

onServer("another move in a finished game makes another game", AGAINST_COMPUTER, async (user) => {
  await user.play(1);
  await user.sees("#status", "You won");
  await user.sees("#story", "Red won.");
  await user.press("Previous move");
  await user.play(5);
  await user.sees("#status", "The computer won");
  assert.deepEqual(await user.lines(), ["1 2 1 2 1 2 5 2", "1"]);
  await user.choose("Open");
  await user.sees("#shelf", "You won · against the computer, at level full");
  assert.equal(await user.count("#shelf .thumbnail .player-0"), 4);
});

onSite("two friends mend a move, and both lines are kept", "#text=4455&mode=play", async (user) => {
  await user.press("Previous move", "Previous move");
  await user.play(3, 2, 1);
  await user.page.reload();
  await user.sees("#ply", "Move 5 of 5");
  assert.deepEqual(await user.lines(), ["4 4 3 2 1", "5 5"]);
  await user.press("4. 5, by Blue", "Back to the game");
  await user.sees("#ply", "Move 2 of 5");
});

onServer("a click after stepping back takes back your own move", "#text=4455&computer=1", async (user) => {
  await user.press("Previous move");
  await user.play(1);
  await user.sees("#verdict", "Move 4: The computer played");
  assert.match((await user.lines()).join(), /^4 4 1 \d,5 5$/);
  await user.press("Previous move", "Previous move");
  await user.sees("#ply", "Move 2 of 4");
  await user.play(1);
  await user.sees("#ply", "Move 4 of 4");
  await user.sees("#status", "Your move");
});

onServer("a new game has what was chosen, and the last one is kept", "#text=44&computer=1", async (user) => {
  await user.press("Dots and Boxes");
  await user.play("1 1 2 1");
  await user.press("Connect Four");
  await user.sees("#ply", "Move 2 of 2");
  await user.start({ size: "", Level: "casual" });
  await user.sees("#new-game #notice", "Type a size first");
  await user.start({ size: "6x5" });
  await user.sees("#ply", "Move 0 of 0");
  assert.equal(await user.field("size"), "6x5");
  assert.equal(await user.field("level"), "casual");
  await user.press("Bring it back");
  await user.sees("#ply", "Move 2 of 2");
  assert.equal(await user.field("text"), "44");
});

onBothHosts("a game outlasts Play again, a paste and its tab", "#text=445&mode=play", async (user) => {
  await user.press("Play again");
  await user.sees("#ply", "Move 0 of 0");
  await user.page.goBack();
  await user.sees("#ply", "Move 3 of 3");
  await user.paste("7");
  await user.sees("#ply", "Move 1 of 1");
  await user.open();
  await user.sees("#ply", "Move 1 of 1");
  await user.choose("Open");
  await user.page.getByRole("button", { name: "Connect Four 7x6, 3 moves" }).click();
  await user.sees("#ply", "Move 3 of 3");
});

onSite("the computer refuses a size beforehand", "#text=44&computer=1", async (user) => {
  for (const size of ["3x3", "12x12"]) {
    await user.start({ size });
    await user.sees("#notice", `The computer cannot play on ${size}. The computer knows boards from 4x4`);
    assert.equal(await user.field("text"), "44");
  }
  await user.open("#size=12x12&computer=1");
  await user.sees("#notice", "so this is a game for two friends");
  await user.play(1, 12);
  await user.sees("#status", "Red to move");
});

const THREE_SIDES = { game: "boxes", text: "3\n1 1 2 1\n1 1 1 2\n1 2 2 2", computer: 0, level: "full" };
onSite("an extra turn is announced, and a game of boxes ends", address(THREE_SIDES), async (user) => {
  await user.play("2 1 2 2");
  await user.sees("#detail", "You closed a box, and move again.");
  assert.deepEqual(await user.texts("#players b"), ["0", "1"]);
  for (;;) {
    await user.sees("#status", /Your move|won|draw/);
    if (!(await user.count('.line[aria-disabled="false"]'))) break;
    await user.play(await user.page.locator('.line[aria-disabled="false"]').first().getAttribute("data-move"));
  }
  await user.sees("#story", /(won|drawn) \(A \d, B \d\)/);
});

onBothHosts("a move does not wait for another tab's analysis", "#size=9x7&text=55", async (user) => {
  await user.sees("#detail", "Searching");
  const other = new User(await user.page.context().newPage(), user.host);
  await other.open("#computer=1&level=beginner");
  await other.play(4);
  await other.sees("#ply", "Move 2 of 2");
  assert.deepEqual(await user.texts("#detail, #story"), ["Searching for a proof…", "Reviewing: 0 of 2 moves proven…"]);
});

onServer(
  "a finished game has its review at an earlier move",
  "#text=1212121&computer=1&ply=3&level=hard",
  async (user) => {
    await user.sees("#story", "Red won.");
    await user.sees("#ply", "Move 3 of 7");
    await user.sees("#notice", "This link's level, “hard”, means nothing here");
  },
);

onServer(
  "on a phone, opening a game brings the board into view",
  "",
  async (user) => {
    await user.paste("4453");
    await user.sees("#ply", "Move 4 of 4");
    assert.ok(await user.isInView("#board"));
  },
  PHONE,
);

onServer("a game keeps its players, and Play again keeps them too", "#text=12121272&computer=1", async (user) => {
  await user.press("New game");
  await user.page.getByLabel("You are").selectOption("1");
  await user.press("Close");
  assert.deepEqual(await user.texts("#status"), ["The computer won"]);
  await user.start({ "You are": "1", size: "6x5" });
  await user.sees("#verdict", "Move 1: The computer played");
  await user.press("Play again");
  await user.sees("#notice", "The last game is kept");
  await user.sees("#detail", "You are Blue");
  assert.equal(await user.field("size"), "6x5");
});

onServer("New game is against the computer, wherever it is pressed", null, async (user) => {
  for (const hash of ["#text=4455667&ply=3&mistake=4.4.5.5", "#mode=learn&lesson=blocking&step=1", "#mode=task"]) {
    await user.open(hash);
    await user.start({ Opponent: "computer", "You are": "1" });
    await user.sees("#verdict", "Move 1: The computer played");
  }
});

onServer("a full column and a finished game say what they are", "#text=444444121212&mode=play", async (user) => {
  await user.spot(4).click({ force: true });
  await user.sees("#notice", "Column 4 is full.");
  await user.open("#text=1212121&computer=1&ply=4");
  assert.deepEqual(await user.texts("#status, #detail"), [
    "Red to move",
    "This game is over. A move here starts another.",
  ]);
});

onServer("a reload after many quick steps shows the last of them", "#text=445566&mode=play", async (user) => {
  for (let round = 0; round < 50; round++) {
    for (const key of ["ArrowLeft", "ArrowRight"]) await user.page.keyboard.press(key);
  }
  for (let step = 0; step < 3; step++) await user.page.keyboard.press("ArrowLeft");
  await user.sees("#ply", "Move 3 of 6");
  await user.page.reload();
  await user.sees("#ply", "Move");
  assert.deepEqual(await user.texts("#ply"), ["Move 3 of 6"]);
});

onServer("two friends keep their game through Analyse and a reload", "#text=445&mode=play", async (user) => {
  await user.press("Analyse");
  await user.page.waitForURL(/mode=analyse/);
  await user.page.reload();
  await user.press("Play");
  await user.sees("#status", "Blue to move");
});

onServer("moves tried in Analyse become the game only when asked", "#text=44&computer=1", async (user) => {
  await user.press("Analyse");
  await user.page.waitForURL(/mode=analyse/);
  await user.play(1, 2, 3, 5);
  await user.sees("#verdict", "Move 6: Blue played");
  await user.press("Play");
  await user.sees("#ply", "Move 2 of 2");
  await user.press("6. 5, by Blue", "Delete this variation", "Bring it back", "Make it the main line", "Play");
  await user.sees("#status", "Your move");
  assert.deepEqual(await user.lines(), ["4 4 1 2 3 5"]);
  assert.deepEqual(await user.texts("#verdict-lead"), ["Move 6: Blue played column 5."]);
});

onServer("a pasted game has no You, until it is played on", "", async (user) => {
  await user.paste("4455667");
  await user.press("Play");
  await user.sees("#status", "Red won");
  await user.press("Previous move", "New game");
  await user.page.getByLabel("Play from this position").check();
  await user.start();
  await user.sees("#detail", "You are Red");
  await user.play(3);
  await user.sees("#status", "You won");
});

onServer("a click while the computer thinks is explained", "#game=boxes&size=8&computer=0&level=full", async (user) => {
  await user.page.route("**/choose", () => {});
  await user.page.reload();
  await user.spot("1 1 2 1").click();
  await user.sees("#notice", "The computer is thinking");
});

onServer(
  "a line that closes two boxes says so",
  address({ game: "boxes", mode: "play", text: "3\na3b3 b3c3 a2b2 b2c2 a2a3 c2c3" }),
  async (user) => {
    await user.play("2 1 2 2");
    await user.sees("#detail", "A closed two boxes");
  },
);

onServer("quick steps stay within WebKit's limit on history", "#text=44&mode=play", async (user) => {
  await user.page.evaluate(() => {
    let calls = 0;
    for (const name of ["pushState", "replaceState"]) {
      const real = history[name].bind(history);
      history[name] = (...parts) => {
        calls += 1;
        if (calls > 100) throw new DOMException("too many calls", "SecurityError");
        real(...parts);
      };
    }
    setInterval(() => {
      calls = 0;
    }, 10_000);
    for (let round = 0; round < 60; round++) {
      for (const key of ["Home", "End"]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
    }
  });
  await user.start();
  await user.sees("#notice", "The last game is kept");
  await user.page.waitForURL(/text=-&ply=0/);
});

test("the top level thinks in the person's turn, and shows nothing of it", () =>
  visit(server, null, async (user) => {
    const pondered = user.page.waitForRequest("**/api/boxes/solve");
    await user.open("#game=boxes&size=6x6&computer=1&level=full");
    await pondered;
    assert.equal(await user.valuesText(), "");
    await user.page.locator("#board [data-move]").first().click();
    await user.sees("#verdict", "Move 2: The computer played");
  }));
