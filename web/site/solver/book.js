// Keeps the files of the opening books and of the network for later visits.

import { PARTS } from "./files.js";

const ADDRESSES = Object.values(PARTS).map(({ href }) => href);

/** Each file's name has its hash, so it outlasts the releases that do not change it. */
async function openCache() {
  try {
    const cache = await caches.open(`fourfold-book ${new URL("../book/", import.meta.url)}`);
    for (const kept of await cache.keys()) {
      if (!ADDRESSES.includes(kept.url)) await cache.delete(kept);
    }
    return cache;
  } catch {
    return null; // A page on plain HTTP has no caches.
  }
}

/**
 * Fetches one of the solver's files. The service worker keeps those that are not parts of a book.
 * @param {URL} url
 */
export async function fetchOrRecall(url) {
  const cache = ADDRESSES.includes(url.href) ? await openCache() : null;
  const kept = await cache?.match(url);
  if (kept) return kept;

  const response = await fetch(url);
  // If the cache is full, the file is fetched again on the next visit.
  if (response.ok) await cache?.put(url, response.clone()).catch(() => {});
  return response;
}

/**
 * Drops a part that could not be read, so that it is fetched again.
 * @param {string} name
 */
export async function forget(name) {
  await (await openCache())?.delete(PARTS[name]);
}
