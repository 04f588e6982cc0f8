import { expect, test } from "../support/fixtures.js";

test("a pasted move list opens, and is kept", async ({ player }) => {
  await player.paste("My best game\n1. H8 I9 2. G6");
  await expect(player.cell("g6")).toHaveAccessibleName("G6, black, last move");
  await expect(player.dialog).toBeHidden();
  await player.follow("Games");
  await expect(player.games).toHaveText([/^Unfinished · Imported/]);
});

test("names in a legacy encoding are read, and markup stays text", async ({ player, page }) => {
  const gbk = Buffer.from([0xba, 0xda, 0xb7, 0xbd]);
  const parts = ["(;CA[gb2312]SZ[15]PB[", gbk, "]PW[<img src=x>];B[hh];W[ig])"];
  await player.press("Import");
  await player.pick(Buffer.concat(parts.map((part) => Buffer.from(part))));
  await expect(page.getByText("黑方 against <img src=x>")).toBeVisible();
});

test("a file dropped on the page opens, and a Renju foul is White's win", async ({ player, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["#moves=g8a1i8a3h7a5h9a7h8&rules=renju"], "game.dat"));
    return dragged;
  });
  await player.board.dispatchEvent("drop", { dataTransfer });
  await expect(player.status).toContainText("White wins. Black's H8 is a foul");
});

test("a record that cannot be played names the cause and the move", async ({ player }) => {
  await player.paste("(;GM[1];B[pd])");
  await expect(player.alert).toContainText("The board is 19×19");
  await player.press("Close");
  await player.paste("h8 i9 i16");
  await expect(player.alert).toContainText("Move 3: I16 is off the board.");
  await player.press("Open the first 2 moves");
  await expect(player.stones).toHaveCount(2);
  await player.paste("(;SZ[15];B[hh];W[];B[aa])");
  await expect(player.cell("a15")).toHaveAttribute("data-stone", "black");
  await expect(player.stones).toHaveCount(2);
});

test("a file of many games offers a list, which can be searched and added whole", async ({ player, page }) => {
  const games = Array.from({ length: 45 }, (_, index) => `(;SZ[15]PB[Player ${index + 1}.];B[hh];W[ig])`);
  await player.press("Import");
  await player.pick(Buffer.from(`${games.join("")}(;SZ[15];B[hh];W[hh])`));
  await expect(player.dialog).toContainText("1 to 20 of 46 games.");
  await player.press("Next page");
  await expect(player.games.first()).toContainText("21. Unfinished · Player 21.");
  await player.press("Add all to Games");
  await expect(player.dialog).toContainText("45 games added. One game could not be read");
  await page.getByRole("textbox", { name: "Player's name" }).fill("er 33.");
  await expect(player.games).toHaveCount(1);
  await player.games.click();
  await expect(player.dialog).toBeHidden();
  await expect(page.getByText("Player 33. against")).toBeVisible();
  await player.follow("Games");
  await expect(page.getByText("1 to 20 of 45 games.")).toBeVisible();
});
