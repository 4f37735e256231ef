// Ties each control to what it does.

import { CONTROLS, click, select } from "./model/controls.js";
import { inEditor } from "./model/editor/controls.js";
import { menuAddress } from "./model/exercise/lessons.js";
import { puzzleAddress } from "./model/exercise/puzzles.js";
import { isUnplayed } from "./model/game.js";
import { isAtFigure } from "./model/scene/mistake.js";
import { identityOf } from "./model/shelf.js";
import { enter, hasOwnGame, modeOf, placeOf } from "./model/state.js";
import { ignoredClick } from "./model/words/clicks.js";
import {
  newGame,
  openAddress,
  openDraft,
  openEditor,
  openFile,
  openText,
  playAgain,
  playFromHere,
  switchGame,
} from "./opening.js";
import { Session } from "./session.js";
import { copyLink, copyRecord, savePicture } from "./sharing.js";
import { isInTrouble, onTrouble } from "./solver/ask.js";
import { listenToBoard } from "./view/board.js";
import { closeDialogs, isDialogOpen, showDialog } from "./view/dialogs.js";
import { byId, field } from "./view/dom.js";
import { listenToEditor } from "./view/editor.js";
import { listenToGraph } from "./view/graph.js";
import { listenToMoves } from "./view/moves.js";
import { complain, dismiss, notify, showTrouble } from "./view/notices.js";
import { showTop } from "./view/page.js";
import { chosenPuzzles } from "./view/puzzles.js";
import { chosenPlayers, fillSetUp } from "./view/setup.js";
import { drawShelf } from "./view/shelf.js";
import { listenToStory } from "./view/story.js";

/** @import {Control} from "./model/controls.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {Mode, State} from "./model/state.js" */
/** @import {Kind} from "./solver/schema.js" */

/** The first puzzle of a series has a random seed below this. */
const PUZZLE_SEEDS = 1e6;
const PLAY_THROUGH_STEP_MS = 600;

/**
 * What to scroll to after each of these buttons. On a phone, it is on another screen.
 * @type {Record<string, string>}
 */
const REVEALS = {
  why: "reason",
  "show-line": "headline",
  "show-better": "headline",
  "show-plan": "reason",
  practise: "headline",
};

/** @type {Record<string, Control>} */
const KEYS = { Home: CONTROLS.first, ArrowLeft: CONTROLS.previous, ArrowRight: CONTROLS.next, End: CONTROLS.last };

const session = new Session(() => {
  closeDialogs();
  showTop();
});

let movesUnderWay = 0;

listenToHeader();
listenToButtons();
listenToDialogs();
listenToEditing();
listenToBoard(makeMove);
listenToMoves(selectMove);
listenToGraph(selectMove);
listenToStory(selectMove);
listenToWindow();
onTrouble(showTrouble);
openAddress(session);

function listenToHeader() {
  on("game-connect4", "click", () => chooseGame("connect4"));
  on("game-boxes", "click", () => chooseGame("boxes"));
  on("mode-play", "click", () => chooseMode("play"));
  on("mode-analyse", "click", () => chooseMode("analyse"));
  on("mode-learn", "click", () =>
    shownMode() === "learn" ? session.reopen(menuAddress(shownKind())) : learn(shownKind()),
  );
  on("mode-task", "click", () => chooseMode("task"));
}

function listenToButtons() {
  for (const [id, control] of Object.entries({ ...CONTROLS, delete: deleteWithOffer })) {
    on(id, "click", async () => {
      await act(control);
      if (REVEALS[id]) byId(REVEALS[id]).scrollIntoView({ block: "nearest" });
    });
  }
  on("onward", "click", () => session.reopen(byId("onward").dataset.address ?? ""));
  on("puzzle-choice", "submit", () => {
    const seed = Math.floor(Math.random() * PUZZLE_SEEDS);
    return session.reopen(puzzleAddress(shownKind(), { seed, ...chosenPuzzles() }));
  });
  on("play-through", "click", () => playThrough(session.shown?.state));
  on("again", "click", () => playAgain(session));
  on("values", "change", () => act(({ state }) => ({ ...state, showsValues: field("values").checked })));
}

function listenToDialogs() {
  on("show-new-game", "click", () => showSetUp({ isFromHere: false }));
  on("setup", "submit", () => {
    if (field("from-here").checked) return playFromHere(session, chosenPlayers());
    return newGame(session, chosenPlayers(), field("size").value);
  });

  on("show-opening", "click", () => {
    showShelf();
    showDialog("opening");
  });
  window.addEventListener("storage", showShelf);
  on("paste", "submit", () => openText(session, field("text").value));
  on("choose-file", "click", () => byId("file").click());
  on("file", "change", () => {
    const [file] = field("file").files ?? [];
    if (file) openFile(session, file);
    field("file").value = ""; // This lets the same file be opened again.
  });

  on("show-sharing", "click", () => showDialog("sharing"));
  const shares = { "copy-link": copyLink, "copy-record": copyRecord, picture: savePicture };
  for (const [id, share] of Object.entries(shares)) on(id, "click", () => session.shown && share(session.shown));
}

function listenToEditing() {
  listenToEditor((change) => act(inEditor(change)));
  for (const id of ["edit", "edit-task"]) on(id, "click", () => openEditor(session));
  on("resize", "submit", () => openEditor(session, field("draft-size").value));
  on("analyse-draft", "click", () => openDraft(session, shownMode()));
  on("play-draft", "click", () => showSetUp({ isFromHere: true }));
  on("leave-editor", "click", () => {
    session.drafts.delete(shownKind());
    return switchGame(session, shownKind());
  });
}

function listenToWindow() {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") dismiss();
    const control = KEYS[event.key];
    const isForBrowser = event.altKey || event.ctrlKey || event.metaKey;
    if (!control || isTyping(event) || isDialogOpen() || event.defaultPrevented || isForBrowser) return;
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
 * @param {() => unknown} action Its failure is shown.
 */
function on(id, type, action) {
  byId(id).addEventListener(type, async (event) => {
    if (type === "submit") event.preventDefault();
    if (byId(id).getAttribute("aria-disabled") === "true") return;
    dismiss();
    try {
      await action();
    } catch (error) {
      complain(error);
    }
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

function shownMode() {
  return session.shown ? modeOf(session.shown.state) : "play";
}

/** @param {Kind} kind */
async function chooseGame(kind) {
  if (kind === shownKind()) return;
  const draft = session.drafts.get(kind);
  if (shownMode() === "learn") await learn(kind);
  else await (draft ? session.reopen(draft) : switchGame(session, kind, shownMode()));
}

/**
 * From the editor, a tab takes the board that has been set up. From Learn, it goes back to the visitor's own game.
 * @param {Mode} mode
 */
function chooseMode(mode) {
  const state = session.shown?.state;
  const lacksPlayers = state && hasOwnGame(state) && session.shown && isUnplayed(state.game, session.shown.final);
  if (mode === "play" && shownMode() !== "play" && lacksPlayers) return showSetUp({ isFromHere: true });
  if (!state || hasOwnGame(state)) return act((scene) => enter(scene.state, mode));
  if (state.activity.type !== "editing") return switchGame(session, shownKind(), mode);
  return mode === "play" ? showSetUp({ isFromHere: true }) : openDraft(session, mode);
}

/** @param {Kind} kind */
function learn(kind) {
  return session.reopen(session.learning.get(kind) ?? menuAddress(kind));
}

/** @param {{isFromHere: boolean}} options */
function showSetUp({ isFromHere }) {
  if (!session.shown) return;
  fillSetUp(session.shown, { isFromHere });
  showDialog("new-game");
}

function showShelf() {
  const state = session.shown?.state;
  const shown = state && hasOwnGame(state) ? identityOf(state.game) : "";
  drawShelf(session.shelf.others(shown), (address) => session.reopen(address));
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

/** @param {string} word */
async function makeMove(word) {
  // While the solver is out of reach, one click waits for it. More would be the same one, repeated.
  if (isInTrouble() && movesUnderWay > 0) return;

  movesUnderWay += 1;
  await act((scene) => {
    const state = click(scene, word);
    const excuse = state ? "" : ignoredClick(scene, word);
    if (excuse) notify(excuse);
    return state;
  });
  movesUnderWay -= 1;
}

/**
 * On a phone, the moves, the story and the graph can be a screen below the board.
 * @param {number} node
 */
async function selectMove(node) {
  await act((scene) => select(scene, node));
  const isByKeyboard = document.activeElement?.matches(":focus-visible");
  if (!isByKeyboard) byId("table").scrollIntoView({ block: "nearest" });
}
