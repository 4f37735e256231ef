// Ties each control to what it does.

import { CONTROLS, click, select } from "./model/controls.js";
import { resume } from "./model/playing.js";
import { isPractising } from "./model/practice.js";
import { isAtFigure } from "./model/scene.js";
import { enter, placeOf } from "./model/state.js";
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
/** @import {State} from "./model/state.js" */
/** @import {Kind} from "./solver/schema.js" */

const session = new Session((state) => {
  followGame(state);
  window.scrollTo({ top: 0 }); // On a phone, the forms that open a game are far below the board.
});

/** @param {Control} control */
function act(control) {
  dismiss();
  return session.change(control);
}

/** @type {(id: string, type: string, action: () => unknown) => void} */
const on = (id, type, action) =>
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    if (byId(id).getAttribute("aria-disabled") === "true") return;
    dismiss();
    Promise.resolve(action()).catch(complain);
  });

const shownKind = () => session.shown?.state.game.kind ?? "connect4";
const shownPuzzle = () =>
  session.shown && isPractising(session.shown.state) ? session.shown.state.activity.puzzle : null;
/** @param {Kind} kind */
function showPuzzle(kind) {
  const address = session.puzzles.get(kind);
  return address ? session.reopen(address) : openPuzzle(session, kind, Math.floor(Math.random() * 1e6));
}
for (const kind of /** @type {const} */ (["connect4", "boxes"]))
  on(
    `game-${kind}`,
    "click",
    () => kind !== shownKind() && (shownPuzzle() ? showPuzzle(kind) : switchGame(session, kind)),
  );
// Analyse looks into a puzzle. The other tabs go back to the visitor's own game.
for (const mode of /** @type {const} */ (["play", "analyse", "task"]))
  on(`mode-${mode}`, "click", () =>
    shownPuzzle() && mode !== "analyse"
      ? switchGame(session, shownKind(), mode)
      : act(({ state }) => enter(state, mode)),
  );
on("puzzles", "click", () => shownPuzzle() || showPuzzle(shownKind()));
on("next-puzzle", "click", () => openPuzzle(session, shownKind(), (shownPuzzle()?.seed ?? 0) + 1));

const PLAY_THROUGH_STEP_MS = 600;
/**
 * Steps through an illustration until the visitor does something else. It pauses at the position that the reason is about.
 * @param {State | undefined} expected
 */
function playThrough(expected) {
  return session.change((scene) => {
    const [{ game, explained, reason }, next] = [scene, scene.state === expected ? CONTROLS.next(scene) : null];
    if (next && explained !== null && reason && !isAtFigure(game, placeOf(next).at, explained, reason))
      setTimeout(() => playThrough(next), PLAY_THROUGH_STEP_MS);
    return next;
  });
}
on("play-through", "click", () => playThrough(session.shown?.state));

/**
 * On a phone, what these buttons show is on another screen.
 * @type {Record<string, string>}
 */
const REVEALS = { why: "reason", "show-line": "headline", "show-better": "headline" };
for (const [id, control] of Object.entries({ ...CONTROLS, delete: deleteWithOffer }))
  on(id, "click", async () => {
    await act(control);
    if (REVEALS[id]) byId(REVEALS[id]).scrollIntoView({ block: "nearest" });
  });

/** @param {Scene} scene */
function deleteWithOffer(scene) {
  const state = CONTROLS.delete(scene);
  const run = () => session.change((now) => (now.game === state?.game ? scene.state : null));
  if (state) notify("The variation is deleted.", { offer: { label: "Bring it back", run } });
  return state;
}

for (const id of ["again", "play-again"]) on(id, "click", () => playAgain(session));
on("from-here", "click", () => playFromHere(session));
on("values", "change", () => act(({ state }) => ({ ...state, showsValues: field("values").checked })));
listenToSetUp(() =>
  act(({ state, game, mode }) => {
    if (mode !== "play") return null;
    if (game.main === ROOT) return resume(state, { ...game, players: chosenPlayers() });
    notify("This applies to the next game.", { offer: { label: "Start it now", run: () => playAgain(session) } });
    return null;
  }),
);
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
  field("file").value = ""; // So that the same file can be opened again.
});
for (const [id, share] of Object.entries({ "copy-link": copyLink, "copy-record": copyRecord, picture: savePicture }))
  on(id, "click", () => session.shown && share(session.shown));

let movesUnderWay = 0;
listenToBoard(async (word) => {
  // While the solver is out of reach, one click waits for it. More would be the same one, repeated.
  if (isInTrouble() && movesUnderWay > 0) return;
  movesUnderWay += 1;
  await act((scene) => {
    if (scene.isThinking) notify("The computer is thinking, so that click was ignored.");
    if (scene.mode === "task" && scene.game.kind === "connect4")
      notify("In this task only Red drops discs, as the numbers show. To change the board, go to Analyse.");
    return click(scene, word);
  });
  movesUnderWay -= 1;
});
listenToMoves((node) => act((scene) => select(scene, node)));
// On a phone, the story and the graph can be a screen below the board.
for (const listen of [listenToGraph, listenToStory])
  listen((node) => act((scene) => select(scene, node)).then(() => byId("table").scrollIntoView({ block: "nearest" })));
onTrouble(showTrouble);

/** @type {Record<string, Control>} */
const KEYS = { Home: CONTROLS.first, ArrowLeft: CONTROLS.previous, ArrowRight: CONTROLS.next, End: CONTROLS.last };
const isTyping = (/** @type {Event} */ { target }) =>
  target instanceof Element && target.matches('textarea, select, input:not([type="checkbox"])');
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
document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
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

openAddress(session);
