// Dragging, notices, and room for every control and text.

import assert from "node:assert/strict";
import { levelLines, uprightLines } from "./lines.js";
import { LAPTOP, PHONE, address, onServer, onSite, sample } from "./user.js";

const SMALL_LAPTOP = { viewport: { width: 1280, height: 720 } };

function useWideFont(user) {
  return user.page.evaluate(() => {
    document.documentElement.style.fontFamily = "DejaVu Sans";
  });
}

/** The elements that are shown, and hold more than they have room for. */
const clipped = (user, selector) =>
  user.page
    .locator(selector)
    .evaluateAll((elements) =>
      elements
        .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.id || each.textContent),
    );

/** Drags through places on a board of 4x4 dots, where dot (1, 1) is at 1, 1. */
async function drag(user, pointer, ...places) {
  const { x, y, width } = await user.page.locator(".dots").boundingBox();
  const points = places.map(([across, down]) => ({
    x: x + ((across - 0.5) * width) / 4,
    y: y + ((down - 0.5) * width) / 4,
  }));
  if (pointer === "mouse") await dragMouse(user.page.mouse, points);
  else await dragFinger(user, points);
}

async function dragMouse(mouse, points) {
  await mouse.move(points[0].x, points[0].y);
  await mouse.down();
  for (const point of points.slice(1)) await mouse.move(point.x, point.y, { steps: 3 });
  await mouse.up();
}

async function dragFinger(user, points) {
  const screen = await user.page.context().newCDPSession(user.page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", points[0]);
  for (const [at, to] of points.slice(1).entries()) {
    await touch("touchMove", { x: (points[at].x + to.x) / 2, y: (points[at].y + to.y) / 2 });
    await touch("touchMove", to);
  }
  await touch("touchEnd");
}

for (const { pointer, options, onHost } of [
  { pointer: "mouse", options: LAPTOP, onHost: onServer },
  { pointer: "finger", options: PHONE, onHost: onSite },
]) {
  onHost(
    `a ${pointer} drags a line between neighbouring dots, and no others`,
    "#game=boxes&size=4&mode=play",
    async (user) => {
      const through = (path) => drag(user, pointer, ...path.split(" ").map((place) => place.split(",").map(Number)));
      for (const path of ["1,1 2.2,1.1", "3,3 3.1,1.8", "4.2,4 2.8,3.9", "1.25,3 1,4.2"]) await through(path);
      // These go aslant, too far, back to the start, off the board, and over a drawn line.
      for (const path of ["2,2 3,3", "1,2 3,2", "2,2 2,3 2,2.1", "4,1 4,0", "2,1 1,1"]) await through(path);
      if (pointer === "mouse") await user.spot("4 1 4 2").click();
      else await user.spot("4 1 4 2").tap();
      await user.sees("#verdict", "d3-d4");
      assert.deepEqual(await user.lines(), ["a4-b4 c2-c3 c1-d1 a1-a2 d3-d4"]);
      assert.equal(await user.page.evaluate(() => scrollY), 0);
      if (pointer === "mouse") return;
      await through("2.5,3.5 2.5,1.5");
      await user.page.waitForFunction(() => scrollY > 0);
    },
    options,
  );
}

for (const options of [SMALL_LAPTOP, LAPTOP]) {
  const { width, height } = options.viewport;
  onServer(
    `at ${width}x${height}, the reasons have room, and the board is larger than their panel`,
    null,
    async (user) => {
      for (const fields of [{ text: "55515455432442766" }, { game: "boxes", text: sample("boxes-2.in") }]) {
        await user.open(address({ ...fields, mode: "analyse" }));
        await useWideFont(user);
        await user.sees("#accuracy", /\d/);
        assert.deepEqual(await clipped(user, "#review, #verdict, #legend, button:not(#board *)"), []);
        for (const mistake of await user.page.locator("#moves .blunder").all()) {
          await mistake.click();
          await mistake.and(user.page.locator("[aria-current]")).waitFor();
          assert.deepEqual(await clipped(user, "#review, #verdict"), []);
          assert.ok(await user.isInView("#moves [aria-current]"));
        }
        const [board, panel] = await Promise.all(
          ["#board", "#review"].map((id) => user.page.locator(id).boundingBox()),
        );
        assert.ok(board.width > panel.width);
      }
    },
    options,
  );
}

onServer(
  "on a phone, buttons fit their text and a finger, and more of them do not move the board",
  "#text=1212121&computer=1&mode=play",
  async (user) => {
    await useWideFont(user);
    await user.sees("#story", "won");
    const before = await user.page.locator("#board").boundingBox();
    await user.page.locator("#actions button").evaluateAll((all) => {
      for (const button of all) button.hidden = false;
    });
    assert.deepEqual(await user.page.locator("#board").boundingBox(), before);
    const controls = ":is(button, select, summary, input:not([type])):not(#board *, .link, #why):visible";
    assert.deepEqual(await clipped(user, controls), []);
    const small = await user.page
      .locator(controls)
      .evaluateAll((all) =>
        all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML),
      );
    assert.deepEqual(small, []);
    assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  },
  PHONE,
);

const EVERY_LINE = [...levelLines(10), ...uprightLines(10)];

for (const options of [LAPTOP, PHONE]) {
  const { width, height } = options.viewport;
  onServer(
    `at ${width}x${height}, the contest's answer for 10x10 dots and the key are whole`,
    address({ game: "boxes", mode: "task", text: ["10", ...EVERY_LINE].join("\n") }),
    async (user) => {
      await useWideFont(user);
      await user.sees("#detail", /[AB]{180}/);
      assert.deepEqual(await clipped(user, "#headline"), []);
      for (const part of ["#detail", "#board"]) assert.ok(await user.isInView(part), part);
      await user.open("#text=445566&mode=analyse");
      await useWideFont(user);
      await user.sees("#key", "odd even row");
      assert.deepEqual(await clipped(user, "#legend"), []);
    },
    options,
  );

  onServer(
    `at ${width}x${height}, a notice hides neither the board nor the focused item`,
    address({ game: "boxes", mode: "play", text: "4\n1 1 2 1\n2 1 3 1\n3 1 4 1\n1 4 2 4" }),
    async (user) => {
      await user.page.locator("#again").press("Enter");
      await user.sees("#notice", "Bring it back");
      for (const part of ["#again", "#board", "#notice"]) assert.ok(await user.isInView(part), part);
      for (const control of await user.page.locator("#steps button:visible").all()) {
        await control.focus();
        await user.page.waitForFunction(() => {
          const { left, right, top, bottom } = document.activeElement.getBoundingClientRect();
          return [top + 1, bottom - 1].every(
            (y) => !document.elementFromPoint((left + right) / 2, y)?.closest("#notices"),
          );
        });
      }
      await user.page.getByRole("button", { name: "Bring it back" }).press("Enter");
      await user.sees("#ply", "Move 4 of 4");
      assert.equal(await user.page.evaluate(() => document.activeElement.id), "headline");
      assert.equal(await user.page.getByRole("button", { name: "Bring it back" }).count(), 0);
    },
    options,
  );
}

onServer("only a plain notice goes by itself, and not while it is in use", "#text=4455&mode=play", async (user) => {
  const { clock, mouse } = user.page;
  await clock.install();
  const stays = async () => {
    await clock.runFor(30_000);
    return (await user.texts("#notice"))[0] !== "";
  };
  await user.choose("Share", "Copy link");
  await user.page.locator("#notice").hover();
  assert.ok(await stays());
  await mouse.move(0, 0);
  await user.page.getByRole("button", { name: "Dismiss" }).focus();
  assert.ok(await stays());
  await user.page.locator("#headline").focus();
  assert.ok(!(await stays()));

  await user.page.locator("#again").click();
  await user.sees("#notice", "Bring it back");
  assert.ok(await stays());
  await user.paste("");
  await user.sees("#notice", "nothing to open");
  await mouse.move(0, 0);
  assert.ok(await stays());
});
