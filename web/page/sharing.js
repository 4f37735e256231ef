// The ways to take a game off the page.

import { ask } from "./solver/ask.js";
import { Refusal } from "./solver/refusal.js";
import { closeDialogs } from "./view/dialogs.js";
import { html } from "./view/dom.js";
import { notify } from "./view/notices.js";
import { requestForBoard } from "./views.js";

/** @import {Shown} from "./session.js" */

const PICTURE_SCALE = 2;

/**
 * @param {string} what
 * @param {string} text
 */
async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    closeDialogs();
    notify(`The ${what} is copied.`);
  } catch {
    // A page on plain HTTP has no clipboard.
    const box = /** @type {HTMLTextAreaElement} */ (
      html("textarea", { readonly: "", "aria-label": `The ${what}` }, text)
    );
    notify(`This browser does not let the page copy. Here is the ${what}:`, { detail: box });
    box.focus();
    box.select();
  }
}

/** @param {Shown} shown */
export function copyLink({ address }) {
  return copy("link", new URL(address, location.href).href);
}

/**
 * Copies the line that the visitor has chosen. The solver's lines and an exercise's tries give way to the game itself.
 * @param {Shown} shown
 */
export function copyRecord({ state, view, final, fault }) {
  if (fault) throw new Refusal({ message: fault });
  const { blank, record } = ["analysing", "task"].includes(state.activity.type) ? view : final;
  if (blank) throw new Refusal({ message: "The board is empty, so there is no record to copy yet." });
  return copy("record", `${record}\n`);
}

/** @param {Shown} shown */
export async function savePicture({ state, view, fault }) {
  if (fault) throw new Refusal({ message: fault });
  const { game } = state;
  const { picture = "" } = await ask(game.kind, "view", { ...requestForBoard(state), picture: true });

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
  await image.decode();

  const canvas = document.createElement("canvas");
  canvas.width = image.width * PICTURE_SCALE;
  canvas.height = image.height * PICTURE_SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);

  const link = html("a", { href: canvas.toDataURL("image/png"), download: `${game.kind}-move-${view.ply}.png` });
  link.click();
  closeDialogs();
}
