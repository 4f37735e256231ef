// The keyboard, the pointer, small windows and screen readers.

import assert from "node:assert/strict";
import axe from "axe-core";
import { levelLines } from "./lines.js";
import { LAPTOP, PHONE, address, onBothHosts, onServer, onSite, sample } from "./user.js";

const focused = (user) => user.page.evaluate(() => document.activeElement.dataset.move ?? document.activeElement.id);

onSite("arrow keys reach every line", null, async (user) => {
  for (const dots of [3, 4, 6]) {
    await user.open(`#game=boxes&size=${dots}&mode=play`);
    const reached = new Set([await user.page.locator('#board [tabindex="0"]').getAttribute("data-move")]);
    for (const word of reached) {
      for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
        await user.page.evaluate((move) => document.querySelector(`[data-move="${move}"]`).focus(), word);
        await user.page.keyboard.press(key);
        reached.add(await focused(user));
      }
    }
    assert.equal(reached.size, 2 * dots * (dots - 1));
  }
});

onBothHosts("the keyboard plays the computer", "#computer=1&level=full", async (user) => {
  await user.page.locator("#headline").press("Tab");
  await user.page.keyboard.press("ArrowLeft");
  await user.page.keyboard.press("Enter");
  await user.sees("#announcer", /Move 2: The computer played column \d\. Your move\./);
  assert.equal(await focused(user), "3");
  assert.equal((await user.field("text"))[0], "3");
});

const NEARLY_OVER = address({ game: "boxes", text: "2\n1 1 2 1\n2 1 2 2\n1 2 2 2", mode: "play" });
onServer("focus outlasts the last line, and a button that hides", NEARLY_OVER, async (user) => {
  await user.spot("1 1 1 2").press("Enter");
  await user.sees("#status", "B won 1-0");
  assert.equal(await focused(user), "1 1 1 2");
  await user.press("First position", "Analyse");
  await user.page.waitForURL(/mode=analyse/);
  await user.play("1 2 2 2");
  await user.page.locator("#return").press("Enter");
  await user.sees("#ply", "Move 0 of 4");
  assert.equal(await focused(user), "1 2 2 2");
  await user.press("Play");
  await user.page.locator("#again").press("Enter");
  await user.page.getByRole("button", { name: "Dismiss" }).press("Enter");
  assert.equal(await focused(user), "headline");
});

for (const { name, options, onHost } of [
  { name: "click", options: LAPTOP, onHost: onServer },
  { name: "tap", options: PHONE, onHost: onSite },
]) {
  onHost(
    `a ${name} near a line's end draws it, once`,
    "#game=boxes&size=4&mode=play",
    async (user) => {
      const at = async (word, along) => {
        const { x, y, width, height } = await user.spot(word).boundingBox();
        const length = (await user.page.locator(".dots").boundingBox()).width / 4;
        return [x + width / 2 + length * (along - 0.5), y + height / 2];
      };
      const { mouse, touchscreen } = user.page;
      const hit = (place) => (name === "tap" ? touchscreen.tap(...place) : mouse.click(...place));
      await hit(await at("2 2 3 2", 0.12));
      if (name === "tap") await Promise.all([1, 2].map(async () => hit(await at("1 3 2 3", 0.8))));
      else await mouse.dblclick(...(await at("1 3 2 3", 0.8)));
      await hit(await at("4 1 4 2", 0.5));
      await user.sees("#verdict", "d3-d4");
      assert.deepEqual(await user.lines(), ["b3-c3 a2-b2 d3-d4"]);
      assert.deepEqual(await user.texts("#notice"), [""]);
    },
    options,
  );

  const { width, height } = options.viewport;
  onHost(
    `at ${width}x${height}, the board, steps and verdict are in view and still`,
    null,
    async (user) => {
      for (const hash of [
        "#text=4455667",
        "#text=1212121&computer=1",
        address({ game: "boxes", text: sample("boxes-2.in") }),
      ]) {
        await user.open(hash);
        await user.sees("#story", "won");
        const places = new Set();
        for (let step = 0; step < 8; step++) {
          const board = await user.page.locator("#board").boundingBox();
          const steps = await user.page.locator("#steps").boundingBox();
          places.add(JSON.stringify({ board, steps }));
          for (const part of ["#status", "#board", "#legend", "#verdict", "#steps"]) {
            assert.ok(await user.isInView(part), part);
          }
          assert.ok(await user.page.locator("#verdict").evaluate((text) => text.scrollHeight <= text.clientHeight));
          await user.page.keyboard.press("ArrowLeft");
        }
        assert.equal(places.size, 1);
        assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    },
    options,
  );
}

onServer(
  "in a narrow window, the keyboard's focus stays in sight",
  "#text=4455667",
  async (user) => {
    const focusIsInSight = () => user.isInView(":focus");
    const enter = (name) => user.page.getByRole("button", { name, exact: true }).press("Enter");
    for (const name of ["Menu", "New game", "Start"]) await enter(name);
    await user.sees("#notice", "The last game");
    assert.ok(await focusIsInSight());
    await user.page.evaluate(() => scrollTo(0, 500));
    await enter("Dismiss");
    assert.ok(await focusIsInSight());
    for (const name of ["Menu", "Open"]) await enter(name);
    await user.page.keyboard.type("4453");
    await enter("Open it");
    await user.sees("#ply", "Move 4 of 4");
    assert.ok(await focusIsInSight());
  },
  { viewport: { width: 500, height: 600 } },
);

onServer(
  "on a phone, a tap in the list of moves brings the board into view",
  "#text=4455667",
  async (user) => {
    await user.sees("#story", "won");
    await user.page.evaluate(() => scrollTo(0, 1000));
    await user.page.locator("#moves button").first().tap();
    await user.sees("#ply", "Move 1 of 7");
    assert.ok(await user.isInView("#board"));
  },
  PHONE,
);

const LONG_GAME = { game: "boxes", mode: "play", text: ["14", ...levelLines(14)].join("\n") };
onSite(
  "a long game on 14x14 dots stays in view",
  address(LONG_GAME),
  async (user) => {
    assert.ok(await user.isInView("#board"));
    for (const [key, ply] of Object.entries({ ArrowLeft: 181, Home: 0, ArrowRight: 1, End: 182 })) {
      await user.page.keyboard.press(key);
      await user.sees("#ply", `Move ${ply} of 182`);
      if (ply > 0) assert.ok(await user.isInView("#moves [aria-current]"), key);
    }
  },
  { viewport: { width: 1920, height: 800 } },
);

for (const { colorScheme, options, onHost } of [
  { colorScheme: "light", options: LAPTOP, onHost: onSite },
  { colorScheme: "dark", options: PHONE, onHost: onServer },
]) {
  onHost(
    `axe finds nothing in any mode, ${colorScheme}`,
    null,
    async (user) => {
      for (const fields of [{ text: "4455667" }, { game: "boxes", text: sample("boxes-2.in") }]) {
        await user.open(address({ ...fields, computer: 1, mode: "analyse" }));
        await user.page.evaluate(axe.source);
        const check = async () => {
          const { violations } = await user.page.evaluate(() => window.axe.run());
          assert.deepEqual(
            violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
            [],
          );
        };
        await user.sees("#story", "won");
        await user.page.locator("#moves .blunder").last().click();
        await user.sees(".value.best", "wins");
        await user.page.locator("#terms summary").click();
        await check();
        await user.press("Play");
        await user.paste("44x");
        await user.sees("#notice pre", "44x");
        await check();
        await user.press("Close", "Contest task");
        await user.sees("#story", "The task");
        await check();
        await user.choose("Set up");
        await user.page.locator("#editor").waitFor();
        await check();
        await user.press("Learn");
        await user.sees("#status", "Learn");
        await check();
        await user.page.locator("#lessons a").first().click();
        await user.press("Try it", "Show");
        await user.sees("#feedback", /Why it works|Keep going/);
        await check();
      }
    },
    { ...options, colorScheme },
  );
}
