// Hosts that fail or go away, and the static site's own promises.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FOURFOLD, bookFiles, startServer } from "./hosts.js";
import { PHONE, onOwnSite, server, site, visit } from "./user.js";

const troubleEnds = (user) => user.page.locator("#trouble:empty").waitFor({ state: "attached" });

test("serve: a failed request shows a notice, and the computer resumes", () =>
  visit(
    server,
    "#computer=1",
    async (user) => {
      await user.page.route("**/choose", (route) => route.abort());
      await user.play(4);
      await user.sees("#trouble", "Trying again");
      assert.ok(await user.isInView("#trouble"));
      await user.page.unrouteAll();
      await user.sees("#ply", "Move 2 of 2");
      await troubleEnds(user);
    },
    PHONE,
  ));

test("serve: searches and a click outlast a restart of the server", async (context) => {
  let host = await startServer();
  context.after(() => host.stop());
  await visit(host, "#size=9x7&text=55", async (user) => {
    await user.sees("#detail", "Searching");
    await host.stop();
    await user.sees("#trouble", "Trying again");
    const resumed = ["solve", "review"].map((action) => user.page.waitForResponse(`**/${action}`));
    host = await startServer(new URL(host.address).port);
    await Promise.all(resumed);
    await troubleEnds(user);

    await host.stop();
    await user.sees("#trouble", "Trying again");
    await user.spot(1).click({ clickCount: 3 });
    host = await startServer(new URL(host.address).port);
    await troubleEnds(user);
    await user.play(2);
    await user.sees("#verdict", "column 2");
    assert.deepEqual(await user.lines(), ["5 5", "1 2"]);
  });
});

onOwnSite("a failed download shows a notice, and the page resumes", async (user) => {
  for (const file of ["solver/fourfold_bg.wasm", "solver/worker.js"]) user.host.overrides.set(file, null);
  await user.page.goto(`${user.host.address}#text=4455667`);
  await user.sees("#trouble", "Trying again");
  user.host.overrides.delete("solver/fourfold_bg.wasm");
  await user.page.waitForEvent("worker");
  user.host.overrides.clear();
  await user.sees("#story", "Red won.");
  await troubleEnds(user);
});

const FILES = bookFiles();
const BOOK = FILES.filter((name) => !name.startsWith("network"));
const KEYED = BOOK.find((name) => name.startsWith("connect4-keyed"));

onOwnSite("a damaged book is not used", async (user) => {
  const bytes = readFileSync(new URL(`../../dist/book/${KEYED}`, import.meta.url));
  user.host.overrides.set(`book/${KEYED}`, bytes.fill(0, 1000, 2000));
  await user.open("#text=226744515337");
  await user.sees("#detail", "Red wins in 9 moves");
});

onOwnSite("a search goes on without a book that never comes", async (user) => {
  for (const name of BOOK) user.host.handlers.set(`book/${name}`, () => {});
  await user.open("#text=226744515337");
  await user.sees("#detail", "Red wins in 9 moves");
});

for (const { habit, path, answer } of [
  {
    habit: "lists the folder",
    path: "",
    answer: (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("Index of /"),
  },
  { habit: "has no page for the folder", path: "", answer: (response) => response.writeHead(404).end() },
  {
    habit: "redirects index.html",
    path: "index.html",
    answer: (response) => response.writeHead(308, { Location: "./" }).end(),
  },
]) {
  onOwnSite(`a second visit works on a host that ${habit}`, async (user) => {
    user.host.handlers.set(path, answer);
    await user.open("index.html");
    await user.page.waitForFunction(() => navigator.serviceWorker.controller);
    await user.open("index.html");
    await user.open();
  });
}

onOwnSite("after one visit it works offline", async (user) => {
  await user.open();
  await user.page.evaluate(async (names) => {
    await navigator.serviceWorker.ready;
    for (const name of names) {
      while (!(await caches.match(`book/${name}`))) await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }, BOOK);
  await user.host.stop();
  await user.page.context().setOffline(true);
  await user.open("index.html?from=here#mode=analyse");
  await user.sees("#detail", "Red wins in 21 moves");
  await user.open("#game=boxes&size=3x3");
  await user.sees("#detail", "A wins 3-1");
  await user.open("#game=boxes&size=5x5");
  await user.sees("#detail", "draw");
});

test("static: WebAssembly's values are the command's", () =>
  visit(site, null, async (user) => {
    await user.open();
    const lines = [1, 2, 3, 4].flatMap((y) => [1, 3].map((x) => `${x} ${y} ${x + 1} ${y}`));
    const more = ["1 1 1 2", "4 1 4 2", "2 3 2 4", "5 2 5 3", "3 4 3 5", "5 4 5 5", "1 4 1 5"];
    const positions = [
      { game: "boxes", text: "4" },
      { game: "boxes", text: ["5", ...lines, ...more].join("\n") },
      { game: "connect4", text: "On 6x5 cells\n3434" },
      { game: "connect4", text: "4453362711152" },
    ];
    for (const { game, text } of positions) {
      const { moves } = JSON.parse(execFileSync(FOURFOLD, [game, "solve", "--all", "--json"], { input: text }));
      const { values } = await user.page.evaluate(
        async (question) => {
          const { follow } = await import("./solver/ask.js");
          return follow(question.game, "solve", { text: question.text, size: "" }, () => {});
        },
        { game, text },
      );
      const scores = Object.entries(values).map(([word, value]) => [word, Number(value.text)]);
      assert.deepEqual(new Map(scores), new Map(moves.map(({ move, score }) => [[move].flat().join(" "), score])));
    }
  }));
