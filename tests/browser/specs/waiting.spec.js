// Every fetch and worker has a time limit, a message and Retry.

import { ARCHIVE_WORKER, ENGINE_WORKER, LATER_PART, expect, test } from "../support/fixtures.js";

test.use({ expectsErrors: true });

const remedy = (player, name) => player.alert.getByRole("button", { name, exact: true });

/** For each file: its time limit in seconds, what makes the page need it, and what shows that it came. */
const FILES = {
  "puzzles.txt": [15, (player) => player.follow("Puzzles"), (player) => player.page.locator(".daily img")],
  [LATER_PART]: [15, (player) => player.press("Settings"), (player) => player.page.getByText("Theme")],
  [ENGINE_WORKER]: [20, (player) => player.play("h8"), (player) => player.stones.nth(1)],
  [ARCHIVE_WORKER]: [20, (player) => player.follow("Games"), (player) => player.page.getByText("Your first game goes here")],
};

for (const [name, [seconds, need, sign]] of Object.entries(FILES)) {
  test(`${name} hangs: the page says so after ${seconds} s, and Retry recovers`, async ({ visitor, page, site }) => {
    await page.clock.install();
    const stall = site.stall(name);
    const player = await visitor.open();
    await need(player);
    // A worker may be started a second time before the player is troubled.
    await expect(async () => {
      expect(stall.waiting).not.toEqual([]);
      await page.clock.fastForward(seconds * 1000);
      expect(await remedy(player, "Retry").isVisible()).toBe(true);
    }).toPass({ timeout: 10_000, intervals: [250] });
    stall.refuse();
    await remedy(player, "Retry").click();
    await expect(sign(player)).toBeVisible();
    await expect(player.alert).toBeEmpty();
  });

  test(`${name} is missing: the page says so, and Retry recovers`, async ({ visitor, site }) => {
    const bringBack = site.withhold(name);
    const player = await visitor.open();
    await need(player);
    await expect(remedy(player, "Reload page")).toBeVisible();
    // A request that is still under way may find the file too, and take the button away.
    const retry = await remedy(player, "Retry").elementHandle();
    bringBack();
    await retry.evaluate((button) => button.click());
    await expect(sign(player)).toBeVisible();
    await expect(player.alert).toBeEmpty();
  });
}

test("an archive worker that dies is replaced", async ({ player, page }) => {
  await player.paste("h8 i9 g6");
  await expect(player.stones).toHaveCount(3);
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("out of memory");
    };
  });
  await player.follow("Games");
  // A later request may bring a new worker first, and take Retry away.
  await expect(async () => {
    await remedy(player, "Retry").evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    expect(await player.games.count()).toBe(1);
  }).toPass({ timeout: 15_000 });
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("a language file that hangs gives way to English after 5 s, and Retry brings it", async ({ visitor, page, site }) => {
    await page.clock.install();
    const stall = site.stall("ja.txt");
    await page.goto(site.url);
    await expect.poll(() => stall.waiting.length).toBe(1);
    await page.clock.fastForward(5000);
    await expect(visitor.button("Start game")).toBeVisible();
    await page.clock.fastForward(10_000);
    await expect(remedy(visitor, "Retry")).toBeVisible();
    stall.refuse();
    await remedy(visitor, "Retry").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(visitor.alert).toBeEmpty();
  });
});

test("without the net the page says that the computer is weaker, and the next move tries again", async ({ player, site }) => {
  const bringBack = site.withhold("net.bin");
  await player.start("White", "Level 8");
  await expect(player.stones).toHaveCount(1);
  await expect(player.alert).toContainText("weaker");
  bringBack();
  await player.play("a1");
  await expect(player.stones).toHaveCount(3);
  expect(site.sent.map(({ path }) => path)).toContain(site.pathOf("net.bin"));
  await expect(player.alert).toBeEmpty();
});

test("a tab whose release has left the host offers to reload, and keeps its game", async ({ player, site }) => {
  site.publish("0123456789abcdef");
  await player.play("h8");
  await remedy(player, "Reload page").click();
  await expect(player.page.locator("html")).toHaveAttribute("data-release", "0123456789abcdef");
  await expect(player.stones).toHaveCount(2);
  await expect(player.alert).toBeEmpty();
});
