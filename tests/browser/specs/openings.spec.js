import { expect, test } from "../support/fixtures.js";
import { points } from "../support/player.js";

const offered = (player) => player.page.locator("[role=gridcell].offered");

test("Taraguchi-10 by keyboard and speech, with an undo and a reload among the offers", async ({ player, page }) => {
  await player.start("2 Players", "Renju", "Taraguchi-10");
  await expect(player.status).toContainText("It goes on H8.");
  await expect(player.cell("h8")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.cell("i9")).toHaveAccessibleName(/, allowed/);
  await player.button("Swap colours").press("Enter");
  await expect(player.status).toContainText("Player 2 takes Black");
  await expect(player.cell("h8")).toBeFocused();
  for (const point of ["i9", "g7", "l8"]) await player.type(point);
  await expect(player.status).toContainText("Not L8. It goes in the 7×7 square");
  for (const command of ["g9", "declare 10", "h9", "a1", "undo"]) await player.type(command);
  await player.reload();
  await expect(offered(player)).toHaveCount(1);
  for (const point of points("h7 i7 f6 g8 i8 f8 g6 h6 j9")) await player.type(point);
  await expect(player.status).toContainText("Pick the offer");
  for (const point of ["h7", "f8"]) await player.type(point);
  await expect(player.stones).toHaveCount(6);
  await expect(offered(player)).toHaveCount(0);
});

test("the computer opens under Soosyrv-8, and offers as many fifth moves as are declared", async ({ player }) => {
  await player.start("Level 3", "White", "Renju", "Soosyrv-8");
  await player.button("Swap colours").waitFor();
  await expect(player.stones).toHaveCount(3);
  await player.play("a1");
  await player.press("3");
  // So poor a fourth move leaves Black no reason to swap.
  await expect(offered(player)).toHaveCount(3);
  await offered(player).first().click();
  await player.play("o15");
  await expect(player.stones).toHaveCount(7);
});

test("Soosyrv-8 online, to a draw by two passes", async ({ visitor: host, friend: guest, site, ours }) => {
  site.list(ours.relay);
  await host.open();
  await guest.join(await host.invite("Renju", "Soosyrv-8"));
  await host.play("h8h9h6");
  await guest.press("Swap colours");
  await expect(host.status).toContainText("place stone 4");
  await host.play("h10");
  await host.press("2");
  await guest.button("Swap colours").waitFor();
  for (const point of ["g8", "i8"]) await guest.cell(point).click();
  await expect(guest.status).toContainText("I8 is the same move as G8");
  await guest.cell("g7").click();
  await expect(offered(host)).toHaveCount(2);
  await host.play("g7i7");
  await expect(guest.stones).toHaveCount(6);
  await guest.type("pass");
  await expect(host.status).toContainText("Black passes");
  await host.type("pass");
  for (const player of [host, guest]) await expect(player.result).toContainText("Both players passed");
});
