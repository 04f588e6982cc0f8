// No game is lost, doubled, revived or replaced by an older copy.

import { ARCHIVE_WORKER, BLACK_WINS, expect, test } from "../support/fixtures.js";
import { fillStorage } from "../support/player.js";

const HOUR = 3_600_000;

test("a deleted game is gone everywhere", async ({ player }) => {
  await player.play("a1");
  await player.awaitTurn();
  await player.follow("Games");
  await player.deleteGame("Unfinished");
  const tab = await player.newTab();
  await expect(tab.button("Start game")).toBeVisible();
  await player.follow("Play");
  await expect(player.stones).toHaveCount(0);
  await tab.start();
  await expect(tab.stat("Losses")).toHaveText("0");
});

test("opening a stored game never changes it", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play(BLACK_WINS);
  await player.follow("Games");
  await player.games.click();
  await expect(player.stones).toHaveCount(9);
  for (const key of ["u", "u"]) await page.keyboard.press(key);
  await player.cell("a1").click();
  await player.follow("Games");
  await expect(player.games.filter({ hasText: /^Black won.*9 moves/ })).toHaveCount(1);
  const tab = await player.newTab();
  await expect(tab.stat("Black wins")).toHaveText("1");
});

test("a copy left behind in full storage never replaces the finished game", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play("h8h9i8i9j8j9k8k9");
  await page.evaluate(fillStorage);
  await player.play("l8");
  await player.follow("Games");
  await expect(player.games).toHaveText([/^Black won/]);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
  await page.close();

  const tab = await player.newTab();
  await tab.start();
  await tab.follow("Games");
  await expect(tab.games).toHaveText([/^Black won.*9 moves/]);
  await tab.follow("Play");
  await expect(tab.stat("Black wins")).toHaveText("1");
});

test.describe("without the archive worker", () => {
  test.use({ expectsErrors: true });

  test("the player is told, and every game waits until it is stored", async ({ player, page, site }) => {
    test.slow();
    const journal = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("gomoku.journal.")));
    const bringBack = site.withhold(ARCHIVE_WORKER);
    await player.start("2 Players");
    await player.playOften(BLACK_WINS, 20);
    await expect(player.alert.getByRole("button", { name: "Retry" })).toBeVisible();
    expect(await journal()).not.toEqual([]);

    bringBack();
    await player.reload();
    await player.follow("Games");
    await expect(player.games).toHaveText(Array(20).fill(/^Black won/));
    await expect.poll(journal).toEqual([]);
  });
});

test("a game is saved after the clock is set back", async ({ visitor, page }) => {
  test.slow();
  await page.clock.setSystemTime(Date.now() + HOUR);
  const player = await visitor.open();
  await player.start("2 Players");
  await player.playOften(BLACK_WINS, 16);
  await page.clock.setSystemTime(Date.now());
  await player.paste("h8 i9 g6");
  await expect(player.stones).toHaveCount(3);
  await player.follow("Games");
  await expect(player.games).toHaveCount(17);
  await expect(player.games.filter({ hasText: "Imported" })).toHaveCount(1);
});

test("a player's own exported game imports as the same game", async ({ player }) => {
  await player.start("2 Players");
  await player.play(BLACK_WINS);
  await player.press("Share");
  const record = await player.download("Download .sgf");
  await player.press("Close");
  await player.press("Import");
  await player.pick(record);
  await expect(player.dialog).toBeHidden();
  await player.follow("Games");
  await expect(player.games).toHaveText([/^Black won/]);
});

test("the assumed rules move only when the player moves them", async ({ player }) => {
  await player.paste("(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])");
  await expect(player.stones).toHaveCount(2);
  await player.paste("h8 i9 g6");
  await expect(player.stones).toHaveCount(3);
  await player.follow("Games");
  await expect(player.games).toHaveText([/Freestyle · 3 moves/, /Renju · 2 moves/]);
});
