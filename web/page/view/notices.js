// Messages that float above the page, so that they are always in view and move nothing.

import { Refusal } from "../solver/refusal.js";
import { byId, html, setText } from "./dom.js";

const notice = byId("notice");

/**
 * @param {string} text
 * @param {{label: string, run: () => void} | null} offer
 * @param {...HTMLElement} details
 */
export function notify(text, offer = null, ...details) {
  /** @type {(label: string, run: () => void, attributes?: Record<string, string>) => HTMLElement} */
  const button = (label, run, attributes = {}) =>
    Object.assign(html("button", { type: "button", ...attributes }, label), { onclick: run });
  notice.className = "";
  notice.replaceChildren(
    html("div", {}, text, ...details),
    ...(offer ? [button(offer.label, offer.run)] : []),
    button("×", dismiss, { class: "close", "aria-label": "Dismiss" }),
  );
}

export function dismiss() {
  const hadFocus = notice.contains(document.activeElement);
  notice.replaceChildren();
  if (hadFocus) byId("headline").focus({ preventScroll: true });
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) reportError(error);
  const [before, fault, after] = (error instanceof Refusal && error.excerpt) || [];
  const excerpt = fault ? [html("pre", {}, before, html("mark", {}, fault), after)] : [];
  notify(error instanceof Refusal ? error.message : "Something went wrong. Your game is unchanged.", null, ...excerpt);
  notice.className = "error";
}

/** @param {string} trouble What stands in the solver's way, or nothing. */
export function showTrouble(trouble) {
  setText(byId("trouble"), trouble);
}
