import { AxeBuilder } from "@axe-core/playwright";

import { BLACK_WINS, PHONE, expect, test } from "../support/fixtures.js";

async function check(page) {
  // Half faded in, a colour has less contrast than it will.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.slow();
    test.use({ colorScheme, reducedMotion: "reduce" });

    test("setup, play and study", async ({ player, page }) => {
      await check(page);
      await player.unfoldOptions();
      await check(page);
      await player.start("White", "Swap2");
      await player.button("Take Black").waitFor();
      await check(page);
      await player.press("Take White");
      await player.press("Change setup");
      await check(page);
      await player.open(`#moves=${BLACK_WINS}&rules=renju`);
      await player.result.waitFor();
      await check(page);
      await player.field.focus();
      await page.getByText("Ask about the position").click();
      await player.press("Previous move");
      await check(page);
    });

    test("a tournament opening", async ({ player, page }) => {
      await player.choose("2 Players", "Renju", "Soosyrv-8");
      await check(page);
      await player.start();
      await player.play("h8h9j10i9");
      await check(page);
      await player.press("2");
      await player.cell("g9").click();
      await expect(player.cell("g9")).toHaveAccessibleName(/offered/);
      await check(page);
    });

    test("review and analysis", async ({ visitor, page }) => {
      const player = await visitor.open("#moves=h8h9i8i9k8g10j8g8l8");
      await player.press("Review");
      await page.getByRole("heading", { name: "unblocked" }).waitFor();
      await check(page);
      await player.press("Show me");
      await check(page);
      await player.press("Analyse");
      await page.getByRole("button", { name: "wins in" }).first().waitFor();
      await check(page);
      for (const command of ["first", "a1", "note Far off", "label b2 A", "show 1", "first"]) await player.type(command);
      await page.getByRole("region", { name: "Games with this position" }).waitFor();
      await check(page);
      await player.press("Set up stones");
      await check(page);
    });

    test("no games yet", async ({ visitor, page }) => {
      await visitor.open("#games");
      await page.getByText("Your first game goes here").waitFor();
      await check(page);
    });

    test("puzzles and lessons", async ({ visitor, page }) => {
      const player = await visitor.open("#puzzles/daily");
      await player.press("Solution");
      await check(page);
      await player.follow("All puzzles");
      await page.locator(".daily img").waitFor();
      await check(page);
      await player.follow("Blocking a four");
      await page.getByRole("heading", { name: "Stop White" }).waitFor();
      await player.type("a1");
      await expect(page.locator("#task")).toContainText("A1 loses");
      await check(page);
    });

    test("dialogs", async ({ player, page }) => {
      await player.start();
      for (const opener of ["Settings", "Share", "Reset stats"]) {
        await player.press(opener);
        await check(page);
        await player.press("Close");
      }
      await page.keyboard.press("?");
      await check(page);
      await player.press("Close");
      await player.paste("h8h8");
      await expect(player.alert).toContainText("H8");
      await check(page);
    });

    test("games and guide, on a phone", async ({ player, page }) => {
      await page.setViewportSize(PHONE.viewport);
      await player.start("Level 5");
      await player.lose();
      await check(page);
      await player.press("Close the result");
      await player.press("Stats");
      await check(page);
      await player.press("Close");
      await player.follow("Games");
      await player.paste("h8i9\nh8h9\nh8h7");
      await player.press("Add all to Games");
      await expect(player.dialog).toContainText("3 games added");
      await check(page);
      await player.press("Close");
      await page.getByRole("button", { name: "Delete" }).first().click();
      await check(page);
      await player.follow("Guide");
      await check(page);
    });
  });
}
