// Carries questions to the JavaScript package's solver, in three workers, so that no search holds up a
// click and no review holds up a move.

import { fetchOrRecall, forget } from "./book.js";
import { BROWSER } from "./browser.js";
import { PARTS } from "./files.js";
import { Loader, Unsupported } from "./loader.js";
import { Refusal } from "./refusal.js";
import { Thread } from "./thread.js";

/** @import {Kind, Question, Send} from "./schema.js" */

export const TROUBLE = "The solver could not be loaded, or it stopped. Are you online? Trying again…";

export const HAS_WORKERS = true;

const loader = new Loader(fetchOrRecall);
const rules = new Thread(BROWSER, loader);
const board = new Thread(BROWSER, loader);
const review = new Thread(BROWSER, loader);
const THREADS = {
  view: rules,
  open: rules,
  solve: board,
  explain: review,
  choose: board,
  puzzle: board,
  exercise: board,
  review,
};

/**
 * A review that skips moves is of one move, and runs beside the review of the whole game.
 * @param {Question} question
 */
function threadFor({ action, request }) {
  return action === "review" && request.skip !== undefined ? board : THREADS[action];
}

/** How long a search waits for its book. A part that comes later serves the searches after it. */
const BOOK_PATIENCE_MS = 5000;

/** The sizes that each book has, in cells or in dots. */
const BOOK_SIZES = { connect4: /^7x6$/, boxes: /^[2-5]x[2-5]$/ };

/** @type {Map<Kind | "network", Promise<void>>} */
const firstParts = new Map();
let hasSettledIn = false;

/**
 * @param {Kind | "network"} kind A game, for its book, or the network.
 * @param {(part: Uint8Array) => void} supply Given each file as it comes, the smallest first.
 */
async function fetchBook(kind, supply) {
  for (const name of Object.keys(PARTS).filter((part) => part.startsWith(kind))) {
    try {
      supply(await loader.part(name));
    } catch (error) {
      await forget(name);
      throw error;
    }
  }
}

/**
 * Fetches a game's book or the network in the background, unless that has begun. Resolves once its first part has
 * come, has failed to, or is overdue.
 * @param {Kind | "network"} kind
 */
function startBook(kind) {
  const started = firstParts.get(kind);
  if (started) return started;

  /** @type {Promise<void>} */
  const firstPart = new Promise((resolve) => {
    const supply = (/** @type {Uint8Array} */ part) => {
      board.supply(part);
      review.supply(part);
      resolve();
    };
    setTimeout(resolve, BOOK_PATIENCE_MS);
    fetchBook(kind, supply).catch(() => {
      firstParts.delete(kind); // The next search tries again.
      resolve();
    });
  });
  firstParts.set(kind, firstPart);
  return firstPart;
}

/**
 * Waits for the files that a search at full strength needs.
 * @param {Question} question
 */
async function awaitFiles({ kind, action, request }) {
  if (THREADS[action] === rules || (request.level ?? "full") !== "full") return;

  const files = [];
  if (BOOK_SIZES[kind].test(request.size)) files.push(startBook(kind));
  if (kind === "boxes") files.push(startBook("network"));
  await Promise.all(files);
}

/** Starts what can wait until there is a board to play on. */
function settleIn() {
  startBook("connect4");
  startBook("boxes");
  // A browser may refuse, as on plain HTTP. The page then works while it is online.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** @type {Send} */
export async function send(question, receive, signal) {
  await awaitFiles(question);
  try {
    await threadFor(question).send(question, receive, signal);
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    throw new Refusal({ message: "This browser cannot run the solver, which needs WebAssembly with SIMD." });
  }

  // The network is of no use in Connect Four, so it is fetched only once a Dots and Boxes board is shown.
  if (question.kind === "boxes" && question.action === "view") startBook("network");
  if (!hasSettledIn) {
    hasSettledIn = true;
    setTimeout(settleIn); // The board is drawn first.
  }
}
