// The dialogs, and the menu that holds their buttons in a narrow window.

import { byId, html } from "./dom.js";
import { dismiss } from "./notices.js";

const dialogs = [...document.querySelectorAll("dialog")];
const notices = byId("notices");
const main = notices.parentElement;

for (const dialog of dialogs) {
  const close = html("button", { type: "button", class: "close", "aria-label": "Close" }, "×");
  close.onclick = () => dialog.close();
  dialog.append(close);

  dialog.addEventListener("pointerdown", ({ clientX, clientY, target }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isOnBackdrop = target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
    if (isOnBackdrop) dialog.close();
  });
  dialog.addEventListener("close", () => {
    if (!dialog.contains(notices)) return;
    // The visitor has given up, so a complaint about the dialog's form is out of date.
    dismiss();
    main?.append(notices);
  });
}

byId("tools").addEventListener("click", () => byId("tools").togglePopover(false), { capture: true });

/** @param {string} id */
export function showDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  // The rest of the page is out of reach now, so the notices come along.
  dialog.querySelector("form, div")?.after(notices);
  dialog.showModal();
}

/** Closes a dialog whose job is done. Its notice stays on the page. */
export function closeDialogs() {
  if (notices.parentElement !== main) main?.append(notices);
  for (const dialog of dialogs) dialog.close();
}

export function isDialogOpen() {
  return dialogs.some(({ open }) => open);
}
