// What the static site costs its visitor, in Chromium. Run `npm run build` first.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { bookFiles, startChromium, startSite } from "../web/tests/hosts.js";

/** @import {Page} from "playwright-core" */

const ROUNDS = 5;
const CLICKS = 20;
/** This gives the searches time to start before the next click. */
const CLICK_PAUSE_MS = 300;
/** A worker has this much, as set in `bindings/wasm`. */
const MEMORY_MIB = "96";

/**
 * @param {string} program
 * @param {string} words
 * @param {string} [input]
 */
function run(program, words, input) {
  return execFileSync(`target/release/${program}`, words.split(" "), { input, encoding: "utf8" });
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];
}

/** @param {number[]} times */
function describeTimes(times) {
  return `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;
}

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
  return page.evaluate(async (names) => {
    for (const name of names) {
      if (name.startsWith("network") && document.body.dataset.game !== "boxes") continue;
      while (!(await caches.match(`book/${name}`))) await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }, bookFiles());
}

/** The size of the files that the host has sent, with each counted once. */
function kilobytesSent() {
  const sizes = new Map(site.sent.map(({ name, bytes }) => [name, bytes]));
  const total = [...sizes.values()].reduce((a, b) => a + b);
  return (total / 1e3).toFixed(0);
}

async function download() {
  for (const name of bookFiles()) site.overrides.set(`book/${name}`, null);
  await visit("", async (page) => {
    await page.locator('[data-move="4"]').click();
    await page.getByText("Move 2 of 2").waitFor();
  });
  console.log(`a move and its answer, with the book withheld: ${kilobytesSent()} kB`);

  site.overrides.clear();
  await visit("#game=boxes", wholeBook);
  console.log(`the whole site: ${kilobytesSent()} kB`);
}

/**
 * Milliseconds from a paste to the story.
 * @param {Page} page
 * @param {string} game
 */
function review(page, game) {
  return page.evaluate(async (text) => {
    const start = performance.now();
    const story = document.getElementById("story");
    const before = story?.textContent;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    while (story?.textContent === before || story?.textContent?.startsWith("Reviewing")) {
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  }, game);
}

async function reviews() {
  const games = run("workshop", "games connect4 --count 20").trim().split("\n");
  const secondPart = bookFiles().find((name) => name.startsWith("connect4-twelve"));

  site.overrides.set(`book/${secondPart}`, null);
  const withFirstPart = [];
  for (const game of games) withFirstPart.push(await visit("", (page) => review(page, game)));
  console.log(`connect4 review on a first visit, with its first part: ${describeTimes(withFirstPart)}`);

  site.overrides.clear();
  const withWholeBook = [];
  for (const game of games) {
    const time = await visit("", async (page) => {
      await wholeBook(page);
      return review(page, game);
    });
    withWholeBook.push(time);
  }
  console.log(`connect4 review on a first visit, with the whole book: ${describeTimes(withWholeBook)}`);

  const ofBoxes = [];
  for (const game of run("workshop", "games boxes 4 --count 10").split(/^(?=\d+$)/m)) {
    const time = await visit("#game=boxes&mode=play", async (page) => {
      await wholeBook(page);
      return review(page, game);
    });
    ofBoxes.push(time);
  }
  console.log(`boxes review on a first visit, on 4x4 boxes: ${describeTimes(ofBoxes)}`);
}

/** @typedef {{time: number, scores: number[][]}} Solved The score of every move of each position. */

/**
 * @param {string} kind
 * @param {string[]} texts
 * @returns {Solved}
 */
function solveNatively(kind, texts) {
  const words = `${kind} solve --batch --all --json --threads 1 --memory ${MEMORY_MIB}`;
  const start = performance.now();
  const output = run("fourfold", words, texts.join("\n"));
  const time = performance.now() - start;

  /** @type {{moves: {score: number}[]}[]} */
  const solutions = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { time, scores: solutions.map(({ moves }) => moves.map(({ score }) => score)) };
}

/**
 * This runs in the page.
 * @param {{module: string, kind: string, texts: string[]}} work
 * @returns {Promise<Solved>}
 */
async function solveInWorker({ module, kind, texts }) {
  const { follow } = await import(module);
  const start = performance.now();
  const scores = [];
  for (const text of texts) {
    const { values } = await follow(kind, "solve", { text, size: "" }, () => {}, new AbortController().signal);
    scores.push(Object.values(values).map((value) => Number(value.text)));
  }
  return { time: performance.now() - start, scores };
}

/**
 * The two hosts list a position's moves in different orders.
 * @param {Solved} solved
 */
function sortedScores({ scores }) {
  return JSON.stringify(scores.map((ofMoves) => ofMoves.toSorted()));
}

/**
 * Solves each of `texts` in a worker and on one native thread.
 * @param {string} kind
 * @param {string[]} texts
 */
async function againstNative(kind, texts) {
  const nativeTimes = [];
  const workerTimes = [];
  for (let round = 0; round < ROUNDS; round++) {
    const native = solveNatively(kind, texts);
    const worker = await visit("", async (page) => {
      await wholeBook(page);
      return page.evaluate(solveInWorker, { module: "./solver/ask.js", kind, texts });
    });
    if (sortedScores(worker) !== sortedScores(native)) throw new Error("the scores differ");
    nativeTimes.push(native.time);
    workerTimes.push(worker.time);
  }

  const worker = median(workerTimes);
  const native = median(nativeTimes);
  const ratio = (worker / native).toFixed(2);
  console.log(`${kind}: WebAssembly ${worker.toFixed(0)} ms, native ${native.toFixed(0)} ms, ratio ${ratio}`);
}

async function speed() {
  await againstNative("connect4", run("workshop", "games connect4-random 13 --count 400").trim().split("\n"));
  // Each record begins with its size, on a line of its own.
  await againstNative("boxes", run("workshop", "games boxes 5 --undrawn 38 --count 30").split(/^(?=\d+$)/m));
}

/**
 * Milliseconds from a click to the frame that shows it. This runs in the page.
 * @param {number} move
 */
async function timeClick(move) {
  const start = performance.now();
  const before = location.hash;
  const open = document.querySelectorAll('#board [aria-disabled="false"]');
  // Taking every third move spreads the clicks over the board.
  const button = /** @type {HTMLElement} */ (open[(move * 3) % open.length]);
  button.click();

  while (location.hash === before) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** @param {Page} page */
async function timeClicksDuringSearches(page) {
  const searching = page.getByText(/Searching for a proof|Reviewing/).first();
  const times = [];
  for (let move = 0; move < CLICKS; move++) {
    await page.waitForTimeout(CLICK_PAUSE_MS);
    await searching.waitFor();
    times.push(await page.evaluate(timeClick, move));
  }
  return times;
}

async function clicks() {
  for (const hash of ["#size=11x10", "#game=boxes&size=6", "#game=boxes&size=14", "#game=boxes&size=32"]) {
    const times = await visit(hash, timeClicksDuringSearches);
    console.log(`a click during searches, ${hash}: ${describeTimes(times)}`);
  }
}

/** @type {Record<string, () => Promise<void>>} */
const PARTS = { download, reviews, speed, clicks };

const named = process.argv.slice(2);
const parts = named.length > 0 ? named : Object.keys(PARTS);
for (const part of parts) await PARTS[part]();
await Promise.all([browser.close(), site.stop()]);
