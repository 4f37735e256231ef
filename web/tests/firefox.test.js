// One pass through the page in Firefox, which Playwright cannot drive as it is installed.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { find, startServer, startSite } from "./hosts.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: find("FIREFOX", "firefox-esr", "firefox"),
});
after(() => browser.close());

for (const [name, start] of Object.entries({ static: startSite, serve: startServer })) {
  test(`${name}: Firefox plays, reviews, stops a search and reloads`, async (context) => {
    const host = await start();
    const page = await browser.newPage();
    const problems = [];
    context.after(() => Promise.all([page.close(), host.stop()]));
    page.on("pageerror", (error) => problems.push(error.message));
    page.setDefaultTimeout(60_000);
    const sees = (selector, text) =>
      page.waitForFunction(
        (where, what) => document.querySelector(where)?.textContent.includes(what),
        { polling: 50 },
        selector,
        text,
      );
    await page.setViewport({ width: 1366, height: 650 });

    await page.goto(`${host.address}#text=121212&computer=1&level=full`);
    await sees("#status", "Your move");
    await page.click('[data-move="1"]');
    await sees("#story", "Red won.");
    await page.keyboard.press("ArrowLeft");
    await sees("#ply", "Move 6 of 7");
    await page.click('[data-move="5"]');
    await sees("#status", "The computer won");

    await page.click("#mode-analyse");
    await page.click("#game-boxes");
    await sees("#detail", "Searching");
    for (const x of [1, 2, 3, 4, 5]) {
      await page.click(`[data-move="${x} 1 ${x + 1} 1"]`);
      await sees("#ply", `Move ${x} of`);
    }
    await page.click("#game-connect4");
    await sees("#ply", "Move 8 of 8");
    await page.keyboard.press("Home");
    await sees("#detail", "Red wins in 21 moves");
    await page.reload();
    await sees(".variation", "1");
    assert.ok(await page.$eval("#steps", (steps) => steps.getBoundingClientRect().bottom <= innerHeight));
    assert.deepEqual(problems, []);
  });
}
