// Messages that float above the page, so that they are always in view and move nothing.

import { Refusal } from "../solver/refusal.js";
import { byId, html, setText } from "./dom.js";

/** @typedef {{label: string, run: () => void}} Offer A button in a notice. */

/** A plain notice stays for this long, and longer for each character that there is to read. */
const SHORTEST_STAY_MS = 5000;
const MS_PER_CHARACTER = 50;

const notices = byId("notices");
const notice = byId("notice");
let timer = 0;

/** How much of the focused item the notices hide, plus how much of them a phone's keyboard hides. */
function hiddenHeight() {
  const own = notices.getBoundingClientRect();
  const keyboardTop = visualViewport ? visualViewport.offsetTop + visualViewport.height : Infinity;
  const behindKeyboard = Math.max(0, own.bottom - Math.max(own.top, keyboardTop));

  const item = document.activeElement === document.body ? null : document.activeElement?.getBoundingClientRect();
  if (!item || item.right <= own.left || item.left >= own.right) return behindKeyboard;
  const overlap = Math.min(own.bottom, item.bottom) - Math.max(own.top, item.top);
  return behindKeyboard + Math.max(0, overlap);
}

/** Moves the notices between the foot of the window and its head, if they hide less there. */
function keepClear() {
  if (!notices.textContent?.trim()) {
    notices.classList.remove("raised");
    return;
  }
  if (notices.contains(document.activeElement)) return;
  const hiddenBefore = hiddenHeight();
  if (hiddenBefore === 0) return;

  notices.classList.toggle("raised");
  const isBetter = hiddenHeight() < hiddenBefore;
  if (!isBetter) notices.classList.toggle("raised");
}

for (const type of ["focusin", "scroll", "resize"]) window.addEventListener(type, keepClear, { capture: true });
window.visualViewport?.addEventListener("resize", keepClear);

/**
 * A notice that is in use stays for another `delay`.
 * @param {number} delay
 */
function dismissAfter(delay) {
  timer = window.setTimeout(() => {
    if (notice.matches(":hover, :focus-within")) dismissAfter(delay);
    else dismiss();
  }, delay);
}

/** @param {Offer} offer */
function offerButton({ label, run }) {
  const button = html("button", { type: "button" }, label);
  button.onclick = () => {
    dismiss();
    // Safari gives no focus to a clicked button, so dismissing may not have moved it.
    byId("headline").focus({ preventScroll: true });
    run();
  };
  return button;
}

function closeButton() {
  const button = html("button", { type: "button", class: "close", "aria-label": "Dismiss" }, "×");
  button.onclick = dismiss;
  return button;
}

/**
 * @param {string} text
 * @param {{offer?: Offer, detail?: HTMLElement}} extras With either of these, the notice stays until it is dismissed.
 */
export function notify(text, { offer, detail } = {}) {
  dismiss();

  const message = html("div", {}, text);
  if (detail) message.append(detail);
  notice.className = "";
  notice.append(message);
  if (offer) notice.append(offerButton(offer));
  notice.append(closeButton());
  keepClear();

  if (!offer && !detail) dismissAfter(SHORTEST_STAY_MS + MS_PER_CHARACTER * text.length);
}

export function dismiss() {
  const hadFocus = notice.contains(document.activeElement);
  clearTimeout(timer);
  notice.replaceChildren();
  keepClear();
  if (hadFocus) byId("headline").focus({ preventScroll: true });
}

/** @param {Refusal} refusal */
function excerptOf({ excerpt = [] }) {
  const [before, fault, after] = excerpt;
  return fault ? html("pre", {}, before, html("mark", {}, fault), after) : undefined;
}

/** @param {unknown} error */
export function complain(error) {
  if (error instanceof Refusal) {
    notify(error.message, { detail: excerptOf(error) });
  } else {
    reportError(error);
    notify("Something went wrong. Your game is unchanged.");
  }
  notice.className = "error";
  clearTimeout(timer); // An error stays until it is dismissed.
}

/** @param {string} trouble What stands in the solver's way, or nothing. */
export function showTrouble(trouble) {
  setText(byId("trouble"), trouble);
  keepClear();
}
