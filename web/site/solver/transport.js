// Carries questions to the library as WebAssembly, in three workers, so that no search holds up a
// click and no review holds up a move.

import { fetchBook } from "./book.js";
import { Thread } from "./thread.js";

/** @import {Kind, Question, Send} from "./schema.js" */

export const TROUBLE = "The solver could not be loaded, or it stopped. Are you online? Trying again…";

const [rules, board, review] = [new Thread(), new Thread(), new Thread()];
const THREADS = { view: rules, open: rules, solve: board, choose: board, puzzle: board, review };

/** How long a search waits for its book. A part that comes later serves the searches after it. */
const BOOK_PATIENCE_MS = 5000;

/** @type {Partial<Record<Kind | "network", Promise<unknown>>>} */
const firstParts = {};

/**
 * Fetches a game's book or the network in the background. Resolves once its first part has come, has failed to, or
 * is overdue.
 * @param {Kind | "network"} kind
 */
function startBook(kind) {
  return (firstParts[kind] ??= new Promise((resolve) => {
    const supply = (/** @type {Uint8Array} */ part) => resolve([board, review].map((thread) => thread.supply(part)));
    setTimeout(resolve, BOOK_PATIENCE_MS);
    fetchBook(kind, supply).catch(() => resolve(delete firstParts[kind]));
  }));
}

/** The sizes that each book has, in cells or in dots. */
const BOOK_SIZES = { connect4: /^7x6$/, boxes: /^[2-5]x[2-5]$/ };

/**
 * Waits for the files that a search at full strength needs.
 * @param {Question} question
 */
async function awaitFiles({ kind, action, request }) {
  if (THREADS[action] === rules || (request.level ?? "full") !== "full") return;
  await Promise.all([BOOK_SIZES[kind].test(request.size) && startBook(kind), kind === "boxes" && startBook("network")]);
}

/** What can wait until there is a board to play on. */
async function settleIn() {
  startBook("connect4");
  startBook("boxes");
  // A browser may refuse, as on plain HTTP. The page then works while it is online.
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** @type {Promise<void> | null} */
let settled = null;

/** @type {Send} */
export async function send(question, receive, signal) {
  await awaitFiles(question);
  await THREADS[question.action].send(question, receive, signal);
  // The network is of no use in Connect Four, so it is fetched only once a Dots and Boxes board is shown.
  if (question.kind === "boxes" && question.action === "view") startBook("network");
  settled ??= new Promise((drawn) => setTimeout(drawn)).then(settleIn);
}
