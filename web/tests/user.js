// Runs a test in Chromium against a host, as a user who clicks, taps and reads.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startChromium, startServer, startSite } from "./hosts.js";

export { sample } from "./hosts.js";

export const [site, server, browser] = await Promise.all([startSite(), startServer(), startChromium()]);
after(() => Promise.all([browser.close(), site.stop(), server.stop()]));

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const address = (fields) => `#${new URLSearchParams(fields)}`;

export class User {
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.host.address + hash);
    await this.page.locator("#board button").first().waitFor({ state: "attached" });
  }

  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  /** All the text of the values on the board. */
  async valuesText() {
    const texts = await this.texts("#board .value");
    return texts.join("");
  }

  spot(word) {
    return this.page.locator(`#board [data-move="${word}"]`);
  }

  async press(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Clicks each move, and waits for the board to show it. */
  async play(...words) {
    for (const word of words) {
      const before = this.page.url();
      await this.spot(word).click();
      await this.page.waitForURL((now) => now.href !== before);
    }
  }

  async paste(text) {
    if (!(await this.page.locator("#opening").isVisible())) await this.choose("Open");
    await this.page.getByLabel("A record, a board or a link").fill(text);
    await this.press("Open it");
    await this.page.waitForFunction(
      () => !document.querySelector("#opening").open || document.querySelector("#notice").textContent,
    );
  }

  /** Presses one of the header's buttons, which are in a menu in a narrow window, and then any others. */
  async choose(...names) {
    if (await this.page.locator("#menu").isVisible()) await this.press("Menu");
    await this.press(...names);
  }

  /** Starts a game, after choosing the options whose labels are the keys of `choices`. */
  async start({ size, ...choices } = {}) {
    if (!(await this.page.locator("#new-game").isVisible())) await this.choose("New game");
    for (const [label, value] of Object.entries(choices)) await this.page.getByLabel(label).selectOption(value);
    if (size !== undefined) await this.page.locator("#size").fill(size);
    await this.press("Start");
  }

  /** The games in the browser's storage. */
  stored() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem("fourfold-games")) ?? []);
  }

  /** A field of the page's address. */
  async field(name) {
    const fields = await this.page.evaluate(() => location.hash.slice(1));
    return new URLSearchParams(fields).get(name);
  }

  /** The main line's moves, and each variation's. */
  lines() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("#moves, .variation")].map((line) =>
        [...line.querySelectorAll(":scope > button span")]
          .map((move) => move.textContent.replace(/[?!]/g, ""))
          .join(" "),
      ),
    );
  }

  /** Whether all of an element is in the window, and nothing covers it or clips it. */
  isInView(selector) {
    return this.page.locator(selector).evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const shows = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
      const isInWindow = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isInWindow && shows(top + 2) && shows(bottom - 2);
    });
  }
}

/** The page must raise no error, and ask no other host for anything. */
export async function visit(host, hash, steps, options = LAPTOP) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const problems = [];
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("request", (request) => {
    if (!request.url().includes(new URL(host.address).origin)) problems.push(request.url());
  });
  context.setDefaultTimeout(60_000);

  try {
    const user = new User(await context.newPage(), host);
    if (hash !== null) await user.open(hash);
    await steps(user);
    assert.deepEqual(problems, []);
  } finally {
    await context.close();
  }
}

/** Most of the page is the same on either host, so its tests are shared between these two. */
export function onSite(name, hash, steps, options) {
  test(`static: ${name}`, () => visit(site, hash, steps, options));
}

export function onServer(name, hash, steps, options) {
  test(`serve: ${name}`, () => visit(server, hash, steps, options));
}

/** For what the host decides: how searches run and stop, the book, refusals, headers and addresses. */
export function onBothHosts(name, hash, steps, options) {
  onSite(name, hash, steps, options);
  onServer(name, hash, steps, options);
}

/** A test with a host of its own, which it may alter or break. */
export function onOwnSite(name, steps) {
  test(`static: ${name}`, async (context) => {
    const host = await startSite();
    context.after(host.stop);
    await visit(host, null, steps);
  });
}
