// The one game that runs in every browser.

import { expect, test } from "../support/fixtures.js";

test("a game against the computer is played, counted and kept", async ({ visitor }) => {
  const player = await visitor.openSeeded();
  await player.start("Level 5");
  await player.lose();
  await expect(player.status).toContainText("Computer wins");
  await player.press("Review");
  await expect(player.page.locator("#coach")).toContainText("Moment 1 of");
  await player.reload();
  await expect(player.stat("Losses")).toHaveText("1");
  await player.follow("Games");
  await expect(player.games).toHaveText([/You lost · Level 5, as Black/]);
});
