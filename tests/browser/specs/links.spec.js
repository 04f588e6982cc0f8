import { BLACK_WINS, expect, test } from "../support/fixtures.js";
import { Player, points } from "../support/player.js";

const permissions = ["clipboard-read", "clipboard-write"];
test.use({ permissions });

const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

test("two people with separate browser profiles play a whole game by link", async ({ player, browser, site }) => {
  const profile = await browser.newContext({ permissions, serviceWorkers: "block" });
  const friend = new Player(await profile.newPage(), site.url);
  await player.choose("2 Players", "Standard");
  await player.press("Play by link");
  let [mover, waiter] = [player, friend];
  for (const [count, point] of points(BLACK_WINS).entries()) {
    await expect(mover.stones).toHaveCount(count);
    await mover.play(point);
    await mover.press("Send link");
    await expect(mover.status).toContainText("Link copied");
    // The clipboard is the machine's, so other tests share it. The address holds the same link.
    await waiter.open(new URL(mover.page.url()).hash);
    [mover, waiter] = [waiter, mover];
  }
  expect(friend.page.url()).toContain(`${site.url}#moves=${BLACK_WINS}&rules=standard`);
  for (const side of [player, friend]) {
    await expect(side.headline).toHaveText("Black wins");
    await side.follow("Games");
    await expect(side.games).toHaveText([/^Black won · By link/]);
  }
  await profile.close();
});

test("a link opened during a game leaves that game as it was", async ({ player, page }) => {
  await player.play("a1");
  await player.awaitTurn();
  await player.open("#moves=h8i9g7&rules=renju");
  await expect(player.cell("g7")).toHaveAccessibleName("G7, black, last move");
  await expect(page.getByText("Shagetsu I11 · By link")).toBeVisible();
  await player.play("j10");
  await player.reload();
  await expect(player.stones).toHaveCount(4);
  await player.press("Back to your game");
  await expect(player.stones).toHaveCount(2);
  await expect(player.cell("a1")).toHaveAttribute("data-stone", "black");
  await expect(player.stat("Losses")).toHaveText("0");
  expect(page.url()).toBe(player.url);
});

test("a link can hold a set-up position", async ({ visitor }) => {
  const player = await visitor.open("#black=h8i8j8&white=h9&turn=white");
  await expect(player.stones).toHaveCount(4);
  await player.play("k8");
  await expect(player.cell("k8")).toHaveAttribute("data-stone", "white");
});

test("a broken link names its fault, and offers the moves before it", async ({ visitor }) => {
  const player = await visitor.open("#moves=h8i9h8g7");
  await expect(player.alert).toContainText("This link is broken. Move 3: H8 is already taken.");
  await expect(player.stones).toHaveCount(0);
  await player.press("Open the first 2 moves");
  await expect(player.stones).toHaveCount(2);
  await expect(player.alert).toBeEmpty();
  await player.open("#moves=h8&rules=<b>caro</b>");
  await expect(player.alert).toContainText('does not have the rules "<b>caro</b>"');
});

test("Share copies the link, the moves and a picture, and downloads records", async ({ visitor, page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => (window.shared = url);
    // Each test gets a clipboard of its own.
    let held;
    navigator.clipboard.writeText = async (text) => void (held = text);
    navigator.clipboard.readText = async () => held;
  });
  const player = await visitor.open();
  await player.start("2 Players", "Renju");
  await player.play("h8i9g6");
  await player.press("Share");
  const link = `${site.url}#moves=h8i9g6&rules=renju`;
  await player.press("Copy link");
  expect(await clipboard(player)).toBe(link);
  await player.press("Copy moves");
  expect(await clipboard(player)).toBe("h8i9g6");
  await player.press("Send to…");
  expect(await page.evaluate(() => window.shared)).toBe(link);
  await player.press("Copy picture");
  await expect(player.dialog).toContainText("Picture copied.");

  expect(`${await player.download("Download .sgf")}`).toMatch(/GM\[4\].*;B\[hh\];W\[ig\];B\[gj\]/s);
  expect(`${await player.download("Download .psq")}`).toMatch(/^Piskvorky 15x15.*\s8,8,0\s+9,7,0\s+7,10,0/s);
  expect((await player.download("Download .png")).readUInt32BE(16)).toBe(1296);
});
