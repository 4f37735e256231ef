// Draws a scene: everything around the board, and then the board, the graph and the moves.

import { CONTROLS } from "../model/controls.js";
import { TITLES, commentary, finalReview, headline } from "../model/words.js";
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
  // The style sheet shows each element only in the games and modes that it is `for`.
  const { game, mode, valued, reviewed, inPractice } = scene;
  Object.assign(document.body.dataset, { game: game.kind, mode, valued, reviewed, practising: inPractice });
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
  const { game, view } = scene;
  document.title = `${TITLES[game.kind]} · fourfold`;
  setText(byId("status"), title);
  setText(byId("detail"), detail);
  setText(byId("verdict-lead"), lead);
  setText(byId("verdict-rest"), rest);
  setAttributes(byId("verdict"), { class: verdict });
  drawStory(scene);
  setText(byId("accuracy"), finalReview(scene)?.accuracy.join("\n") ?? "");
  setText(byId("ply"), `Move ${view.ply} of ${view.moves.length}`);
  // What a search is still changing would be read out again and again.
  setText(byId("announcer"), `${verdict === "unproven" ? "" : lead} ${title}. ${scene.valued ? "" : detail}`);
}

/** @param {Scene} scene */
function drawPlayers({ game, view }) {
  const { computer } = game.players;
  const player = (/** @type {string} */ name, /** @type {number} */ side) => {
    const label = computer === null ? name : `${side === computer ? "Computer" : "You"} (${name})`;
    const kind = classes(`player-${side}`, view.legal.length > 0 && view.toMove === side && "to-move");
    return html("span", { class: kind }, label, ...(view.score ? [html("b", {}, String(view.score[side]))] : []));
  };
  byId("players").replaceChildren(...view.names.map(player));
}

/** @param {Scene} scene */
function drawControls(scene) {
  const [{ state, game, view, mode }, { activity }] = [scene, scene.state];
  const isPuzzle = Boolean(scene.practice?.puzzle);
  for (const button of document.querySelectorAll("header button"))
    setAttributes(button, {
      "aria-pressed": [`game-${game.kind}`, isPuzzle ? "puzzles" : `mode-${mode}`].includes(button.id),
    });
  for (const [id, control] of Object.entries(CONTROLS)) {
    const isIdle = control(scene) === null;
    if (ALWAYS_SHOWN.includes(id)) setAttributes(byId(id), { "aria-disabled": isIdle });
    else byId(id).hidden = isIdle;
  }
  byId("variation-tools").hidden = byId("promote").hidden;
  byId("next-puzzle").hidden = !isPuzzle;
  byId("moves").hidden = isPuzzle;
  byId("play-through").hidden = activity.type !== "illustration" || scene.at === scene.tip;
  byId("play-again").hidden = activity.type !== "tally";
  setAttributes(byId("again"), { "aria-disabled": game.tree.length === 0 });
  byId("again").classList.toggle("primary", view.legal.length === 0);
  const isLast = activity.type === "practising" && activity.index === activity.mistakes.length - 1;
  setText(byId("next-mistake"), isLast ? "Finish" : "Next mistake");
  setText(byId("stop"), activity.type === "tally" ? "Done" : "Stop");
  nameSides(view.names);
  field("values").checked = state.showsValues;
}
