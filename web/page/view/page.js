// Draws a scene: everything around the board, and then the board, the graph and the moves.

import { CONTROLS } from "../model/controls.js";
import { commentary } from "../model/words/commentary.js";
import { headline } from "../model/words/headline.js";
import { TITLES } from "../model/words/phrases.js";
import { drawBoard, focusBoard } from "./board.js";
import { byId, classes, field, html, setAttributes, setText } from "./dom.js";
import { drawEditor } from "./editor.js";
import { drawExercise } from "./exercise.js";
import { drawGraph } from "./graph.js";
import { drawMoves } from "./moves.js";
import { keepClear } from "./notices.js";
import { drawReason } from "./reason.js";
import { drawStory } from "./story.js";

/** @import {Progress} from "../model/exercise/progress.js" */
/** @import {Scene} from "../model/scene.js" */

/** These buttons stay in their places when they have nothing to do. The others are hidden. */
const ALWAYS_SHOWN = ["first", "previous", "next", "last", "undo", "clear"];

/**
 * @param {Scene} scene
 * @param {Progress} progress
 */
export function drawPage(scene, progress) {
  const focused = document.activeElement;
  drawMode(scene);
  drawWords(scene);
  drawStory(scene);
  drawPlayers(scene);
  drawControls(scene);
  drawExercise(scene, progress);
  drawEditor(scene);
  drawReason(scene);
  drawBoard(scene);
  drawGraph(scene);
  drawMoves(scene);
  if (!focused || !hasLostFocus(focused)) return;
  if (screenOf(scene) === "menu") byId("headline").focus();
  else focusBoard();
}

/**
 * Whether the element that had the focus is now hidden, and no other has taken it.
 * @param {Element} focused
 */
function hasLostFocus(focused) {
  if (focused === document.body || focused.getClientRects().length > 0) return false;
  const active = document.activeElement;
  return active === null || active === focused || active === document.body;
}

/** Shows the top of the page, after another game has been opened. A focus that this leaves out of sight comes too. */
export function showTop() {
  window.scrollTo({ top: 0 });
  const { top = 0, bottom = 0 } = document.activeElement?.getBoundingClientRect() ?? {};
  const isOutOfSight = document.activeElement !== document.body && (top < 0 || bottom > innerHeight || bottom === 0);
  if (isOutOfSight) byId("headline").focus({ preventScroll: true });
  keepClear();
}

/**
 * Which parts the page has, and how they are laid out.
 * @param {Scene} scene
 */
function screenOf({ learning, editor }) {
  if (editor) return "editor";
  if (!learning) return "game";
  const { type } = learning.activity;
  return type === "menu" || type === "reading" ? type : "exercise";
}

/** @param {Scene} scene */
function drawMode(scene) {
  const { game, mode, values, review, learning } = scene;
  // The style sheet shows each element only on the screens, and in the games and modes, that it is `for`.
  Object.assign(document.body.dataset, {
    game: game.kind,
    mode,
    screen: screenOf(scene),
    valued: values.areShown,
    reviewed: review.isShown,
    solved: learning?.activity.type === "exercise" && learning.isDone,
  });

  const pressed = [`game-${game.kind}`, `mode-${mode}`];
  for (const button of document.querySelectorAll(".switch button, .tabs button")) {
    setAttributes(button, { "aria-pressed": pressed.includes(button.id) });
  }
}

/** @param {Scene} scene */
function drawWords(scene) {
  const { game, position, values, review } = scene;
  const { title, detail } = headline(scene);
  const { lead, rest, verdict } = commentary(scene);

  document.title = `${TITLES[game.kind]} · fourfold`;
  setText(byId("status"), title);
  setText(byId("detail"), detail);
  setText(byId("verdict-lead"), lead);
  setText(byId("verdict-rest"), rest);
  setAttributes(byId("verdict"), { class: verdict });
  setText(byId("accuracy"), review.final && !review.isOutdated ? review.final.accuracy.join("\n") : "");
  setText(byId("ply"), `Move ${position.view.ply} of ${position.view.moves.length}`);

  // What a search is still changing would be read out again and again.
  const feedback = scene.learning?.words.feedback;
  const steadyLead = verdict === "unproven" ? "" : lead;
  const steadyDetail = values.areShown ? "" : detail;
  const heading = title.endsWith("?") ? title : `${title}.`;
  setText(
    byId("announcer"),
    feedback ? `${feedback.lead} ${feedback.text} ${heading}` : `${steadyLead} ${heading} ${steadyDetail}`,
  );
}

/** @param {Scene} scene */
function drawPlayers({ game, mode, position: { view }, learning }) {
  byId("players").hidden = learning ? !view.score : mode !== "play";
  const computer = learning ? null : game.players.computer;
  const players = view.names.map((name, side) => {
    const role = side === computer ? "Computer" : "You";
    const label = computer === null ? name : `${role} (${name})`;
    const isToMove = view.legal.length > 0 && view.toMove === side;
    const player = html("span", { class: classes(`player-${side}`, isToMove && "to-move") }, label);
    if (view.score) player.append(html("b", {}, String(view.score[side])));
    return player;
  });
  byId("players").replaceChildren(...players);
}

/** @param {Scene} scene */
function drawControls(scene) {
  const { state, game, position } = scene;
  const { activity } = state;

  for (const [id, control] of Object.entries(CONTROLS)) {
    const isIdle = control(scene) === null;
    if (ALWAYS_SHOWN.includes(id)) setAttributes(byId(id), { "aria-disabled": isIdle });
    else byId(id).hidden = isIdle;
  }

  byId("variation-tools").hidden = byId("promote").hidden;
  byId("play-through").hidden = activity.type !== "illustration" || position.at === position.tip;
  setAttributes(byId("again"), { "aria-disabled": game.tree.length === 0 });
  byId("again").classList.toggle("primary", position.view.legal.length === 0);
  field("values").checked = state.showsValues;
}
