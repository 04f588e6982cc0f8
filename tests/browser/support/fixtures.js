// Gives each test its own server and a player, and fails it on a page error, a breach of the security
// policy or an outside request.

import { test as base, expect } from "@playwright/test";

import { Player } from "./player.js";
import { startOurRelay } from "./relays.js";
import { serve } from "./server.js";

export { expect };

export const BLACK_WINS = "h8h9i8i9j8j9k8k9l8";
/** The most bytes, gzipped, that may be sent before the board takes a move. */
export const FIRST_LOAD_BUDGET = 400_000;
export const ARCHIVE_WORKER = "archive_worker_bg.wasm";
export const ENGINE_WORKER = "engine_worker_bg.wasm";
export const LATER_PART = "split_later.wasm";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Someone with a browser profile of their own, who has not opened the page yet. */
async function someoneElse({ browser, site }, use) {
  const [profile, faults] = [await browser.newContext({ serviceWorkers: "block" }), []];
  profile.on("weberror", (error) => faults.push(error.error().message));
  await use(new Player(await profile.newPage(), site.url));
  await profile.close();
  expect(faults).toEqual([]);
}

export const test = base.extend({
  /** Set for a test that breaks the worker on purpose. */
  expectsErrors: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  // eslint-disable-next-line no-empty-pattern -- as above.
  ours: async ({}, use) => {
    const server = await startOurRelay();
    await use(server);
    await server.stop();
  },

  /** A player who has not opened the page yet. */
  visitor: async ({ page, context, site, expectsErrors }, use) => {
    const faults = [];
    context.on("weberror", (error) => expectsErrors || faults.push(error.error().message));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(site.url)) faults.push(`request for ${url}`);
    });
    await use(new Player(page, site.url));
    expect(faults).toEqual([]);
  },

  player: async ({ visitor }, use) => use(await visitor.open()),

  friend: someoneElse,
  onlooker: someoneElse,
});
