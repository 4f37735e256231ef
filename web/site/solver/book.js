// Fetches the files of the opening books and of the network, and keeps them for later visits.

const FOLDER = new URL("../book/", import.meta.url);

/** Each file's name has its hash, so it outlasts the releases that do not change it. */
async function openCache() {
  try {
    return await caches.open(`fourfold-book ${FOLDER}`);
  } catch {
    return null; // A page on plain HTTP has no caches.
  }
}

/**
 * @param {string} kind A game, for its book, or `network`.
 * @param {(part: Uint8Array) => void} supply Given each file as it comes, the smallest first.
 */
export async function fetchBook(kind, supply) {
  const [cache, listing] = await Promise.all([openCache(), fetch(new URL("files.json", FOLDER))]);
  /** @type {string[]} */
  const names = await listing.json();
  const addresses = names.map((name) => new URL(name, FOLDER).href);
  if (cache) await dropAllBut(addresses, cache);

  for (const address of addresses) {
    if (address.startsWith(FOLDER.href + kind)) supply(await fetchPart(address, cache));
  }
}

/**
 * @param {string[]} addresses
 * @param {Cache} cache
 */
async function dropAllBut(addresses, cache) {
  for (const kept of await cache.keys()) {
    if (!addresses.includes(kept.url)) await cache.delete(kept);
  }
}

/**
 * @param {string} address
 * @param {Cache | null} cache
 */
async function fetchPart(address, cache) {
  const kept = await cache?.match(address);
  const response = kept ?? (await fetch(address));
  const packed = await response.blob();

  // The build compresses the files, since hosts do not compress what they do not know. A damaged one throws here.
  const unpacking = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const unpacked = await new Response(unpacking).arrayBuffer();

  // If the cache is full, the file is fetched again on the next visit.
  if (cache && !kept) await cache.put(address, new Response(packed)).catch(() => {});
  return new Uint8Array(unpacked);
}
