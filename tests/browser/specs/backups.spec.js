// A backup moves all that it can, and says what it could not.

import { readFileSync } from "node:fs";

import { BLACK_WINS, expect, test } from "../support/fixtures.js";

const BACKUP = readFileSync(new URL("../../stored/backup-v1.json", import.meta.url));
const GAMES_LEFT_OUT = /games?\b[^.]*\b(not|cannot|left out|missing)|\b(not|only|without|but)\b[^.]*\bgames?/i;

test("a player's own backup brings back the stats that were reset", async ({ player }) => {
  await player.start("2 Players");
  await player.play(BLACK_WINS);
  await player.follow("Games");
  const backup = await player.download("Back up");
  await player.follow("Play");
  await player.press("Reset stats");
  await player.press("Reset");
  await expect(player.stat("Black wins")).toHaveText("0");
  await player.restore(backup);
  await expect(player.dialog).toContainText("restored");
  await player.press("Close");
  await player.follow("Play");
  await expect(player.stat("Black wins")).toHaveText("1");
  await player.reload();
  await expect(player.stat("Black wins")).toHaveText("1");
});

test("a game in progress, restored in another browser, resumes against its level", async ({ player, friend }) => {
  await player.start("Level 5");
  await player.play("a1");
  await player.awaitTurn();
  await player.follow("Games");
  const backup = await player.download("Back up");

  await friend.open();
  await friend.restore(backup);
  await expect(friend.dialog).toContainText("restored");
  await friend.press("Close");
  await friend.games.click();
  await expect(friend.stones).toHaveCount(2);
  await friend.play("o15");
  await expect(friend.stones).toHaveCount(4);
  await friend.follow("Games");
  await expect(friend.games).toHaveText([/^Unfinished · Level 5, as Black.*4 moves/]);
});

test.describe("with IndexedDB blocked", () => {
  test.beforeEach(({ site }) =>
    site.beforeWorkers(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    }),
  );

  test("Back up saves the stats and settings, and says that games are missing", async ({ player, friend, page }) => {
    await player.start("2 Players");
    await player.play(BLACK_WINS);
    await player.follow("Games");
    const backup = await player.download("Back up");
    await expect(page.getByText(/backup/i).filter({ hasText: GAMES_LEFT_OUT }).first()).toBeVisible();
    await friend.open();
    await friend.restore(backup);
    await expect(friend.dialog).toContainText("restored");
    await friend.press("Close");
    await friend.follow("Play");
    await expect(friend.stat("Black wins")).toHaveText("1");
  });

  test("Restore brings the stats and settings, and says that games are missing", async ({ player, page }) => {
    await player.restore(BACKUP);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(player.dialog).toContainText(GAMES_LEFT_OUT);
    await player.press("Close");
    await player.follow("Play");
    await player.choose("vs Computer");
    await expect(player.stat("Wins")).toHaveText("1");
  });
});

test("a restore that fails midway says that it is incomplete", async ({ visitor, site }) => {
  site.beforeWorkers(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 1200;
    IDBObjectStore.prototype.put = function (...values) {
      if ((room -= 1) < 0) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  const backup = JSON.parse(BACKUP);
  const games = Array.from({ length: 1000 }, (_, index) => ({ ...backup.games[0], id: index + 1 }));
  const player = await visitor.open();
  await player.restore(Buffer.from(JSON.stringify({ ...backup, games })));
  // A count, or words to that effect: that storage is full does not say that some games went in.
  await expect(player.dialog).toContainText(/500 games added.* 500 of the games could not be stored/, { timeout: 45_000 });
  await expect(player.dialog).not.toContainText(/(?<!of (the )?)1,?000 games added/);
});
