// Starts the page's two hosts, and a browser. Set FOURFOLD, CHROMIUM or FIREFOX to use other programs, and DIST to
// use another build of the site.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const FOURFOLD = process.env.FOURFOLD ?? fileURLToPath(new URL("../../target/debug/fourfold", import.meta.url));
const DIST = process.env.DIST ? pathToFileURL(`${process.env.DIST}/`) : new URL("../../dist/", import.meta.url);
const FOLDER = "/some/where/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @type {(name: string) => string} */
export const sample = (name) =>
  readFileSync(new URL(`../../crates/fourfold-cli/samples/${name}`, import.meta.url), "utf8");

/** The names of the site's books and weights. */
export const bookFiles = () => readdirSync(new URL("book/", DIST));

/** `fourfold serve`, which can be stopped and started again on its port. */
export async function startServer(port = "0") {
  const server = spawn(FOURFOLD, ["serve", "--port", port, "--memory", "96"], { stdio: ["ignore", "pipe", "ignore"] });
  const [firstOutput] = await once(server.stdout, "data");
  const address = String(firstOutput).trim();
  const stop = async () => {
    const wasRunning = server.kill();
    if (wasRunning) await once(server, "exit");
  };
  return { address, stop };
}

/** A plain file host with `root` in a sub-folder. It sets no header but the type and the compression. */
export async function startSite(root = DIST) {
  /** @type {{name: string, bytes: number}[]} */
  const sent = [];
  /** The test's own bytes for a file, or null to fail, in place of those of `dist/`. */
  const overrides = new Map();
  /** The test's own way to answer an address within the folder. The folder itself is "". */
  const handlers = new Map();
  const server = createServer(({ url = "" }, response) => {
    const path = url.startsWith(FOLDER) ? url.slice(FOLDER.length).replace(/\?.*/, "") : "missing";
    if (handlers.has(path)) return handlers.get(path)(response);
    const name = path || "index.html";
    try {
      const bytes = overrides.has(name) ? overrides.get(name) : readFileSync(new URL(name, root));
      const body = gzipSync(bytes, { level: name.endsWith(".book") ? 0 : 6 });
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(body);
      sent.push({ name, bytes: body.length });
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = async () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${FOLDER}`, stop, sent, overrides, handlers };
}

/**
 * The program that the environment's `variable` names, or else the first of `names` that is installed.
 * @param {string} variable
 * @param {...string} names
 */
export function find(variable, ...names) {
  const script = names.map((name) => `command -v ${name}`).join(" || ");
  return process.env[variable] ?? execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim();
}

export function startChromium() {
  return chromium.launch({ executablePath: find("CHROMIUM", "chromium") });
}
