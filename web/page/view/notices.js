// Messages that float above the page, so that they are always in view and move nothing.

import { Refusal } from "../solver/refusal.js";
import { byId, html, setText } from "./dom.js";

/** A plain notice stays for this long, and longer for each character that there is to read. */
const [SHORTEST_STAY_MS, MS_PER_CHARACTER] = [5000, 50];
const [notices, notice] = [byId("notices"), byId("notice")];
let timer = 0;

/** How much of the focused item the notices hide, plus how much of them a phone's keyboard hides. */
function hiddenHeight() {
  const own = notices.getBoundingClientRect();
  const keyboardTop = visualViewport ? visualViewport.offsetTop + visualViewport.height : Infinity;
  const behindKeyboard = Math.max(0, own.bottom - Math.max(own.top, keyboardTop));
  const item = document.activeElement === document.body ? null : document.activeElement?.getBoundingClientRect();
  if (!item || item.right <= own.left || item.left >= own.right) return behindKeyboard;
  return behindKeyboard + Math.max(0, Math.min(own.bottom, item.bottom) - Math.max(own.top, item.top));
}

/** Moves the notices between the foot of the window and its head, if they hide less there. */
function keepClear() {
  if (!notices.textContent?.trim()) return notices.classList.remove("raised");
  const hidden = notices.contains(document.activeElement) ? 0 : hiddenHeight();
  if (hidden === 0) return;
  notices.classList.toggle("raised");
  if (hiddenHeight() >= hidden) notices.classList.toggle("raised");
}
for (const type of ["focusin", "scroll", "resize"]) window.addEventListener(type, keepClear, { capture: true });
window.visualViewport?.addEventListener("resize", keepClear);

/** @param {number} delay */
function dismissAfter(delay) {
  timer = window.setTimeout(() => (notice.matches(":hover, :focus-within") ? dismissAfter(delay) : dismiss()), delay);
}

/**
 * @param {string} text
 * @param {{label: string, run: () => void} | null} offer
 * @param {...HTMLElement} details
 */
export function notify(text, offer = null, ...details) {
  /** @type {(label: string, run: () => void, attributes?: Record<string, string>) => HTMLElement} */
  const button = (label, run, attributes = {}) =>
    Object.assign(html("button", { type: "button", ...attributes }, label), { onclick: run });
  const accept = () => {
    dismiss();
    // Safari gives no focus to a clicked button, so dismissing may not have moved it.
    byId("headline").focus({ preventScroll: true });
    offer?.run();
  };
  dismiss();
  notice.className = "";
  notice.replaceChildren(
    html("div", {}, text, ...details),
    ...(offer ? [button(offer.label, accept)] : []),
    button("×", dismiss, { class: "close", "aria-label": "Dismiss" }),
  );
  keepClear();
  if (!offer && details.length === 0) dismissAfter(SHORTEST_STAY_MS + MS_PER_CHARACTER * text.length);
}

export function dismiss() {
  const hadFocus = notice.contains(document.activeElement);
  clearTimeout(timer);
  notice.replaceChildren();
  keepClear();
  if (hadFocus) byId("headline").focus({ preventScroll: true });
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) reportError(error);
  const [before, fault, after] = (error instanceof Refusal && error.excerpt) || [];
  const excerpt = fault ? [html("pre", {}, before, html("mark", {}, fault), after)] : [];
  notify(error instanceof Refusal ? error.message : "Something went wrong. Your game is unchanged.", null, ...excerpt);
  notice.className = "error";
  clearTimeout(timer); // An error stays until it is dismissed.
}

/** @param {string} trouble What stands in the solver's way, or nothing. */
export function showTrouble(trouble) {
  setText(byId("trouble"), trouble);
  keepClear();
}
