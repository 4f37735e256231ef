// Keeps the browser's address in step with the page, within the rate that browsers allow.

/** WebKit throws after 100 changes in 10 seconds. Stopping well short of that leaves room for a new game's entry. */
const MOST_CHANGES = 80;
const PERIOD_MS = 10_000;
const RETRY_MS = 500;
/** Where a tab keeps an address that is still waiting when the page is reloaded. */
const WAITING_KEY = "fourfold-waiting-address";

/** @typedef {{address: string, isNewEntry: boolean}} Change */

/**
 * When each recent change was made.
 * @type {number[]}
 */
let times = [];
/**
 * The changes that are still to be made, oldest first.
 * @type {Change[]}
 */
let pending = [];
let timer = 0;

function mayChange() {
  return times.length < MOST_CHANGES || pending.some(({ isNewEntry }) => isNewEntry);
}

/** @param {Change} change */
function make({ address, isNewEntry }) {
  if (location.hash === address) return;
  if (isNewEntry) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  times.push(performance.now());
}

function flush() {
  clearTimeout(timer);
  times = times.filter((time) => performance.now() - time < PERIOD_MS);
  try {
    while (pending.length > 0 && mayChange()) {
      make(pending[0]);
      pending.shift();
    }
  } catch {
    // The browser refused, so this is tried again later.
  }
  if (pending.length > 0) timer = window.setTimeout(flush, RETRY_MS);
}

/**
 * @param {string} address
 * @param {{isNewEntry: boolean}} options Whether Back should return to the address before it.
 */
export function setAddress(address, { isNewEntry }) {
  const last = pending.at(-1);
  if (last && !isNewEntry) last.address = address;
  else pending.push({ address, isNewEntry });
  flush();
}

/** The page's address, or the one that it was about to have when it was reloaded. */
export function currentAddress() {
  try {
    const waiting = JSON.parse(sessionStorage.getItem(WAITING_KEY) ?? "null");
    sessionStorage.removeItem(WAITING_KEY);
    return waiting?.from === location.hash ? String(waiting.to) : location.hash;
  } catch {
    return location.hash; // The browser refuses storage.
  }
}

window.addEventListener("pagehide", () => {
  const last = pending.at(-1);
  if (last) sessionStorage.setItem(WAITING_KEY, JSON.stringify({ from: location.hash, to: last.address }));
});

// What was waiting belongs to the entry that the visitor has left.
window.addEventListener("popstate", () => {
  pending = [];
});
