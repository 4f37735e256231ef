// What the static site costs its visitor, in Chromium. Run `npm run build` first.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { startChromium, startSite } from "../web/tests/hosts.js";

/** @import {Page} from "playwright-core" */

const ROUNDS = 5;
/** As in `bindings/wasm`. */
const MEMORY_MIB = "96";

/** @type {(program: string, words: string, input?: string) => string} */
const run = (program, words, input) =>
  execFileSync(`target/release/${program}`, words.split(" "), { input, encoding: "utf8" });
/** @type {(values: number[], share?: number) => number} */
const percentile = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
execFileSync("cargo", "build --quiet --release --package fourfold-cli --package workshop".split(" "));
const [site, browser] = await Promise.all([startSite(), startChromium()]);

/**
 * Runs `steps` on a first visit.
 * @template T
 * @param {string} hash
 * @param {(page: Page) => Promise<T>} steps
 */
async function visit(hash, steps) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.goto(site.address + hash);
  await page.locator("#board button").first().waitFor();
  return steps(page).finally(() => page.close());
}

/**
 * Waits for the books, and in Dots and Boxes for the network too.
 * @param {Page} page
 */
function wholeBook(page) {
  return page.evaluate(async () => {
    for (const name of await (await fetch("book/files.json")).json()) {
      if (name.startsWith("network") && document.body.dataset.game !== "boxes") continue;
      while (!(await caches.match(`book/${name}`))) await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
}

async function download() {
  const names = await (await fetch(`${site.address}book/files.json`)).json();
  const total = () => [...new Map(site.sent.map(({ name, bytes }) => [name, bytes])).values()].reduce((a, b) => a + b);
  for (const name of names) site.overrides.set(`book/${name}`, null);
  await visit("", async (page) => {
    await page.locator('[data-move="4"]').click();
    await page.getByText("Move 2 of 2").waitFor();
  });
  const first = total();
  site.overrides.clear();
  await visit("#game=boxes", wholeBook);
  console.log(`a move and its answer, with the book withheld: ${(first / 1e3).toFixed(0)} kB`);
  console.log(`the whole site: ${(total() / 1e3).toFixed(0)} kB`);
}

/**
 * Milliseconds from a paste to the story.
 * @param {Page} page
 * @param {string} game
 */
function review(page, game) {
  return page.evaluate(async (text) => {
    const [start, story] = [performance.now(), document.getElementById("story")];
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    while (!location.hash.includes(`text=${text}&`) || story?.textContent?.startsWith("Reviewing"))
      await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, game);
}

async function reviews() {
  const games = run("workshop", "games connect4 --count 20").trim().split("\n");
  for (const isWhole of [false, true]) {
    const [, twelve] = await (await fetch(`${site.address}book/files.json`)).json();
    if (!isWhole) site.overrides.set(`book/${twelve}`, null);
    /** @type {number[]} */
    const times = [];
    for (const game of games)
      times.push(await visit("", async (page) => (isWhole && (await wholeBook(page)), review(page, game))));
    site.overrides.clear();
    const [median, slowest] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
    const book = isWhole ? "the whole book" : "its first part";
    console.log(`connect4 review on a first visit, with ${book}: median ${median} ms, slowest ${slowest} ms`);
  }
}

/**
 * The score of every move of each of `texts`, in a worker and on one native thread.
 * @param {string} kind
 * @param {string[]} texts
 */
async function againstNative(kind, texts) {
  /** @type {number[][]} */
  const [native, wasm] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const lines = run(
      "fourfold",
      `${kind} solve --batch --all --json --threads 1 --memory ${MEMORY_MIB}`,
      texts.join("\n"),
    );
    native.push(performance.now() - start);
    const { time, scores } = await visit("", async (page) => {
      await wholeBook(page);
      return page.evaluate(
        async ([kind, module, ...texts]) => {
          const { follow } = await import(module);
          const start = performance.now();
          const scores = [];
          for (const text of texts) {
            const { values } = await follow(kind, "solve", { text, size: "" }, () => {}, new AbortController().signal);
            scores.push(Object.values(values).map((value) => Number(value.text)));
          }
          return { time: performance.now() - start, scores };
        },
        [kind, "./solver/ask.js", ...texts],
      );
    });
    wasm.push(time);
    const expected = lines
      .trim()
      .split("\n")
      .map((line) => /** @type {{score: number}[]} */ (JSON.parse(line).moves).map(({ score }) => score));
    if (String(scores.map((all) => all.sort())) !== String(expected.map((all) => all.sort())))
      throw new Error("the scores differ");
  }
  const [ours, theirs] = [percentile(wasm), percentile(native)];
  console.log(
    `${kind}: WebAssembly ${ours.toFixed(0)} ms, native ${theirs.toFixed(0)} ms, ratio ${(ours / theirs).toFixed(2)}`,
  );
}

/**
 * Milliseconds from each click to the frame that shows it, while the workers search.
 * @param {string} hash
 */
async function clicks(hash) {
  const times = await visit(hash, async (page) => {
    const times = [];
    for (let move = 0; move < 20; move++) {
      await page.waitForTimeout(300);
      await page
        .getByText(/Searching for a proof|Reviewing/)
        .first()
        .waitFor();
      times.push(
        await page.evaluate(async (move) => {
          const [start, before] = [performance.now(), location.hash];
          const open = document.querySelectorAll('#board [aria-disabled="false"]');
          /** @type {HTMLElement} */ (open[(move * 3) % open.length]).click();
          while (location.hash === before) await new Promise(requestAnimationFrame);
          await new Promise((painted) => setTimeout(painted));
          return performance.now() - start;
        }, move),
      );
    }
    return times;
  });
  const [median, slowest] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
  console.log(`a click during searches, ${hash}: median ${median} ms, slowest ${slowest} ms`);
}

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  download,
  reviews,
  async speed() {
    await againstNative("connect4", run("workshop", "games connect4-random 13 --count 200").trim().split("\n"));
    await againstNative("boxes", run("workshop", "games boxes 5 --undrawn 38 --count 10").split(/^(?=\d+$)/m));
  },
  async clicks() {
    for (const hash of ["#size=11x10", "#game=boxes&size=6", "#game=boxes&size=14", "#game=boxes&size=32"])
      await clicks(hash);
  },
};
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
await Promise.all([browser.close(), site.stop()]);
