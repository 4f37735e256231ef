// Keeps the browser's address in step with the page, within the rate that browsers allow.

/** WebKit throws after 100 changes in 10 seconds. Stopping well short of that leaves room for a new game's entry. */
const [MOST_CHANGES, PERIOD_MS, RETRY_MS] = [80, 10_000, 500];

/** @type {number[]} */
let changes = [];
/**
 * The addresses that are still to be written, oldest first.
 * @type {{address: string, isNewEntry: boolean}[]}
 */
let pending = [];
let timer = 0;

function flush() {
  clearTimeout(timer);
  changes = changes.filter((time) => performance.now() - time < PERIOD_MS);
  try {
    while (pending.length > 0 && (changes.length < MOST_CHANGES || pending.some(({ isNewEntry }) => isNewEntry))) {
      const { address, isNewEntry } = pending[0];
      if (location.hash !== address) {
        history[isNewEntry ? "pushState" : "replaceState"](null, "", address);
        changes.push(performance.now());
      }
      pending.shift();
    }
  } catch {
    // The browser refused, so this is tried again later.
  }
  if (pending.length > 0) timer = window.setTimeout(flush, RETRY_MS);
}

/**
 * @param {string} address
 * @param {boolean} isNewEntry Whether Back should return to the address before it.
 */
export function setAddress(address, isNewEntry) {
  const last = pending.at(-1);
  if (last && !isNewEntry) last.address = address;
  else pending.push({ address, isNewEntry });
  flush();
}

// What was waiting belongs to the entry that the visitor has left.
window.addEventListener("popstate", () => (pending = []));
