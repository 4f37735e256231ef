// What the build generates. A bundler finds a file only if its address is written out.

export const MODULE: URL;

/** The parts of the opening books and the network's weights, by name. Each address has the hash of its file. */
export const PARTS: Record<string, URL>;
