// Checks that the site in the folder DIST answers both contest tasks. `.ci/release.py` runs this on the unpacked site.

import { test } from "node:test";
import { sample, startChromium, startSite } from "./hosts.js";

test("the released site answers both contest tasks", async (context) => {
  const [site, browser] = await Promise.all([startSite(), startChromium()]);
  context.after(() => Promise.all([browser.close(), site.stop()]));
  const page = await browser.newPage();
  await page.goto(`${site.address}#mode=task`);
  await page.locator("#ply", { hasText: "Move" }).waitFor();
  for (const task of ["boxes-1", "connect4-1"]) {
    await page.click("#show-opening");
    await page.fill("#text", sample(`${task}.in`));
    await page.click("#paste [type=submit]");
    await page.locator("#detail", { hasText: sample(`${task}.out`).trim() }).waitFor();
  }
});
