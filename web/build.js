// Writes the static site to `dist/`: `page/` with `site/` laid over it, the library as WebAssembly, and its data.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";

/** @type {(bytes: Buffer) => string} */
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/**
 * Runs Cargo, which reports its own errors. One of them says to run `rustup target add` if the target is missing.
 * @param {string} words
 * @param {string[]} paths
 */
function cargo(words, ...paths) {
  const { error, status } = spawnSync("cargo", [...words.split(" "), ...paths], { stdio: "inherit" });
  if (error) throw error;
  if (status !== 0) process.exit(1);
}

function buildLibrary() {
  cargo(`build --locked --package fourfold-wasm --profile page --target ${TARGET}`);
  const targetFolder = process.env.CARGO_TARGET_DIR ?? "target";
  const module = join(targetFolder, TARGET, "page", "fourfold_wasm.wasm");
  cargo("run --locked --package fourfold-wasm-glue", module, "dist/solver");
}

/** The files so far, as addresses. */
function listing() {
  const names = readdirSync("dist", { recursive: true, encoding: "utf8" }).sort();
  return names.filter((name) => statSync(join("dist", name)).isFile()).map((name) => name.replaceAll(sep, "/"));
}

/** Packs the books and the network. Returns the files' names, in the order to fetch them. */
function packBook() {
  const sources = {
    "connect4-keyed": "connect4/book/keyed",
    "connect4-twelve": "connect4/book/twelve",
    "boxes-openings": "boxes/book/openings",
    network: "boxes/search/estimate/weights",
  };
  return Object.entries(sources).map(([part, source]) => {
    const bytes = readFileSync(`crates/fourfold/src/${source}.bin`);
    const name = `${part}-${hash(bytes)}.book`;
    writeFileSync(join("dist/book", name), gzipSync(bytes, { level: 9 }));
    return name;
  });
}

/** @type {(file: string, old: string, replacement: string) => void} */
function replaceIn(file, old, replacement) {
  const parts = readFileSync(file, "utf8").split(old);
  if (parts.length !== 2) throw new Error(`${file} must have ${old} once`);
  writeFileSync(file, parts.join(replacement));
}

/** Has the browser fetch all modules at once, where it would find each only in the one before. */
function addPreloads() {
  const modules = listing().filter((name) => name.endsWith(".js") && !/(worker|fourfold)\.js$/.test(name));
  const links = modules.map((name) => `<link rel="modulepreload" href="${name}" />`);
  links.push('<link rel="preload" href="solver/fourfold_bg.wasm" as="fetch" crossorigin />');
  replaceIn("dist/index.html", "</head>", `  ${links.join("\n    ")}\n  </head>`);
}

function listForOffline() {
  const files = listing().filter((name) => !name.endsWith(".book") && name !== "service-worker.js");
  const version = hash(Buffer.concat(files.map((name) => readFileSync(join("dist", name)))));
  replaceIn("dist/service-worker.js", '{ version: "", files: [] }', JSON.stringify({ version, files }));
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/book", { recursive: true });
buildLibrary();
for (const folder of ["web/page", "web/site"])
  cpSync(folder, "dist", { recursive: true, filter: (name) => !/\.d\.ts$|tsconfig/.test(name) });
writeFileSync("dist/book/files.json", JSON.stringify(packBook()));
addPreloads();
listForOffline();
console.log("Wrote dist/. Put it on any file host, or try it with: python3 -m http.server --directory dist");
