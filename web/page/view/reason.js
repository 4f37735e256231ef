// The reason for a mistake, which takes the story's place while that mistake is looked at.

import { isMistake } from "../model/findings.js";
import { byId, setText } from "./dom.js";

/** @import {Scene} from "../model/scene.js" */

/** @param {Scene} scene */
export function reasonIn({ game, explained, judgementOf }) {
  const judgement = explained === null ? undefined : judgementOf(explained);
  // A try that holds needs no excuse.
  const isTold = game.practice ? judgement?.verdict === "blunder" : isMistake(judgement);
  return (isTold && judgement?.reason) || null;
}

/** @param {Scene} scene */
export function drawReason(scene) {
  const [reason, { game, view, valued, judgementOf }] = [reasonIn(scene), scene];
  byId("why").hidden = Boolean(reason || game.practice) || !judgementOf(game.at)?.reason;
  byId("reason").hidden = !reason;
  byId("summary").hidden = Boolean(reason);
  setText(byId("reason-text"), reason?.text ?? "");
  setText(byId("terms-text"), reason?.terms.join("\n") ?? "");
  byId("terms").hidden = !reason?.terms.length;
  byId("show-line").hidden = (reason?.line.length ?? 0) < 2;
  byId("show-better").hidden = !reason?.better.length;
  setText(byId("survey"), (valued && view.survey?.text) || "");
}
