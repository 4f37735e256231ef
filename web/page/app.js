// Ties each control to what it does.

import { isMistake } from "./model/findings.js";
import { backToMain, configure, examine, goTo, illustrate, play, ply, undo, visit } from "./model/game.js";
import { attempt, hint, isPosed, pose, poseNext } from "./model/practice.js";
import { sceneOf } from "./model/scene.js";
import { newGame, openAddress, openFile, openText, playAgain, switchGame } from "./opening.js";
import { Session } from "./session.js";
import { copyLink, copyRecord, savePicture } from "./sharing.js";
import { isInTrouble, onTrouble } from "./solver/ask.js";
import { listenToBoard } from "./view/board.js";
import { byId, field } from "./view/dom.js";
import { listenToGraph } from "./view/graph.js";
import { listenToMoves } from "./view/moves.js";
import { complain, dismiss, showTrouble } from "./view/notices.js";
import { reasonIn } from "./view/reason.js";

/** @import {Game, Settings} from "./model/game.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {View} from "./solver/schema.js" */

const session = new Session(({ kind, start }) => {
  // A size that somebody has typed and not yet used stays as it is.
  const size = field(`size-${kind}`);
  if (size.value === size.defaultValue || !size.value.trim()) size.value = start.size;
  size.defaultValue = start.size;
});

/** @param {(game: Game, view: View) => Game} change */
function act(change) {
  dismiss();
  return session.change(change);
}

/** @type {(id: string, type: string, action: () => unknown) => void} */
const on = (id, type, action) =>
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    if (byId(id).getAttribute("aria-disabled") === "true") return;
    dismiss();
    Promise.resolve(action()).catch(complain);
  });
const set = (/** @type {Partial<Settings>} */ settings) => act((game) => configure(game, settings));
const step = (/** @type {number} */ by) => act((game) => goTo(game, ply(game) + by));
/** @param {(scene: Scene) => Game} change */
const inScene = (change) => act((game, view) => change(sceneOf(game, view, session.findings)));
const select = (/** @type {number} */ node) =>
  inScene(({ game, judgementOf }) => {
    if (!game.tree[node]) return game;
    return (isMistake(judgementOf(node)) ? examine : visit)({ ...game, practice: null }, node);
  });

for (const kind of /** @type {const} */ (["connect4", "boxes"]))
  on(`game-${kind}`, "click", () => kind !== session.shown?.game.kind && switchGame(session, kind));
for (const mode of /** @type {const} */ (["play", "analyse", "task"])) on(`mode-${mode}`, "click", () => set({ mode }));

/** @type {Record<string, [string, () => unknown]>} */
const STEPS = {
  first: ["Home", () => step(-Infinity)],
  previous: ["ArrowLeft", () => step(-1)],
  next: ["ArrowRight", () => step(1)],
  last: ["End", () => step(Infinity)],
};
for (const [id, [, action]] of Object.entries(STEPS)) on(id, "click", action);
on("return", "click", () => act(backToMain));
on("undo", "click", () => act(undo));
on("again", "click", () => playAgain(session));

/** On a phone, a reason is beneath the first screen. */
const reveal = (/** @type {string} */ id) => byId(id).scrollIntoView({ block: "nearest" });
for (const which of /** @type {const} */ (["line", "better"])) {
  on(`show-${which}`, "click", () =>
    inScene((scene) => {
      const moves = reasonIn(scene)?.[which];
      return moves && scene.explained !== null ? illustrate(scene.game, scene.explained, moves) : scene.game;
    }).then(() => reveal("headline")),
  );
}
on("why", "click", () => act((game) => examine(game, game.at)).then(() => reveal("reason")));
on("learn", "click", () => inScene(({ game, blunders }) => pose(game, blunders)));
on("hint", "click", () => act(hint).then(() => reveal("reason")));
on("retry", "click", () => act((game) => poseNext(game, 0)));
on("next-mistake", "click", () => act((game) => poseNext(game, 1)));
on("stop", "click", () => act((game) => pose(game, [])));

for (const id of ["opponent", "side"])
  on(id, "change", () =>
    set({ computer: field("opponent").value === "friend" ? null : 1 - Number(field("side").value) }),
  );
on("level", "change", () => set({ level: field("level").value }));
on("values", "change", () => set({ values: field("values").checked }));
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
  await act((game, view) => {
    const move = view.legal.find((legal) => legal.word === word);
    return move ? (isPosed(game) ? attempt : play)(game, { ...move, player: view.toMove }) : game;
  });
  movesUnderWay -= 1;
});
listenToMoves(select);
listenToGraph(select);
onTrouble(showTrouble);

const isTyping = (/** @type {Event} */ { target }) =>
  target instanceof Element && target.matches('textarea, select, input:not([type="checkbox"])');
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") dismiss();
  const [, action] = Object.values(STEPS).find(([key]) => key === event.key) ?? [];
  if (!action || isTyping(event) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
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
