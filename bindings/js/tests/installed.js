// Packs the package and installs it in an empty folder, as a user would. Set PACKAGE to test a file that is packed already.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const SOURCE = fileURLToPath(new URL("..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "fourfold-"));
after(() => rmSync(folder, { recursive: true }));

const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: folder, encoding: "utf8" }).trim();

writeFileSync(join(folder, "package.json"), '{"type":"module"}');
npm("install", "--offline", "--no-audit", process.env.PACKAGE ?? `./${npm("pack", SOURCE)}`);
