// Draws a scene: everything around the board, and then the board, the graph and the moves.

import { computerSide, lastOwnMove } from "../model/game.js";
import { isPosed } from "../model/practice.js";
import { TITLES, commentary, headline, story } from "../model/words.js";
import { drawBoard, focusBoard } from "./board.js";
import { byId, classes, field, html, setAttributes, setText } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawMoves } from "./moves.js";
import { drawReason } from "./reason.js";

/** @import {Scene} from "../model/scene.js" */

/** @param {Scene} scene */
export function drawPage(scene) {
  const focused = document.activeElement;
  // The style sheet shows each element only in the games and modes that it is `for`.
  const { game, mode, valued, reviewed } = scene;
  Object.assign(document.body.dataset, { game: game.kind, mode, valued, reviewed, practising: game.practice !== null });
  drawWords(scene);
  drawPlayers(scene);
  drawControls(scene);
  drawReason(scene);
  drawBoard(scene);
  drawGraph(scene);
  drawMoves(scene);
  const isGone = focused && focused !== document.body && focused.getClientRects().length === 0;
  if (isGone && [focused, document.body].includes(document.activeElement ?? focused)) focusBoard();
}

/** @param {Scene} scene */
function drawWords(scene) {
  const [{ title, detail }, { lead, rest, verdict }] = [headline(scene), commentary(scene)];
  const { game, view, review } = scene;
  document.title = `${TITLES[game.kind]} · fourfold`;
  setText(byId("status"), title);
  setText(byId("detail"), detail);
  setText(byId("verdict-lead"), lead);
  setText(byId("verdict-rest"), rest);
  setAttributes(byId("verdict"), { class: verdict });
  setText(byId("story"), story(scene));
  setText(byId("accuracy"), review?.done && !game.practice ? review.accuracy.join("\n") : "");
  setText(byId("ply"), `Move ${view.ply} of ${view.moves.length}`);
  // What a search is still changing would be read out again and again.
  setText(byId("announcer"), `${verdict === "unproven" ? "" : lead} ${title}. ${scene.valued ? "" : detail}`);
}

/** @param {Scene} scene */
function drawPlayers({ game, view }) {
  const computer = computerSide(game);
  const player = (/** @type {string} */ name, /** @type {number} */ side) => {
    const label = computer === null ? name : `${side === computer ? "Computer" : "You"} (${name})`;
    const kind = classes(`player-${side}`, view.legal.length > 0 && view.toMove === side && "to-move");
    return html("span", { class: kind }, label, ...(view.score ? [html("b", {}, String(view.score[side]))] : []));
  };
  byId("players").replaceChildren(...view.names.map(player));
}

/** @param {Scene} scene */
function drawControls({ game, view, mode, blunders }) {
  const { computer, level, values } = game.settings;
  for (const button of document.querySelectorAll("header button"))
    setAttributes(button, { "aria-pressed": [`game-${game.kind}`, `mode-${mode}`].includes(button.id) });
  const disable = (/** @type {string} */ id, /** @type {boolean} */ off) =>
    setAttributes(byId(id), { "aria-disabled": off });
  for (const id of ["first", "previous"]) disable(id, view.ply === 0);
  for (const id of ["next", "last"]) disable(id, view.ply === view.moves.length);
  disable("undo", lastOwnMove(game) === undefined);
  disable("again", game.tree.length === 0);
  byId("again").classList.toggle("primary", view.legal.length === 0);
  byId("return").hidden = game.tip === game.main;
  byId("learn").hidden = blunders.length === 0 || game.tip !== game.main;
  byId("hint").hidden = !isPosed(game);
  byId("stop").hidden = game.practice?.blunders.length === 1;
  byId("retry").hidden = isPosed(game);
  setText(byId("next-mistake"), game.practice?.blunders.length === 1 ? "Finish" : "Next mistake");
  byId("computer-settings").hidden = computer === null;
  view.names.forEach((name, side) => setText(byId("side").children[side], `${name}, ${side ? "second" : "first"}`));
  field("opponent").value = computer === null ? "friend" : "computer";
  if (computer !== null) field("side").value = String(1 - computer);
  field("level").value = level;
  field("values").checked = values;
}
