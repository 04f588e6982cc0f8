// Measures the site in Chromium. Name parts to run only those: `node manual/bench.js engine page`.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { archive } from "./bench/archive.js";
import { engine, puzzles, review } from "./bench/engine.js";
import { library } from "./bench/library.js";
import { openings } from "./bench/openings.js";
import { page } from "./bench/page.js";

const PARTS = { page, engine, puzzles, review, openings, archive, library };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

const browser = await chromium.launch(chromiumOptions());
for (const name of chosen) {
  const site = await serve();
  const open = async (options) => {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    context.setDefaultTimeout(120_000);
    return new Player(await context.newPage(), site.url).open();
  };
  console.log(name, await PARTS[name](open, site));
  await Promise.all(browser.contexts().map((context) => context.close()));
  site.close();
}
await browser.close();
