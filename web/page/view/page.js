// Draws a scene: everything around the board, and then the board, the graph and the moves.

import { CONTROLS } from "../model/controls.js";
import { isInPractice } from "../model/state.js";
import { commentary } from "../model/words/commentary.js";
import { headline } from "../model/words/headline.js";
import { TITLES } from "../model/words/phrases.js";
import { drawBoard, focusBoard } from "./board.js";
import { byId, classes, field, html, setAttributes, setText } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawMoves } from "./moves.js";
import { drawReason } from "./reason.js";
import { nameSides } from "./setup.js";
import { drawStory } from "./story.js";

/** @import {Scene} from "../model/scene.js" */

/** These buttons stay in their places when they have nothing to do. The others are hidden. */
const ALWAYS_SHOWN = ["first", "previous", "next", "last", "undo"];

/** @param {Scene} scene */
export function drawPage(scene) {
  const focused = document.activeElement;
  drawMode(scene);
  drawWords(scene);
  drawStory(scene);
  drawPlayers(scene);
  drawControls(scene);
  drawReason(scene);
  drawBoard(scene);
  drawGraph(scene);
  drawMoves(scene);
  if (focused && hasLostFocus(focused)) focusBoard();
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

/** @param {Scene} scene */
function drawMode({ state, game, mode, values, review, practice }) {
  // The style sheet shows each element only in the games and modes that it is `for`.
  Object.assign(document.body.dataset, {
    game: game.kind,
    mode,
    valued: values.areShown,
    reviewed: review.isShown,
    practising: isInPractice(state),
  });

  const pressed = [`game-${game.kind}`, practice?.puzzle ? "puzzles" : `mode-${mode}`];
  for (const button of document.querySelectorAll("header button")) {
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
  const steadyLead = verdict === "unproven" ? "" : lead;
  const steadyDetail = values.areShown ? "" : detail;
  setText(byId("announcer"), `${steadyLead} ${title}. ${steadyDetail}`);
}

/** @param {Scene} scene */
function drawPlayers({ game, position: { view } }) {
  const { computer } = game.players;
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
  const { state, game, position, practice } = scene;
  const { activity } = state;

  for (const [id, control] of Object.entries(CONTROLS)) {
    const isIdle = control(scene) === null;
    if (ALWAYS_SHOWN.includes(id)) setAttributes(byId(id), { "aria-disabled": isIdle });
    else byId(id).hidden = isIdle;
  }

  const isPuzzle = Boolean(practice?.puzzle);
  byId("variation-tools").hidden = byId("promote").hidden;
  byId("next-puzzle").hidden = !isPuzzle;
  byId("moves").hidden = isPuzzle;
  byId("play-through").hidden = activity.type !== "illustration" || position.at === position.tip;
  byId("play-again").hidden = activity.type !== "tally";
  setAttributes(byId("again"), { "aria-disabled": game.tree.length === 0 });
  byId("again").classList.toggle("primary", position.view.legal.length === 0);

  const isLast = activity.type === "practising" && activity.index === activity.mistakes.length - 1;
  setText(byId("next-mistake"), isLast ? "Finish" : "Next mistake");
  setText(byId("stop"), activity.type === "tally" ? "Done" : "Stop");
  nameSides(position.view.names);
  field("values").checked = state.showsValues;
}
