// The page's main paths in WebKit, which is Safari's engine. `.ci/platforms` runs this, and `npm test` does not.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { sample, startServer, startSite } from "./hosts.js";

const PORT = 14_445;
const KEYS = { left: "\uE012", home: "\uE011" };

const driver = spawn("WebKitWebDriver", [`--port=${PORT}`], { stdio: "ignore" });

/** Sends one command of the WebDriver protocol. */
async function send(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${PORT}/session${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
  return value;
}

/** Repeats `attempt` until it succeeds, for up to a minute. */
async function eventually(attempt) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(50);
  }
}

const { sessionId } = await eventually(() => send("", { capabilities: {} }));
after(() => send(`/${sessionId}`, undefined, "DELETE").finally(() => driver.kill()));

const command = (path, body = {}) => send(`/${sessionId}${path}`, body);
const evaluate = (script, ...args) => command("/execute/sync", { script, args });

async function click(selector) {
  const found = await command("/element", { using: "css selector", value: selector });
  const [id] = Object.values(found);
  await command(`/element/${id}/click`);
}

function press(value) {
  const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return command("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
}

function sees(selector, text) {
  return eventually(async () => {
    const shown = await evaluate("return document.querySelector(arguments[0])?.textContent ?? ''", selector);
    assert.ok(shown.includes(text), `${selector} says "${shown}", not "${text}"`);
  });
}

async function open(url) {
  await command("/url", { url: "about:blank" });
  await command("/url", { url });
  await sees("#ply", "Move");
}

await command("/window/rect", { width: 1280, height: 1000 });

for (const [name, start] of Object.entries({ static: startSite, serve: startServer })) {
  test(`${name}: WebKit`, async (context) => {
    const host = await start();
    context.after(host.stop);

    await context.test("plays, reviews and reloads", async () => {
      await open(`${host.address}#text=121212&computer=1&level=full`);
      await sees("#status", "Your move");
      await click('[data-move="1"]');
      await sees("#story", "Red won.");
      await press(KEYS.left);
      await sees("#ply", "Move 6 of 7");
      await click('[data-move="5"]');
      await sees("#status", "The computer won");
      await click("#mode-analyse");
      await press(KEYS.home);
      await sees("#detail", "Red wins in 21 moves");
      await command("/refresh");
      await sees(".variation", "1");
    });

    await context.test("estimates, and stops a search", async () => {
      await open(`${host.address}#game=boxes&mode=analyse`);
      await sees("#board", "%");
      await click('[data-move="1 1 2 1"]');
      await sees("#ply", "Move 1 of 1");
      await click("#game-connect4");
      await sees("#detail", "Red wins in 21 moves");
    });

    await context.test("answers both contest tasks", async () => {
      await open(`${host.address}#mode=task`);
      for (const task of ["boxes-1", "connect4-1"]) {
        await click("#show-opening");
        await evaluate("document.querySelector('#text').value = arguments[0]", sample(`${task}.in`));
        await click("#paste [type=submit]");
        await sees("#detail", sample(`${task}.out`).trim());
      }
    });

    await context.test("shows a puzzle", async () => {
      await open(host.address);
      await click("#mode-learn");
      await eventually(() => click("#puzzle-choice [type=submit]"));
      await eventually(async () => assert.match(await evaluate("return location.hash"), /puzzle=\d+\.\d/));
    });
  });
}

test("static: WebKit works offline after one visit", async () => {
  const host = await startSite();
  await open(`${host.address}#mode=analyse`);
  await sees("#detail", "Red wins in 21 moves");
  await evaluate("return navigator.serviceWorker.ready.then(() => null)");
  await host.stop();
  await open(`${host.address}#game=boxes&size=3x3&mode=analyse`);
  await sees("#detail", "A wins 3-1");
});
