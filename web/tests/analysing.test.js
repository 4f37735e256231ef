// Analyse and Contest task, and the ways in and out of the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { FOURFOLD } from "./hosts.js";
import { address, onBothHosts, onOwnSite, onServer, onSite, sample } from "./user.js";

const command = (words, input) => execFileSync(FOURFOLD, words, { input, encoding: "utf8", stdio: "pipe" });

onBothHosts("values are in words", "#mode=analyse", async (user) => {
  await user.sees("#detail", "Red wins in 21 moves");
  const side = ["loses in 20", "loses in 21", "draw"];
  assert.deepEqual(await user.texts("#board .value"), [...side, "wins in 21", ...side.toReversed()]);
  await user.page.getByLabel("Show values").uncheck();
  await user.page.locator("#board .value.win").waitFor({ state: "detached" });
});

onServer("the move under the pointer has a tooltip that stays current", "#mode=analyse", async (user) => {
  const tooltips = () => user.page.locator("#board [title]").evaluateAll((all) => all.map((one) => one.title));
  await user.sees("#detail", "Red wins in 21 moves");
  await user.page.locator('[data-move="3"]').hover();
  await user.page.locator('[data-move="4"]').hover();
  assert.deepEqual(await tooltips(), ["column 4, wins in 21, a best move"]);
  await user.play(4);
  await user.page.getByTitle("column 4, loses in 20, a best move").waitFor();
});

onSite("a mistake is shown before it was made, and a click tries better", "#text=4455667", async (user) => {
  await user.sees("#story", /^Blue lost at move 4, when Blue's column 5 gave Red the win.* Red won\.$/);
  await user.press("4. 5, by Blue, blunder");
  await user.sees("#ply", "Move 3 of 7");
  await user.sees("#verdict", /It loses in 2\. Column 3 or 6 wins in \d+\./);
  const marked = (mark) =>
    user.page.locator(`#board .${mark}`).evaluateAll((all) => all.map((one) => one.dataset.move));
  assert.deepEqual(await marked("played"), ["5"]);
  assert.deepEqual(await marked("better"), ["3", "6"]);
  await user.play(3);
  await user.sees("#verdict", "Move 4: Blue played column 3, a best move.");
  // The first review is kept, so it is there in the very frame that shows its line.
  await user.press("Back to the game");
  const story = await user.page.waitForFunction(
    () => location.hash.includes("text=4455667") && document.querySelector("#story").textContent,
  );
  assert.match(await story.jsonValue(), /Red won\.$/);
  await user.page.locator("#graph").click({ position: { x: 4, y: 30 } });
  await user.sees("#ply", "Move 1 of 7");
});

const OPEN_VALUES = "#size=8x7&text=4455";

async function seesSearching(user) {
  await user.sees(".value.win", "wins in 2");
  assert.equal(await user.count(".value.searching"), 6);
}

/** Runs in a worker, and puts its clock 20 seconds forward once the host has a file named `later`. */
function fakeClock() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  let asked = 0;
  performance.now = () => {
    if (!skipped && now() - asked > 100) {
      const request = new XMLHttpRequest();
      request.open("GET", "later", false);
      request.send();
      if (request.status === 200) skipped = 20_000;
      asked = now();
    }
    return now() + skipped;
  };
}

onServer("an open value is searching", OPEN_VALUES, seesSearching);

// The time limit is in code that both hosts share, and only a worker's clock can be replaced.
onOwnSite("an open value is searching, and unproven after 20 seconds", async (user) => {
  const worker = readFileSync(new URL("../../dist/solver/worker.js", import.meta.url), "utf8");
  user.host.overrides.set("solver/worker.js", `(${fakeClock})();\n${worker}`);
  await user.open(OPEN_VALUES);
  await seesSearching(user);
  user.host.overrides.set("solver/later", "");
  await user.page.locator(".value.unproven", { hasText: "?" }).first().waitFor({ timeout: 10_000 });
  assert.equal(await user.count(".value.searching"), 0);
  assert.equal(await user.count(".value:is(.unproven, .win, .draw, .loss)"), 8);
});

onBothHosts("a search that cannot finish makes way for the next", "#game=boxes&size=8x8", async (user) => {
  await user.sees("#detail", "Searching");
  await user.play("1 1 2 1", "4 4 4 5", "7 7 8 7", "2 2 2 3", "5 5 6 5");
  await user.press("Connect Four");
  // Five searches left running would outlast the wait.
  await user.sees("#detail", "Red wins in 21 moves");
});

onServer("a paste picks its game and size, and the task is the headline", "#mode=task", async (user) => {
  await user.paste(sample("boxes-2.in"));
  await user.sees("#detail", "ABABABABABABABBBABBABBBB");
  assert.deepEqual(await user.texts("#status, #detail"), ["A has 0 boxes, and B has 9", sample("boxes-2.out").trim()]);
  await user.sees("#verdict", "B played line 1 4 2 4");
  await user.press("Previous move");
  await user.sees("#ply", "Move 23 of 24");
  assert.deepEqual(await user.texts("#detail"), [sample("boxes-2.out").trim()]);
  assert.doesNotMatch((await user.texts("#story"))[0], /unfinished/);
  await user.press("Next move");
  await user.press("Analyse");
  await user.sees("#story", "A's line b2-c2 gave B the win");
  await user.sees("#verdict", "B played line a1-b1");
  await user.press("Contest task");
  await user.paste(sample("connect4-1.in"));
  await user.sees("#detail", "5 5");
  const drops = await user.page.locator(".cell.drop").evaluateAll((cells) => cells.map((cell) => cell.dataset.drop));
  assert.deepEqual(drops, ["2", "1"]);
  assert.equal(await user.count(".cell.four"), 4);
  await user.spot(5).click({ force: true });
  await user.sees("#notice", "only Red drops discs");
  await user.sees("#detail", "5 5");
  await user.paste("3\n1 1 2 1");
  await user.sees("#story", "This record is unfinished, with 11 lines left to draw.");
  await user.paste(sample("connect4-3.in"));
  await user.sees("#status", "Red cannot win");
});

onSite("a record with no size offers the one that was shown", "#size=8x7", async (user) => {
  await user.paste("4455667");
  await user.press("Use 8x7");
  await user.page.waitForURL(/size=8x7&text=4455667/);
  assert.equal(await user.count(".column"), 8);
  assert.deepEqual(await user.texts("#notice"), [""]);
});

onServer("a faulty record gets the error of the game that it resembles", null, async (user) => {
  for (const { hash, text, cause } of [
    { hash: "#text=44", text: "3\n1 1 2 2", cause: "diagonal" },
    { hash: "#text=44", text: "1 1 2 1\n1 1 1 2", cause: "begins with its size" },
    { hash: "#text=44", text: "40\n1 1 2 1", cause: "2 to 32 dots" },
    { hash: "#game=boxes", text: "a1-c1", cause: "neighbouring dots" },
    { hash: "#game=boxes", text: "4444444", cause: "column 4 is full" },
  ]) {
    await user.open(hash);
    await user.paste(text);
    await user.sees("#notice.error", cause);
    assert.doesNotMatch((await user.texts("#notice"))[0], /`/);
  }
});

onBothHosts("pasted text stays text, and a fault loses nothing", "#text=44", async (user) => {
  await user.paste('44\n4<img src=x onerror="document.title=1">');
  await user.sees("#notice", "Line");
  await user.paste("<b>bold</b> title\n4453");
  await user.sees("#notice", "<b>bold</b> title");
  await user.paste("4453<1>");
  await user.sees("#notice pre", "4453<1>");
  assert.equal(await user.count("main img, dialog img, #notice b"), 0);
  assert.equal(await user.count(".cell.disc"), 4);
  await user.open("#text=448");
  await user.sees("#notice", "This link's game does not read. Line 1: move 3");
  assert.equal(await user.page.locator("#text").inputValue(), "448");
  await user.open("#text=44&lines=0.4.4_1.9_1.3");
  await user.sees("#notice", "a variation was left out");
  assert.deepEqual(await user.lines(), ["4 4", "3"]);
});

const DIAGRAM = "B to move\no---o   o\n| A |\no---o   o\n\no   o   o";
for (const { game, fields, moves } of [
  { game: "connect4", fields: { size: "5x4", text: "...../...../...../.RB..", turn: 1 }, moves: [5, 1] },
  { game: "boxes", fields: { game: "boxes", text: DIAGRAM }, moves: ["2 1 3 1", "1 2 1 3"] },
]) {
  onBothHosts(`the command reads the record and the link of ${game}`, address(fields), async (user) => {
    await user.play(moves[0]);
    await user.press("Previous move");
    await user.play(moves[1], moves[0]);
    const copied = {};
    for (const what of ["record", "link"]) {
      await user.choose("Share", `Copy ${what}`);
      await user.sees("#notice", `The ${what} is copied`);
      copied[what] = await user.page.evaluate(() => navigator.clipboard.readText());
      const [status] = await user.texts("#status");
      assert.ok(command([game, "show"], copied[what]).startsWith(status), status);
      assert.equal(JSON.parse(command([game, "review", "--json"], copied[what])).moves.length, 2);
    }
    const lines = await user.lines();
    await user.open("#text=7");
    await user.paste(copied.link);
    await user.sees("#ply", "Move 2 of 2");
    assert.deepEqual(await user.lines(), lines);
    await user.open("#text=7");
    await user.paste(copied.record);
    await user.sees("#ply", "Move 2 of 2");
    assert.deepEqual(await user.lines(), lines.slice(-1));
  });
}

onBothHosts("a file opens as Windows saves it, and a picture is saved", "", async (user) => {
  const choose = async (buffer) => {
    if (!(await user.count("#opening[open]"))) await user.choose("Open");
    const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.press("Open a file")]);
    await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  };
  await choose(Buffer.from(`\ufeff${sample("boxes-1.in").replaceAll("\n", "\r\n")}`, "utf16le"));
  await user.sees("#ply", "Move 12 of 12");
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.choose("Share", "Save picture")]);
  const picture = readFileSync(await download.path());
  assert.equal(download.suggestedFilename(), "boxes-move-12.png");
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  for (const { buffer, complaint } of [
    { buffer: picture, complaint: "is not a text file" },
    { buffer: Buffer.alloc(2 << 20, "4"), complaint: "limit of 1 MiB" },
  ]) {
    await choose(buffer);
    await user.sees("#notice.error", complaint);
    await user.sees("#ply", "Move 12 of 12");
  }
});
