// Clocks on one device.

import { expect, test } from "../support/fixtures.js";

test("low time is shown and spoken, and time running out loses to the computer", async ({ visitor: player, page }) => {
  await page.clock.install();
  await player.open();
  await player.start("3 min");
  await player.play("h8");
  await player.awaitTurn();
  await expect(player.clock("Black")).toHaveClass(/is-running/);
  await page.clock.fastForward("02:31");
  await expect(player.status).toContainText(/\d+ seconds left/);
  await expect(player.clock("Black")).toHaveClass(/is-low/);
  await page.clock.fastForward("00:30");
  await expect(player.result).toContainText("Black ran out of time");
  await player.reload();
  await expect(player.clock("Black")).toHaveText("0:00");
  await expect(player.stat("Losses")).toHaveText("1");
});

test("a reload gives no time back", async ({ visitor: player, page }) => {
  await page.clock.install();
  await player.open();
  await player.start("2 Players", "5 min");
  await player.play("h8");
  await player.clock("White").waitFor();
  await page.clock.fastForward("02:10");
  await player.reload();
  await expect(player.clock("White")).toHaveText(/^2:/);
  await expect(player.clock("Black")).toHaveText("5:00");
});
