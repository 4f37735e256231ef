// The reason for a mistake, or a position's plan. It takes the story's place while it is looked at.

import { lessonNamed } from "../model/exercise/lessons.js";
import { reasonText } from "../model/words/commentary.js";
import { byId, setText } from "./dom.js";
import { linkToLesson } from "./lessons.js";

/** @import {Scene} from "../model/scene.js" */

/** @param {Scene} scene */
export function drawReason(scene) {
  const { game, mistake, plan } = scene;
  const text = reasonText(scene);
  const terms = (plan.outlook ?? mistake.reason)?.terms ?? [];
  byId("reason").hidden = !text && mistake.line.length === 0;
  byId("summary").hidden = Boolean(text);
  byId("reason-text").hidden = !text;
  setText(byId("reason-text"), text);
  setText(byId("terms-text"), terms.join("\n"));
  linkToLesson(byId("reason-lesson"), game.kind, lessonNamed(game.kind, mistake.reason?.lesson));
  byId("terms").hidden = terms.length === 0;

  const survey = scene.values.areShown ? scene.position.view.survey : null;
  setText(byId("survey"), survey?.text ?? "");
}
