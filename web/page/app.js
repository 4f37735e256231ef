// Ties each control to what it does.

import { CONTROLS, click, select } from "./model/controls.js";
import { resume } from "./model/playing.js";
import { puzzleOf } from "./model/practice.js";
import { isAtFigure } from "./model/scene/mistake.js";
import { enter, isCheatTask, placeOf } from "./model/state.js";
import { ROOT } from "./model/tree.js";
import {
  newGame,
  openAddress,
  openFile,
  openPuzzle,
  openText,
  playAgain,
  playFromHere,
  switchGame,
} from "./opening.js";
import { Session } from "./session.js";
import { copyLink, copyRecord, savePicture } from "./sharing.js";
import { isInTrouble, onTrouble } from "./solver/ask.js";
import { listenToBoard } from "./view/board.js";
import { byId, field } from "./view/dom.js";
import { listenToGraph } from "./view/graph.js";
import { listenToMoves } from "./view/moves.js";
import { complain, dismiss, notify, showTrouble } from "./view/notices.js";
import { chosenPlayers, followGame, listenToSetUp } from "./view/setup.js";
import { listenToStory } from "./view/story.js";

/** @import {Control} from "./model/controls.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {Mode, State} from "./model/state.js" */
/** @import {Kind} from "./solver/schema.js" */

/** A visitor's first puzzle has a random seed below this. */
const PUZZLE_SEEDS = 1e6;
const PLAY_THROUGH_STEP_MS = 600;

/**
 * What to scroll to after each of these buttons. On a phone, it is on another screen.
 * @type {Record<string, string>}
 */
const REVEALS = { why: "reason", "show-line": "headline", "show-better": "headline" };

/** @type {Record<string, Control>} */
const KEYS = { Home: CONTROLS.first, ArrowLeft: CONTROLS.previous, ArrowRight: CONTROLS.next, End: CONTROLS.last };

const session = new Session((state) => {
  followGame(state);
  window.scrollTo({ top: 0 }); // On a phone, the forms that open a game are far below the board.
});

let movesUnderWay = 0;

listenToHeader();
listenToButtons();
listenToForms();
listenToBoard(makeMove);
listenToMoves(selectMove);
listenToGraph(selectMoveAndShowBoard);
listenToStory(selectMoveAndShowBoard);
listenToWindow();
onTrouble(showTrouble);
openAddress(session);

function listenToHeader() {
  on("game-connect4", "click", () => chooseGame("connect4"));
  on("game-boxes", "click", () => chooseGame("boxes"));
  on("mode-play", "click", () => chooseMode("play"));
  on("mode-analyse", "click", () => chooseMode("analyse"));
  on("mode-task", "click", () => chooseMode("task"));
  on("puzzles", "click", async () => {
    if (!shownPuzzle()) await showPuzzle(shownKind());
  });
}

function listenToButtons() {
  for (const [id, control] of Object.entries({ ...CONTROLS, delete: deleteWithOffer })) {
    on(id, "click", async () => {
      await act(control);
      if (REVEALS[id]) byId(REVEALS[id]).scrollIntoView({ block: "nearest" });
    });
  }
  on("next-puzzle", "click", () => openPuzzle(session, shownKind(), (shownPuzzle()?.seed ?? 0) + 1));
  on("play-through", "click", () => playThrough(session.shown?.state));
  on("again", "click", () => playAgain(session));
  on("play-again", "click", () => playAgain(session));
  on("from-here", "click", () => playFromHere(session));
  on("values", "change", () => act(({ state }) => ({ ...state, showsValues: field("values").checked })));

  const shares = { "copy-link": copyLink, "copy-record": copyRecord, picture: savePicture };
  for (const [id, share] of Object.entries(shares)) {
    on(id, "click", async () => {
      if (session.shown) await share(session.shown);
    });
  }
}

function listenToForms() {
  listenToSetUp(() => act(applyChosenPlayers));
  on("setup", "submit", () => {
    const size = field(`size-${document.body.dataset.game}`);
    size.defaultValue = size.value;
    return newGame(session, size.value);
  });

  on("paste", "submit", () => openText(session, field("text").value));
  on("choose-file", "click", () => byId("file").click());
  on("file", "change", () => {
    const [file] = field("file").files ?? [];
    if (file) openFile(session, file);
    field("file").value = ""; // This lets the same file be opened again.
  });
}

function listenToWindow() {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") dismiss();
    const control = KEYS[event.key];
    if (!control || isTyping(event) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act(control);
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isTyping(event)) return;
    dismiss();
    openText(session, text);
  });

  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    dismiss();
    openFile(session, file);
  });

  document.addEventListener("visibilitychange", () => session.redraw());
  window.addEventListener("popstate", () => {
    dismiss();
    openAddress(session);
  });
}

/**
 * @param {string} id
 * @param {string} type
 * @param {() => unknown} action If it returns a promise, its failure is shown.
 */
function on(id, type, action) {
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    if (byId(id).getAttribute("aria-disabled") === "true") return;
    dismiss();
    Promise.resolve(action()).catch(complain);
  });
}

/** @param {Control} control */
function act(control) {
  dismiss();
  return session.change(control);
}

/** @param {Event} event */
function isTyping({ target }) {
  return target instanceof Element && target.matches('textarea, select, input:not([type="checkbox"])');
}

function shownKind() {
  return session.shown?.state.game.kind ?? "connect4";
}

function shownPuzzle() {
  return session.shown ? puzzleOf(session.shown.state) : null;
}

/** @param {Kind} kind */
async function chooseGame(kind) {
  if (kind === shownKind()) return;
  if (shownPuzzle()) await showPuzzle(kind);
  else await switchGame(session, kind);
}

/**
 * Analyse looks into a puzzle. The other tabs go back to the visitor's own game.
 * @param {Mode} mode
 */
function chooseMode(mode) {
  if (shownPuzzle() && mode !== "analyse") return switchGame(session, shownKind(), mode);
  return act(({ state }) => enter(state, mode));
}

/** @param {Kind} kind */
function showPuzzle(kind) {
  const address = session.puzzles.get(kind);
  if (address) return session.reopen(address);
  return openPuzzle(session, kind, Math.floor(Math.random() * PUZZLE_SEEDS));
}

/**
 * Steps through an illustration until the visitor does something else. It pauses where the reason's figure is.
 * @param {State | undefined} expected
 */
function playThrough(expected) {
  return session.change((scene) => {
    if (scene.state !== expected) return null;
    const next = CONTROLS.next(scene);
    if (!next) return null;

    const goesOn = scene.mistake.reason !== null && !isAtFigure(scene.game, placeOf(next).at, scene.mistake);
    if (goesOn) setTimeout(() => playThrough(next), PLAY_THROUGH_STEP_MS);
    return next;
  });
}

/** @param {Scene} scene */
function deleteWithOffer(scene) {
  const deleted = CONTROLS.delete(scene);
  if (!deleted) return null;

  const bringBack = () => session.change((now) => (now.game === deleted.game ? scene.state : null));
  notify("The variation is deleted.", { offer: { label: "Bring it back", run: bringBack } });
  return deleted;
}

/**
 * Only a game that has no moves yet takes the players of the set-up form.
 * @param {Scene} scene
 */
function applyChosenPlayers({ state, game, mode }) {
  if (mode !== "play") return null;
  if (game.main === ROOT) return resume(state, { ...game, players: chosenPlayers() });
  notify("This applies to the next game.", { offer: { label: "Start it now", run: () => playAgain(session) } });
  return null;
}

/** @param {string} word */
async function makeMove(word) {
  // While the solver is out of reach, one click waits for it. More would be the same one, repeated.
  if (isInTrouble() && movesUnderWay > 0) return;

  movesUnderWay += 1;
  await act((scene) => {
    if (scene.position.isThinking) notify("The computer is thinking, so that click was ignored.");
    if (isCheatTask(scene.state)) {
      notify("In this task only Red drops discs, as the numbers show. To change the board, go to Analyse.");
    }
    return click(scene, word);
  });
  movesUnderWay -= 1;
}

/** @param {number} node */
function selectMove(node) {
  return act((scene) => select(scene, node));
}

/**
 * On a phone, the story and the graph can be a screen below the board.
 * @param {number} node
 */
async function selectMoveAndShowBoard(node) {
  await selectMove(node);
  byId("table").scrollIntoView({ block: "nearest" });
}
