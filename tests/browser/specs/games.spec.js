import { BLACK_WINS, expect, test } from "../support/fixtures.js";
import { Player } from "../support/player.js";

async function winThenResign(player) {
  await player.start("2 Players", "Renju");
  await player.play(BLACK_WINS);
  await player.press("Change setup");
  await player.start("vs Computer", "Freestyle");
  await player.play("h8");
  await player.press("New game");
  await player.follow("Games");
  await expect(player.games).toHaveText([/^You resigned · Level 3, as Black/, /^Black won · 2 Players.*Renju · Ugetsu D6 · 9 moves/]);
}

test("games are listed, filtered, opened and deleted, which leaves the stats alone", async ({ player, page }) => {
  await winThenResign(player);
  await page.getByText("More filters").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Renju");
  await expect(player.games).toHaveText([/^Black won/]);
  await player.games.click();
  await expect(player.stones).toHaveCount(9);
  await page.keyboard.press(",");
  await expect(player.status).toHaveText("Move 8 of 9: White K9.");

  await page.goBack();
  await expect(player.games).toHaveText([/^Black won/]);
  await page.getByText("More filters").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("All rules");
  await expect(player.games).toHaveCount(2);
  await page.getByRole("button", { name: "Delete" }).first().click();
  await player.press("Delete for good");
  await expect(player.games).toHaveText([/^Black won/]);
  await player.reload();
  await expect(player.games).toHaveText([/^Black won/]);
  await player.follow("Play");
  await expect(player.stat("Losses")).toHaveText("1");
});

test("a practice game from an earlier move leaves the stats alone", async ({ player }) => {
  await player.start("Level 5");
  await player.lose();
  for (const step of ["First", "Next move", "Next move"]) await player.press(step);
  await player.press("Play on against the computer");
  await player.lose();
  await player.press("Back to your game");
  await expect(player.stat("Losses")).toHaveText("1");
});

test("a backup restores on another device, twice over without doubles", async ({ player, browser, site }) => {
  await player.configure("Move numbers");
  await winThenResign(player);
  const backup = await player.download("Back up");

  const device = await browser.newContext({ serviceWorkers: "block" });
  const other = await new Player(await device.newPage(), site.url).open();
  await other.play("a1");
  await other.press("New game");
  await other.follow("Games");
  await other.press("Restore");
  await other.pick(backup);
  await expect(other.dialog).toContainText("2 games added");
  await other.pick(backup);
  await expect(other.dialog).toContainText("No new games");
  await other.pick(backup.subarray(0, 300));
  await expect(other.alert).toContainText("damaged or cut short");
  await other.press("Close");
  await expect(other.games).toHaveCount(3);
  await other.follow("Play");
  await expect(other.stat("Losses")).toHaveText("2");
  await other.play("h8");
  await expect(other.cell("h8")).toHaveAttribute("data-number", "1");
  await device.close();
});

test("an empty list invites a game, which can then be resumed, and chips filter", async ({ player, page }) => {
  await player.follow("Games");
  await player.follow("Play a game");
  await player.play("h8");
  await player.press("New game");
  await player.play("a1");
  await player.awaitTurn();
  await player.follow("Games");
  await expect(player.games).toHaveText([/vs Fox.*Resume$/, /^You resigned/]);
  await player.press("Lost");
  await expect(player.games).toHaveText([/^You resigned/]);
  await player.press("Won");
  await expect(page.getByText("No games to show")).toBeVisible();
  await player.press("All");
  await player.games.filter({ hasText: "Resume" }).click();
  await expect(player.headline).toHaveText("Your move");
});

test("imports are listed by their date, go on past a pass, and keep their page", async ({ player, page }) => {
  const years = Array.from({ length: 25 }, (_, index) => 1990 + ((index * 7) % 25));
  const games = years.map((year) => `(;SZ[15]DT[${year}-03-04];B[hh];W[ig]${year === 2014 ? ";B[];W[aa]" : ""})`);
  await player.follow("Games");
  await player.paste(games.join(""));
  await player.press("Add all to Games");
  await expect(player.dialog).toContainText("25 games added");
  await player.press("Close");
  await expect(player.games.first()).toContainText(/2014-03-04.*3 moves/);
  await player.press("Next page");
  const oldest = [/1994/, /1993/, /1992/, /1991/, /1990/];
  await expect(player.games).toHaveText(oldest);
  await player.games.first().click();
  await expect(player.stones).toHaveCount(2);
  await page.goBack();
  await expect(player.games).toHaveText(oldest);
});

test("a picture is not taken for a record", async ({ player, site }) => {
  await player.press("Import");
  await player.pick(site.files.get("icons/icon-192.png"));
  await expect(player.alert).toContainText(/no game|not a game/i);
});
