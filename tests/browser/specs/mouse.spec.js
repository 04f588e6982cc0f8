import { BLACK_WINS, expect, test } from "../support/fixtures.js";

test("a first visit offers the usual game, and a click on the board starts it", async ({ player, page }) => {
  await player.unfoldOptions();
  for (const name of ["vs Computer", "Black", "Level 3", "Freestyle"]) {
    await expect(page.getByRole("radio", { name })).toBeChecked();
  }
  await expect(player.board.getByRole("gridcell")).toHaveCount(225);
  await player.play("h8");
  await expect(player.status).toHaveText(/You H8\.|White \w+\. Your move\./);
  await expect(player.stones).toHaveCount(2);
  await expect(player.button("Start game")).toBeHidden();
});

test("two players finish a game, which undo takes back", async ({ player }) => {
  await player.start("2 Players");
  await player.play(BLACK_WINS);
  await expect(player.status).toHaveText("Black L8. Black wins. Five from H8 to L8.");
  await expect(player.board.getByRole("gridcell", { name: "winning line" })).toHaveCount(5);
  await expect(player.cell("l8")).toHaveAccessibleName("L8, black, last move, winning line");
  await expect(player.stat("Black wins")).toHaveText("1");

  await player.cell("l9").click();
  await expect(player.status).toHaveText("The game is over.");
  await player.press("Undo");
  await expect(player.stat("Black wins")).toHaveText("0");
  await expect(player.stones).toHaveCount(8);
});

test("a taken point is refused, and a double click is one move", async ({ player }) => {
  await player.start("2 Players");
  await player.play("h8i9");
  await player.cell("i9").click();
  await expect(player.status).toHaveText("I9 is taken by White.");
  await player.cell("g7").dblclick();
  await expect(player.status).toHaveText("Black G7. White to move.");
  await expect(player.stones).toHaveCount(3);
});

test("a ghost stone follows the mouse, and changes nothing in the page", async ({ player }) => {
  await player.start("2 Players");
  const changes = await player.watchBoard();
  await player.cell("c3").hover();
  await player.cell("d4").hover();
  const ghost = (point) => player.cell(point).evaluate((cell) => getComputedStyle(cell, "::before").content);
  expect([await ghost("d4"), await ghost("c3")]).toEqual(['""', "none"]);
  expect(await changes()).toEqual([]);
});

test("a ghost stone has the mover's colour, on the point where the other side would win too", async ({ player }) => {
  await player.start("2 Players");
  await player.configure("Show threes, fours and winning points");
  await player.play("a1h8a3i8a5j8a7k8");
  await player.cell("l8").hover();
  const face = (point, part) => player.cell(point).evaluate((cell, part) => getComputedStyle(cell, part).backgroundImage, part);
  expect(await face("l8", "::before")).toBe(await face("a1", "::before"));
  expect(await face("l8", "::after")).toBe(await face("h8", "::before"));
});

test("Renju marks a forbidden point, and shows why it is refused", async ({ player, page }) => {
  await player.start("2 Players", "Renju");
  await player.play("g8a1i8a3h7a5h9a7");
  await expect(player.cell("h8")).toHaveAccessibleName("H8, empty, forbidden");
  await player.cell("h8").click();
  await expect(player.status).toHaveText(
    "H8 is forbidden for Black: two open threes, row 8 and column H. Still your move.",
  );
  await expect(page.locator(".fouling[data-stone]")).toHaveCount(4);
});

test("choices, mute and theme are remembered", async ({ player, page }) => {
  await player.choose("White", "Level 6", "Standard");
  await player.press("Mute");
  await player.configure("Dark", "radio");
  const tab = await player.newTab();
  await tab.unfoldOptions();
  for (const name of ["White", "Level 6", "Standard"]) {
    await expect(tab.page.getByRole("radio", { name })).toBeChecked();
  }
  await expect(tab.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(25, 22, 17)");
});

test("a stone makes a sound unless muted", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  const player = await visitor.open();
  await player.start("2 Players");
  await player.press("Mute");
  await player.play("h8");
  await player.press("Mute");
  await player.play("i9");
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(3);
});

test("resetting the stats asks first", async ({ player }) => {
  await player.play("h8");
  await player.press("New game");
  await player.press("Reset stats");
  await player.press("Cancel");
  await expect(player.stat("Losses")).toHaveText("1");
  await player.press("Reset stats");
  await player.press("Reset");
  await expect(player.stat("Losses")).toHaveText("0");
});

test("the guide leaves the game as it was, and its diagrams have words", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play("h8i9");
  await player.follow("Guide");
  await expect(page.getByRole("img", { name: /^Black, 3 stones/ }).first()).toBeVisible();
  await page.keyboard.press("n");
  await player.reload();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  await player.follow("Play");
  await expect(player.stones).toHaveCount(2);
});
