// The guide's game, with the installed package, from a plain script and through Vite.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as vite from "vite";
import { startChromium, startSite } from "../../../web/tests/hosts.js";
import { SOURCE, folder } from "./installed.js";

const EXAMPLE = readFileSync(join(SOURCE, "example.html"), "utf8");
const PLAIN_IMPORT = "./node_modules/fourfold/dist/browser.js";
writeFileSync(join(folder, "example.html"), EXAMPLE);
writeFileSync(join(folder, "index.html"), EXAMPLE.replace(PLAIN_IMPORT, "fourfold"));

const browser = await startChromium();
after(() => browser.close());

/** Plays the leftmost open column until the computer has won. */
async function loseAt(address) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator("#board svg").waitFor();
  const status = page.locator("#status");
  for (let column = 1; !/winner/.test(await status.textContent());) {
    await status.evaluate((element) => element.replaceChildren());
    await page.getByRole("button", { name: String(column) }).click();
    await status.filter({ hasText: /Your move|full|winner/ }).waitFor();
    if (/full/.test(await status.textContent())) column += 1;
  }
  assert.equal(await status.textContent(), "The winner is blue.");
  return page;
}

test("from a plain script, it plays a game, stops a search, and fetches nothing of the other game", async (context) => {
  const host = await startSite(pathToFileURL(`${folder}/`));
  context.after(host.stop);
  const page = await loseAt(`${host.address}example.html`);
  assert.ok(!host.sent.some(({ name }) => /boxes-|network/.test(name)));

  const results = await page.evaluate(async (entry) => {
    const { connect4 } = await import(entry);
    const endless = connect4.solve("", { size: "9x7", seconds: 0, signal: AbortSignal.timeout(300) });
    return [await endless.catch(({ name }) => name), (await connect4.solve("4453")).score];
  }, PLAIN_IMPORT);
  assert.deepEqual(results, ["TimeoutError", -2]);
});

test("it works in Vite's development server", async (context) => {
  const server = await vite.createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await server.listen();
  await loseAt(server.resolvedUrls.local[0]);
});

test("it works in a build by Vite", async (context) => {
  await vite.build({ root: folder, base: "./", logLevel: "error" });
  const host = await startSite(pathToFileURL(`${folder}/dist/`));
  context.after(host.stop);
  await loseAt(host.address);
});
