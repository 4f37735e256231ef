import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { start } from "./setup.js";

const { address, browser, stop } = await start();
after(stop);

const sample = (name) => readFileSync(new URL(`../crates/fourfold-cli/samples/${name}`, import.meta.url), "utf8");

/** A test on a fresh page, which must raise no error and ask no other host for anything. */
function pageTest(name, hash, steps, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url().startsWith(address) || problems.push(request.url()));
    await page.goto(address + hash);
    await sees(page, "#status", "to move");
    await steps(page);
    assert.deepEqual(problems, []);
    await page.close();
  });
}

const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const move = (page, word) => page.locator(`#board [data-move="${word}"]`);

async function paste(page, text) {
  await page.getByLabel("A record or a grid").fill(text);
  await page.getByRole("button", { name: "Load" }).click();
}

pageTest("Connect Four: click to play, see values, and reload", "", async (page) => {
  await sees(page, "#summary", "Red wins in 21 moves");
  assert.deepEqual(await page.locator("#board .value").allTextContents(), ["-2", "-1", "0", "+1", "0", "-1", "-2"]);
  for (const [index, column] of [..."7171717"].entries()) {
    await move(page, column).click();
    await sees(page, "#ply", `Move ${index + 1} of`);
  }
  await sees(page, "#status", "Red has won");
  assert.equal(await page.locator(".cell.winning").count(), 4);
  await page.reload();
  await sees(page, "#story", "Red won.");
  assert.equal(await page.locator(".cell.disc").count(), 7);
});

pageTest("Connect Four: paste, review, and try a variation", "", async (page) => {
  await paste(page, "4 4 5 5 6 6 7");
  await sees(page, "#story", "until move 4, when Blue's column 5 gave Red the win");
  await page.getByRole("button", { name: /^Move 3, Red, column 5: blunder/ }).click();
  await sees(page, "#remark", "best was 4");
  await move(page, "3").click();
  await sees(page, "#ply", "Move 4 of 4");
  await page.reload();
  await page.getByRole("button", { name: "Back to the game" }).click();
  await sees(page, "#ply", "Move 3 of 7");
  await sees(page, "#story", "Red won.");
  await page.locator("#graph svg").click({ position: { x: 4, y: 40 } });
  await sees(page, "#ply", "Move 1 of 7");
});

pageTest("Connect Four: a pasted grid shows the cheat's drops", "#task=true", async (page) => {
  await paste(page, sample("connect4-1.in"));
  await sees(page, "#task-answer", "5 5");
  assert.deepEqual(await page.locator(".cell.drop").allTextContents(), ["2", "1"]);
  await paste(page, sample("connect4-3.in"));
  await sees(page, "#task-reason", "Red cannot win");
});

pageTest("Connect Four: play the computer by keyboard", "#computer=1&level=full&values=false", async (page) => {
  await page.locator('#board [tabindex="0"]').focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await sees(page, "#ply", "Move 2 of 2");
  assert.match(await page.locator("#announcer").textContent(), /^Blue played column \d\. Red to move\.$/);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "column 3");
});

pageTest("Dots and Boxes: paste, review, and see who moved", "#game=boxes&size=3x3", async (page) => {
  await paste(page, sample("boxes-2.in"));
  await sees(page, "#story", "until move 20");
  assert.equal(await page.locator(".box.player-1").count(), 9);
  await page.getByLabel("Show who made each move").check();
  await sees(page, "#task-answer", "ABABABABABABABBBABBABBBB");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "#ply", "Move 23 of 24");
});

pageTest(
  "Dots and Boxes: the computer plays first and wins",
  "#game=boxes&size=3x3&computer=0&level=full",
  async (page) => {
    while (!(await page.locator("#status").textContent()).includes("won")) {
      await sees(page, "#status", /B to move|won/);
      await page.evaluate(() => document.querySelector("#board.player-1 .gap")?.click());
    }
    await sees(page, "#story", "A won");
  },
);

pageTest("the page answers during a search that cannot finish", "#game=boxes&size=8x8", async (page) => {
  await sees(page, "#summary", "Searching");
  await move(page, "1 1 2 1").click();
  await sees(page, "#status", "B to move");
  await page.getByRole("button", { name: "Connect Four" }).click();
  await sees(page, "#summary", "Red wins in 21 moves");
});

pageTest("pasted text stays text, and a fault loses nothing", "#text=44", async (page) => {
  const text = '4<img src=x onerror="document.title=1">';
  await paste(page, `44\n${text}`);
  await sees(page, "#error", "Line");
  await paste(page, `<b>bold</b> title\n4453`);
  await sees(page, "#notes", "<b>bold</b> title");
  await paste(page, "4453<1>");
  await sees(page, "#error pre", "4453<1>");
  assert.equal(await page.locator("main img, main b").count(), 0);
  assert.equal(await page.locator(".cell.disc").count(), 4);
});

pageTest(
  "both games fit a phone, in the dark",
  "#text=4453",
  async (page) => {
    for (const game of ["Dots and Boxes", "Connect Four"]) {
      await page.getByRole("button", { name: game }).click();
      await page.locator('nav [aria-pressed="true"]', { hasText: game }).waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(18, 21, 28)");
  },
  { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
);

const released = new URL("../crates/fourfold-cli/tests/released/addresses.json", import.meta.url);
for (const { hash, ply, status, red, blue } of JSON.parse(readFileSync(released, "utf8"))) {
  pageTest(`an address of the first release opens: ${status}, ${ply}`, "", async (page) => {
    await page.goto("about:blank");
    await page.goto(address + hash);
    await sees(page, "#ply", ply);
    await sees(page, "#status", status);
    const pieces = (player) => page.locator(`.cell.disc.player-${player}, .box.player-${player}`).count();
    assert.deepEqual([await pieces(0), await pieces(1)], [red, blue]);
  });
}

pageTest("a pasted diagram is drawn, played on, and kept by a reload", "#game=boxes&size=3x3", async (page) => {
  await paste(page, "B to move\no---o   o\n| A |\no---o   o\n\no   o   o");
  await sees(page, "#status", "B to move (A 1, B 0)");
  await move(page, "2 1 3 1").click();
  await sees(page, "#ply", "Move 1 of 1");
  await page.reload();
  await sees(page, "#status", "A to move (A 1, B 0)");
  assert.deepEqual([await page.locator(".line").count(), await page.locator(".line.set-up").count()], [5, 4]);
});
