// Writes the static site to `dist/`: `page/` with `site/` laid over it, the library as WebAssembly, and its data.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
/** Where `.ci/run` also keeps a Rust with other targets, for a machine whose rustup cannot add one. */
const CONDA_RUST = "target/cross-rust";

/** @type {(program: string, words: string[], env?: NodeJS.ProcessEnv) => boolean} */
const succeeds = (program, words, env) => spawnSync(program, words, { env, stdio: "inherit" }).status === 0;
/** @type {(bytes: Buffer) => string} */
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** An environment whose `cargo` can build for WebAssembly. */
function toolchain() {
  const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (existsSync(libraries.trim())) return process.env;
  const conda = { ...process.env, PATH: resolve(CONDA_RUST, "bin") + delimiter + process.env.PATH };
  if (existsSync(join(CONDA_RUST, "lib/rustlib", TARGET))) return conda;
  if (succeeds("rustup", ["target", "add", TARGET])) return process.env;
  const create = ["create", "--yes", "--quiet", "--prefix", resolve(CONDA_RUST), "--channel", "conda-forge"];
  if (succeeds("micromamba", [...create, "rust=1.96.0", `rust-std-${TARGET}`])) return conda;
  console.error(`The site needs Rust's standard library for ${TARGET}: rustup target add ${TARGET}`);
  return process.exit(1);
}

function buildLibrary() {
  const build = `build --locked --package fourfold-wasm --profile page --target-dir target/cross --target ${TARGET}`;
  const glue = `run --locked --package fourfold-wasm-glue target/cross/${TARGET}/page/fourfold_wasm.wasm dist/solver`;
  if (!succeeds("cargo", build.split(" "), toolchain()) || !succeeds("cargo", glue.split(" "))) process.exit(1);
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
