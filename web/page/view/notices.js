// Messages that are always in view, and never cover or move the board.

import { Refusal } from "../solver/refusal.js";
import { byId, html, setText } from "./dom.js";

/** @typedef {{label: string, run: () => void}} Offer A button in a notice. */

/** A plain notice stays for this long, and longer for each character that there is to read. */
const SHORTEST_STAY_MS = 5000;
const MS_PER_CHARACTER = 50;
const CLEARANCE_PX = 8;

const notices = byId("notices");
const notice = byId("notice");
let timer = 0;

/** Scrolls the keyboard's focus out from under the notices. */
export function keepClear() {
  const focused = document.querySelector(":focus-visible");
  if (!focused || notices.contains(focused) || getComputedStyle(notices).position !== "fixed") return;

  const own = notices.getBoundingClientRect();
  const item = focused.getBoundingClientRect();
  const isCovered = own.height > 0 && item.bottom > own.top && item.right > own.left && item.left < own.right;
  if (isCovered) window.scrollBy({ top: Math.min(item.bottom - own.top + CLEARANCE_PX, item.top) });
}

// The browser scrolls to a newly focused item first.
window.addEventListener("focusin", () => requestAnimationFrame(keepClear));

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
  if (!hadFocus) return;
  const dialog = notice.closest("dialog");
  (dialog ?? byId("headline")).focus();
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
