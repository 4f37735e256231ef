// Carries questions to the library as WebAssembly, in three workers, so that no search holds up a
// click and no review holds up a move.

import { fetchBook } from "./book.js";
import { Thread } from "./thread.js";

/** @import {Kind, Question, Send} from "./schema.js" */

export const TROUBLE = "The solver could not be loaded, or it stopped. Are you online? Trying again…";

const rules = new Thread();
const board = new Thread();
const review = new Thread();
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

/** How long a search waits for its book. A part that comes later serves the searches after it. */
const BOOK_PATIENCE_MS = 5000;

/** The sizes that each book has, in cells or in dots. */
const BOOK_SIZES = { connect4: /^7x6$/, boxes: /^[2-5]x[2-5]$/ };

/** @type {Map<Kind | "network", Promise<void>>} */
const firstParts = new Map();
let hasSettledIn = false;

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
  await THREADS[question.action].send(question, receive, signal);

  // The network is of no use in Connect Four, so it is fetched only once a Dots and Boxes board is shown.
  if (question.kind === "boxes" && question.action === "view") startBook("network");
  if (!hasSettledIn) {
    hasSettledIn = true;
    setTimeout(settleIn); // The board is drawn first.
  }
}
