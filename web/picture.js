// Makes the README's picture of the page. Run `cargo build`, and then `npm run picture`.

import { fileURLToPath } from "node:url";
import { startChromium, startServer } from "./tests/hosts.js";

/** A position that Red wins with an odd threat. */
const ADDRESS = "#text=444333366643767";

const [server, browser] = await Promise.all([startServer(), startChromium()]);
const page = await browser.newPage({ viewport: { width: 1200, height: 680 } });
await page.goto(server.address + ADDRESS);
await page.getByRole("button", { name: "Show the plan" }).click();
await page.locator(".fours span").first().waitFor();
await page.locator(".value.best").first().waitFor();
await page.locator(".value.searching").first().waitFor({ state: "detached" });
await page.screenshot({ path: fileURLToPath(new URL("../docs/page.png", import.meta.url)), animations: "disabled" });
await Promise.all([browser.close(), server.stop()]);
