// The reason for a mistake, which takes the story's place while that mistake is looked at.

import { reasonText } from "../model/words/commentary.js";
import { byId, setText } from "./dom.js";

/** @import {Scene} from "../model/scene.js" */

/** @param {Scene} scene */
export function drawReason(scene) {
  const { reason } = scene.mistake;
  byId("reason").hidden = !reason;
  byId("summary").hidden = Boolean(reason);
  setText(byId("reason-text"), reasonText(scene));
  setText(byId("terms-text"), reason?.terms.join("\n") ?? "");
  byId("terms").hidden = !reason?.terms.length;

  const survey = scene.values.areShown ? scene.position.view.survey : null;
  setText(byId("survey"), survey?.text ?? "");
}
