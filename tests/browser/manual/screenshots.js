// Takes screenshots of every screen at six sizes, light and dark, into screenshots/.
// `node manual/screenshots.js 390x844-light` takes only those.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../support/browsers.js";
import { beat } from "../support/opponent.js";
import { Player, alternate } from "../support/player.js";
import { startOurRelay } from "../support/relays.js";
import { serve } from "../support/server.js";

const SIZES = [[320, 568], [360, 640], [390, 844], [844, 390], [1024, 768], [1366, 768]];
const wanted = process.argv.slice(2);

const [site, server] = [await serve(), await startOurRelay()];
site.list(server.relay);
const browser = await chromium.launch(chromiumOptions());
for (const [width, height] of SIZES) {
  for (const colorScheme of ["light", "dark"]) {
    const setting = `${width}x${height}-${colorScheme}`;
    if (wanted.length > 0 && !wanted.includes(setting)) continue;
    const context = await browser.newContext({ viewport: { width, height }, colorScheme, reducedMotion: "reduce" });
    const player = await new Player(await context.newPage(), site.url).open();
    const shoot = async (name, ready) => {
      await ready?.waitFor();
      await player.page.mouse.move(0, 0);
      await player.page.evaluate(() => scrollTo(0, 0));
      await player.page.screenshot({ path: `screenshots/${setting}-${name}.png`, animations: "disabled" });
    };

    await shoot("setup");
    await player.follow("Games");
    await shoot("empty", player.page.locator(".empty"));
    await player.follow("Play");
    await player.start("Level 1");
    await beat(player);
    await shoot("won");
    await player.press("Next opponent: Rabbit");
    for (const point of ["h8", "c3"]) await player.play(point).then(() => player.awaitTurn());
    await shoot("play");
    await player.press("Settings");
    await shoot("settings", player.dialog.getByRole("combobox"));
    await player.press("Close");
    await player.press("Change setup");
    await shoot("returning");
    await player.choose("Level 5", "White", "Swap2");
    await shoot("options");
    await player.start();
    await shoot("swap2", player.button("Take Black"));
    await player.press("Take Black");
    await player.lose();
    await shoot("lost");
    await player.press("Review");
    await shoot("review", player.button("Next moment"));
    await player.follow("Play");
    await player.press("Change setup");
    await player.choose("2 Players", "Renju", "Taraguchi-10");
    await shoot("renju-options");
    await player.start();
    await player.play("h8i9g7g9");
    await shoot("taraguchi");
    await player.press("Offer ten");
    for (const point of ["h9", "h7", "i7", "f6"]) await player.cell(point).click();
    await shoot("offers");
    await player.press("Change setup");
    await player.start("Soosyrv-8");
    await player.play("h8h9j10i9");
    await shoot("declare");
    await player.open("#guide/taraguchi");
    await player.page.locator("article").waitFor();
    await player.page.screenshot({ path: `screenshots/${setting}-guide-taraguchi.png` });
    await player.open("#moves=h8h9h6g9i9g7g8j8&view=analysis");
    await player.page.getByRole("tree").waitFor();
    for (const command of ["back", "back", "note Blocks Black's diagonal from below.", "back", "j10", "g8", "note Or from above.", "triangle g8", "label k11 A", "title Zuisei"]) {
      await player.type(command);
    }
    await player.reload();
    await shoot("analysis", player.page.locator(".lines li").first());
    await player.follow("Puzzles");
    await shoot("puzzles", player.page.locator(".daily img"));
    await player.open("#puzzles/daily");
    await shoot("puzzle", player.button("Solution"));
    await player.follow("Games");
    await shoot("games", player.games.first());
    await player.follow("Guide");
    await shoot("guide", player.page.locator("article"));

    const friend = new Player(await browser.newPage(), site.url);
    await player.follow("Play");
    await player.press("Change setup");
    await player.choose("Online");
    await shoot("online", player.page.getByRole("textbox", { name: "Your name" }));
    const invite = await player.invite("Black", "Freestyle", "Swap2", "5 min");
    await shoot("invite");
    await friend.join(invite, "Bo");
    await player.play("h8h9i9");
    await friend.press("Take White");
    await alternate([friend, player], "g7i8j10");
    await friend.press("Undo");
    await shoot("takeback", player.button("Accept"));
    await player.press("Decline");
    await context.setOffline(true);
    await player.play("g8");
    await shoot("cut-off", player.page.getByText("not sent yet").first());
    await context.setOffline(false);
    await friend.press("Resign");
    await friend.press("Yes, resign");
    await shoot("beat-friend", player.result);
    await player.open(await friend.press("Change setup").then(() => friend.invite()));
    await shoot("invited", player.button("Join"));
    await friend.page.close();
    await context.close();
  }
}
await browser.close();
site.close();
await server.stop();
