// Takes screenshots of the main screens at five sizes, light and dark, into screenshots/.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";

const SIZES = [[320, 568], [390, 844], [844, 390], [820, 1180], [1440, 900]];

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
for (const [width, height] of SIZES) {
  for (const colorScheme of ["light", "dark"]) {
    const context = await browser.newContext({ viewport: { width, height }, colorScheme, reducedMotion: "reduce" });
    const player = await new Player(await context.newPage(), site.url).open();
    const shoot = async (name) => {
      await player.page.mouse.move(0, 0);
      await player.page.screenshot({ path: `screenshots/${name}-${width}x${height}-${colorScheme}.png` });
    };

    await shoot("setup");
    await player.start("2 Players", "Renju");
    await player.play("h8i9g7i7i8g8j9h9g9f10h10f8h6k10");
    await shoot("game");
    await player.press("Settings");
    await shoot("settings");
    await player.press("Close");
    await player.press("Change setup");
    await player.start("vs Computer", "White", "Swap2");
    await player.button("Take Black").waitFor();
    await shoot("swap2");
    await player.open("#moves=h8i9g7i7i8g8j9h9g9f10h10f8h6k10i6f9f7f11e8f12");
    await player.type("review");
    await player.button("Next moment").waitFor();
    await player.page.evaluate(() => scrollTo(0, 0));
    await shoot("review");
    await player.open("#puzzles/daily");
    await player.button("Solution").waitFor();
    await shoot("puzzle");
    await player.follow("Games");
    await player.games.first().waitFor();
    await shoot("games");
    await player.follow("Guide");
    await shoot("guide");
    await context.close();
  }
}
await browser.close();
site.close();
