// The editor's controls.

import { SIZE_NAMES } from "../model/words/phrases.js";
import { byId, field, setAttributes, setText } from "./dom.js";

/** @import {Editing} from "../model/editor/draft.js" */
/** @import {Scene} from "../model/scene.js" */

/** @type {(name: string) => HTMLInputElement[]} */
const radios = (name) => [...byId(name).querySelectorAll("input")];

/** @param {(change: (editing: Editing) => Partial<Editing>) => void} change */
export function listenToEditor(change) {
  for (const radio of radios("brush")) {
    radio.addEventListener("change", () => change(() => ({ brush: radio.value ? Number(radio.value) : null })));
  }
  for (const radio of radios("turn")) {
    radio.addEventListener("change", () => change(({ draft }) => ({ draft: { ...draft, turn: Number(radio.value) } })));
  }
  const contest = field("show-contest");
  contest.addEventListener("change", () => change(() => ({ mode: contest.checked ? "task" : "analyse" })));
}

/** @param {Scene} scene */
export function drawEditor({ game, mode, position: { view }, editor }) {
  if (!editor) return;
  for (const radio of radios("brush")) radio.checked = radio.value === String(editor.brush ?? "");
  for (const [side, radio] of radios("turn").entries()) {
    radio.checked = side === editor.draft.turn;
    if (radio.nextElementSibling) setText(radio.nextElementSibling, view.names[side]);
  }

  setText(byId("obstacle"), editor.obstacle);
  field("show-contest").checked = mode === "task";
  setText(byId("analyse-draft"), mode === "task" ? "Done" : "Analyse it");
  setAttributes(byId("analyse-draft"), {
    "aria-disabled": mode === "task" ? !editor.isPosition : editor.obstacle !== "",
  });
  setAttributes(byId("play-draft"), { "aria-disabled": !editor.isPosition || view.finished });

  setText(byId("draft-size-name"), SIZE_NAMES[game.kind]);
  const size = field("draft-size");
  // A size that is being typed stays until the board's own changes.
  if (size.defaultValue === game.start.size) return;
  size.defaultValue = game.start.size;
  size.value = game.start.size;
}
