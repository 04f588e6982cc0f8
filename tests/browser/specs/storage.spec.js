import { readFileSync } from "node:fs";

import { BLACK_WINS, expect, test } from "../support/fixtures.js";
import { fillStorage } from "../support/player.js";

const stored = (name) => JSON.parse(readFileSync(new URL(`../../stored/${name}`, import.meta.url)));

test("what the first format stored opens whole", async ({ visitor, page, site }) => {
  const { prefs, results, games } = stored("backup-v1.json");
  const envelope = (data) => JSON.stringify({ version: 1, data });
  const tab = { game: games[1], previous: null, study: games[2], received: 1, setup_open: false, reviewing: false };
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(
    async ({ device, tab, archived }) => {
      Object.assign(localStorage, device);
      sessionStorage["gomoku.tab.v1"] = tab;
      const opening = indexedDB.open("gomoku", 1);
      opening.onupgradeneeded = () => {
        for (const [store, value] of Object.entries(archived.stores)) {
          opening.result.createObjectStore(store).put(value, archived.id);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    {
      device: {
        "gomoku.prefs.v1": envelope(prefs),
        "gomoku.results.v1": envelope(results),
        "gomoku.recent.v1": envelope(games.slice(1)),
      },
      tab: envelope(tab),
      archived: { id: games[0].id, stores: { games: envelope(games[0]), cards: envelope(stored("card-v1.json")) } },
    },
  );
  const player = await visitor.open();
  await expect(page.getByText("黑方 against <White> · 2001-02-03 · A study")).toBeVisible();
  await expect(player.stones).toHaveCount(4);
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(player.stat("Fastest win")).toHaveText("5");
  await player.follow("Games");
  await expect(player.games).toHaveText([/^Draw/, /^You resigned.*Renju · Swap2 · Meigetsu I12 · 5 moves · Assisted/, /^You won/]);
  await expect(player.alert).toBeEmpty();
});

test("two tabs share one game, count it once, and lose no results", async ({ player }) => {
  await player.start("2 Players");
  await player.play("h8h9i8i9j8j9k8k9");
  const other = await player.newTab();
  await other.play("l8");
  await expect(player.stones).toHaveCount(9);
  for (const tab of [player, other]) await tab.press("New game");
  for (const tab of [player, other]) await tab.play(BLACK_WINS);
  await player.reload();
  for (const tab of [player, other]) await expect(tab.stat("Black wins")).toHaveText("3");
});

const FAULTS = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: fillStorage,
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name} the game plays, and says once that nothing is saved`, async ({ visitor, page }) => {
    await page.addInitScript(fault);
    const player = await visitor.open();
    await player.start("2 Players");
    await expect(player.alert).toContainText("nothing is being saved");
    await player.press("Dismiss");
    await player.play(BLACK_WINS);
    await expect(player.stat("Black wins")).toHaveText("1");
    await expect(player.alert).toBeEmpty();
  });
}

test("with the archive full, the player is told, and the game goes in once there is room", async ({ player, page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.start("2 Players");
  await player.play(BLACK_WINS);
  await expect(player.alert).toContainText("nothing is being saved");
  await cdp.send("Storage.overrideQuotaForOrigin", { origin });
  await player.follow("Games");
  await expect(player.games).toHaveText([/^Black won/]);
});

for (const [name, text] of [
  ["damaged", '{"version":1,"data":{"reset_at":0,"entr'],
  ["misshapen", '{"version":1,"data":{"reset_at":-1,"entries":{}}}'],
  ["newer", '{"version":3,"data":{"reset_at":0,"entries":[]}}'],
]) {
  test(`${name} data is kept aside`, async ({ player, page }) => {
    await page.evaluate((text) => localStorage.setItem("gomoku.results.v2", text), text);
    await player.reload();
    await expect(player.alert).toContainText("kept aside");
    await player.start("2 Players");
    await player.play(BLACK_WINS);
    await player.reload();
    await expect(player.stat("Black wins")).toHaveText("1");
    expect(await page.evaluate(() => localStorage.getItem("gomoku.results.v2.aside.1"))).toBe(text);
  });
}

test("persistent storage is asked for once there is a result to keep", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => (window.asked += 1);
  });
  const player = await visitor.open();
  await player.start("2 Players");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await player.play(BLACK_WINS);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});
