// The page's state, and what each control does to it.

import { USUAL_SIZES, readAddress, writeAddress } from "./address.js";
import { Channel, Refusal } from "./api.js";
import { drawBoard, drawValues, listenToBoard } from "./boards.js";
import { byId, field, html } from "./dom.js";
import { drawReview, revealCurrentMove } from "./review.js";

/** @import {State} from "./address.js" */
/** @import {Choice, Review, Solution, View} from "./api.js" */

/** @type {Record<string, {task: string, size: string, example: string}>} */
const WORDS = {
  connect4: { task: "Show the cheat's drops", size: "Columns x rows", example: "4453, or a grid" },
  boxes: { task: "Show who made each move", size: "Size in dots", example: "3\n1 1 2 1\n2 1 2 2" },
};
/** Long enough to see one's own move before the computer's. */
const COMPUTER_PAUSE_MS = 250;

const [viewing, thinking, reviewing] = [new Channel(), new Channel(), new Channel()];
let state = readAddress();
/** @type {View | null} */
let view = null;
/** @type {Review | null} */
let review = null;
/** The game that `review` is of, or will be. */
let reviewed = "";
let reviewWanted = false;
/** What to add about the computer's last move. */
let caveat = "";
/** Changes run one after another, so that quick clicks each see the last one's result. */
let changes = Promise.resolve();

/** @param {unknown} error */
function complain(error) {
  const message =
    error instanceof Refusal ? error.message : "The server did not answer. Is `fourfold serve` still running?";
  const [before, fault, after] = (error instanceof Refusal && error.excerpt) || [];
  byId("error").replaceChildren(message, ...(fault ? [html("pre", {}, before, html("mark", {}, fault), after)] : []));
}

/** @param {State} state */
function request({ game, size, text, turn, ply }) {
  // A Dots and Boxes record has a size of its own.
  return { text, size: game === "boxes" && text ? "" : size, turn, ply };
}

/**
 * Asks the server for a changed state, and takes it only if the server does.
 * @param {() => Partial<State> & {play?: string} | null} change
 * @param {boolean} newEntry Whether the Back button should undo it.
 */
function update(change, newEntry = false) {
  changes = changes.then(async () => {
    const changed = change();
    if (!changed) return;
    const { play, ...next } = { ...state, ...changed };
    const adopt = (/** @type {View} */ answer) => {
      const leavesGame = play && view && view.ply < view.moves.length && answer.text !== view.text;
      if (leavesGame && !next.main && next.computer === null)
        Object.assign(next, { main: state.text, branch: view?.ply });
      view = answer;
      state = { ...next, text: view.text, turn: view.turn, ply: view.ply, size: view.board.size.join("x") };
      writeAddress(state, newEntry);
      draw(view);
      think(view);
      refreshReview(view);
    };
    await viewing.ask(`${next.game}/view`, { ...request(next), play }, adopt).catch(complain);
  });
  return changes;
}

/** @param {View} view */
function draw(view) {
  const words = WORDS[state.game];
  for (const game of Object.keys(WORDS)) byId(`game-${game}`).ariaPressed = String(game === state.game);
  byId("status").textContent = view.status;
  byId("ply").textContent = `Move ${view.ply} of ${view.moves.length}`;
  for (const id of ["first", "previous"]) byId(id).ariaDisabled = String(view.ply === 0);
  for (const id of ["next", "last"]) byId(id).ariaDisabled = String(view.ply === view.moves.length);
  byId("variation").hidden = !state.main;
  byId("task-panel").hidden = !state.task;
  byId("task-name").textContent = words.task;
  byId("task-answer").textContent = view.board.task.answer;
  byId("task-reason").textContent = view.board.task.reason;
  byId("size-name").textContent = words.size;
  byId("error").replaceChildren();
  byId("notes").textContent = view.notes.map((note) => `Note: ${note}.`).join(" ");
  byId("computer").replaceChildren(
    new Option("Nobody", ""),
    ...view.names.map((name, side) => new Option(name, String(side))),
  );
  field("computer").value = String(state.computer ?? "");
  field("level").value = state.level;
  field("size").value = state.size;
  field("values").checked = state.values;
  field("task").checked = state.task;
  field("text").placeholder = words.example;
  const last = view.moves[view.ply - 1];
  byId("announcer").textContent = `${last ? `${view.names[last.player]} played ${last.phrase}. ` : ""}${view.status}.`;
  drawBoard(state.game, view, state.task);
}

/** @param {View} view */
function isComputersTurn(view) {
  return view.toMove === state.computer && view.ply === view.moves.length && view.legal.length > 0;
}

/**
 * Starts the computer's move, or else the search for the board's values.
 * @param {View} shown
 */
function think(shown) {
  const summary = byId("summary");
  const fail = (/** @type {unknown} */ error) =>
    (summary.textContent = error instanceof Refusal ? error.message : "No answer from the server.");
  thinking.cancel();
  summary.textContent = caveat;
  caveat = "";
  if (isComputersTurn(shown)) {
    summary.textContent = "The computer is thinking…";
    const pause = new Promise((resolve) => setTimeout(resolve, COMPUTER_PAUSE_MS));
    const makeMove = async (/** @type {Choice} */ { move, proven }) => {
      await pause;
      update(() => {
        if (view !== shown) return null;
        if (state.level === "full" && !proven) caveat = "The computer's move was an estimate, not proven.";
        return { play: move.word };
      });
    };
    const seed = Math.floor(Math.random() * 2 ** 32);
    thinking.ask(`${state.game}/choose`, { ...request(state), level: state.level, seed }, makeMove).catch(fail);
  } else if (state.values && shown.legal.length > 0) {
    const show = (/** @type {Solution} */ solution) => {
      const estimate = solution.estimate ? ` Estimated best: ${solution.estimate.phrase}.` : "";
      const found = `${solution.summary}${solution.settled ? " with best play" : ""}.${estimate}`;
      summary.textContent = solution.settled || solution.done ? found : "Searching for a proof…";
      drawValues(solution);
    };
    thinking.ask(`${state.game}/solve`, request(state), show).catch(fail);
  }
}

/**
 * Reviews the game when it changes. A game against the computer waits for its end, or to be asked.
 * @param {View} shown
 */
function refreshReview(shown) {
  const subject = `${state.game} ${state.size} ${state.turn} ${state.text}`;
  if (subject !== reviewed) {
    reviewing.cancel();
    [review, reviewed] = [null, ""];
  }
  const over = shown.ply === shown.moves.length && shown.legal.length === 0;
  const redraw = (otherwise = "Reviewing…") => view && drawReview(view, review, otherwise, goTo);
  if (!reviewed && shown.moves.length > 0 && (state.computer === null || over || reviewWanted)) {
    reviewed = subject;
    const show = (/** @type {Review} */ update) => {
      review = update;
      redraw();
    };
    reviewing.ask(`${state.game}/review`, request(state), show).catch((error) => redraw(error.message));
  }
  reviewWanted = false;
  byId("review").hidden = Boolean(reviewed) || shown.moves.length === 0;
  const waiting = shown.moves.length
    ? "The review comes when the game ends."
    : "Make a move or paste a game, and every move gets a proven verdict.";
  redraw(reviewed ? undefined : waiting);
  revealCurrentMove();
}

/** @param {number} ply */
function goTo(ply) {
  update(() => ({ ply }));
}

/** @param {number} by */
function step(by) {
  update(() => (view && view.moves[view.ply + Math.min(by, 0)] ? { ply: view.ply + by } : null));
}

/** @param {Partial<State>} change */
function begin(change) {
  update(() => ({ text: "", turn: null, ply: null, main: "", branch: 0, ...change }), true);
}

/** @type {(id: string, type: string, action: () => void) => void} */
const on = (id, type, action) =>
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    action();
  });

for (const game of Object.keys(WORDS))
  on(`game-${game}`, "click", () => game !== state.game && begin({ game, size: USUAL_SIZES[game] }));
on("first", "click", () => goTo(0));
on("previous", "click", () => step(-1));
on("next", "click", () => step(1));
on("last", "click", () => update(() => ({ ply: null })));
on("return", "click", () => update(() => ({ text: state.main, ply: state.branch, main: "", branch: 0 })));
for (const id of ["values", "task"]) {
  on(id, "change", () => {
    const { checked } = field(id);
    update(() => ({ [id]: checked }));
  });
}
for (const id of ["level", "computer"]) {
  on(id, "change", () => {
    const [level, computer] = [field("level").value, field("computer").value ? Number(field("computer").value) : null];
    // The values would give the game away.
    update(() => ({ level, computer, values: id === "computer" ? computer === null : state.values }));
  });
}
on("setup", "submit", () => begin({ size: field("size").value }));
on("paste", "submit", () => begin({ text: field("text").value || " ", size: field("size").value, computer: null }));
on("review", "click", () => {
  reviewWanted = true;
  if (view) refreshReview(view);
});
listenToBoard((play) => update(() => (view && !isComputersTurn(view) ? { play } : null)));
document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("textarea, select, #size");
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !typing && !event.defaultPrevented && !event.altKey && !event.ctrlKey && !event.metaKey) step(by);
});
window.addEventListener("popstate", () => update(readAddress));

await update(() => ({}));
if (!view) {
  // The address held a game that does not read. Show an empty board beneath the complaint.
  const complaint = [...byId("error").childNodes];
  field("text").value = state.text;
  await update(() => ({ text: "", size: USUAL_SIZES[state.game], ply: null }), true);
  byId("error").replaceChildren(...complaint);
}
