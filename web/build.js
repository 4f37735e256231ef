// Writes the static site to `dist/`: `page/` with `site/` laid over it, and the JavaScript package's solver,
// which must have been built.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {(bytes: Buffer) => string} */
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** The files so far, as addresses. */
function listing() {
  const names = readdirSync("dist", { recursive: true, encoding: "utf8" }).sort();
  return names.filter((name) => statSync(join("dist", name)).isFile()).map((name) => name.replaceAll(sep, "/"));
}

/** @type {(file: string, old: string, replacement: string) => void} */
function replaceIn(file, old, replacement) {
  const parts = readFileSync(file, "utf8").split(old);
  if (parts.length !== 2) throw new Error(`${file} must have ${old} once`);
  writeFileSync(file, parts.join(replacement));
}

/** Has the browser fetch all modules at once, where it would find each only in the one before. */
function addPreloads() {
  const modules = listing().filter((name) => name.endsWith(".js") && !/(worker|orders|fourfold)\.js$/.test(name));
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
// The package's own interface, and its way to run in Node.js, are of no use to the site.
for (const folder of ["solver", "book"]) {
  cpSync(`bindings/js/dist/${folder}`, `dist/${folder}`, {
    recursive: true,
    filter: (name) => !/node(-worker)?\.js$/.test(name),
  });
}
for (const folder of ["web/page", "web/site"]) {
  cpSync(folder, "dist", { recursive: true, filter: (name) => !/\.d\.ts$|tsconfig/.test(name) });
}
addPreloads();
listForOffline();
console.log("Wrote dist/. Put it on any file host, or try it with: python3 -m http.server --directory dist");
