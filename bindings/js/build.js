// Writes the package to `bindings/js/dist/`: its source, the solver as WebAssembly, its data, and its types.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const DIST = "bindings/js/dist";

/** The books and the weights, and where the core keeps each. */
const PARTS = {
  "connect4-keyed": "connect4/book/keyed",
  "connect4-twelve": "connect4/book/twelve",
  "boxes-openings": "boxes/book/openings",
  network: "boxes/search/estimate/weights",
};

/**
 * Runs Cargo, which reports its own errors. One of them says to run `rustup target add` if the target is missing.
 * @param {string} words
 * @param {string[]} paths
 */
function cargo(words, ...paths) {
  try {
    return execFileSync("cargo", [...words.split(" "), ...paths], { stdio: ["ignore", "pipe", "inherit"] });
  } catch (error) {
    console.error(String(error));
    process.exit(1);
  }
}

function buildSolver() {
  cargo(`build --locked --package fourfold-wasm --profile page --target ${TARGET}`);
  const targetFolder = process.env.CARGO_TARGET_DIR ?? "target";
  const module = join(targetFolder, TARGET, "page", "fourfold_wasm.wasm");
  cargo("run --locked --package fourfold-wasm-glue", module, `${DIST}/solver`);
}

/** Compresses the parts, and writes the module that has their addresses. */
function packParts() {
  const addresses = Object.entries(PARTS).map(([part, source]) => {
    const bytes = readFileSync(`crates/fourfold/src/${source}.bin`);
    const name = `${part}-${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.book`;
    writeFileSync(`${DIST}/book/${name}`, gzipSync(bytes, { level: 9 }));
    return `  "${part}": new URL("../book/${name}", import.meta.url),`;
  });
  const module = 'export const MODULE = new URL("./fourfold_bg.wasm", import.meta.url);';
  writeFileSync(`${DIST}/solver/files.js`, [module, "export const PARTS = {", ...addresses, "};\n"].join("\n"));
}

function declareResults() {
  for (const game of ["connect4", "boxes"]) {
    // The source is checked against these too.
    const declarations = cargo(
      `run --locked --package fourfold-protocol --features typescript --example typescript ${game}`,
    );
    writeFileSync(`bindings/js/src/${game}.d.ts`, declarations);
  }
}

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
rmSync(DIST, { recursive: true, force: true });
mkdirSync(`${DIST}/book`, { recursive: true });
declareResults();
cpSync("bindings/js/src", DIST, { recursive: true, filter: (name) => !/solver.+\.d\.ts$/.test(name) });
buildSolver();
packParts();
console.log(`Wrote ${DIST}/. To pack it, run npm pack in bindings/js.`);
