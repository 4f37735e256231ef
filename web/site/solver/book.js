// Fetches the files of the opening books and of the network, and keeps them for later visits.

const FOLDER = new URL("../book/", import.meta.url);

/** Each file's name has its hash, so it outlasts the releases that do not change it. */
async function openCache() {
  try {
    return await caches.open(`fourfold-book ${FOLDER}`);
  } catch {
    return null; // As on plain HTTP.
  }
}

/**
 * @param {string} kind A game, for its book, or `network`.
 * @param {(part: Uint8Array) => void} supply Given each file as it comes, the smallest first.
 */
export async function fetchBook(kind, supply) {
  const [cache, listing] = await Promise.all([openCache(), fetch(new URL("files.json", FOLDER))]);
  const addresses = /** @type {string[]} */ (await listing.json()).map((name) => new URL(name, FOLDER).href);
  for (const old of (await cache?.keys()) ?? []) if (!addresses.includes(old.url)) await cache?.delete(old);
  for (const address of addresses.filter((address) => address.startsWith(FOLDER.href + kind))) {
    const kept = await cache?.match(address);
    const packed = await (kept ?? (await fetch(address))).blob();
    // The build compresses them, since hosts do not compress what they do not know. A damaged one throws here.
    const unpacked = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    if (!kept) await cache?.put(address, new Response(packed)).catch(() => {});
    supply(new Uint8Array(unpacked));
  }
}
