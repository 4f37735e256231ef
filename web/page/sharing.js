// The ways to take a game off the page.

import { placeOf } from "./model/state.js";
import { requestFor } from "./searches.js";
import { ask } from "./solver/ask.js";
import { html } from "./view/dom.js";
import { notify } from "./view/notices.js";

/** @import {Shown} from "./session.js" */

const PICTURE_SCALE = 2;

/**
 * @param {string} what
 * @param {string} text
 */
async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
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

/** @param {Shown} shown */
export function copyRecord({ view }) {
  return copy("record", `${view.record}\n`);
}

/** @param {Shown} shown */
export async function savePicture({ state, view }) {
  const { game } = state;
  const { picture = "" } = await ask(game.kind, "view", { ...requestFor(game, placeOf(state).at), picture: true });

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
}
