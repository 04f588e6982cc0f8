import { expect, test } from "../support/fixtures.js";

const keys = async (page, ...names) => {
  for (const name of names) await page.keyboard.press(name);
};

test("a whole game against the computer, by keyboard alone", async ({ player, page }) => {
  await keys(page, "Enter");
  await expect(player.cell("h8")).toBeFocused();
  await player.lose(async (point) => {
    const [column, row] = [point.charCodeAt(0) - 65, point.slice(1) - 1];
    await keys(page, "Home", "PageDown", ...Array(column).fill("ArrowRight"), ...Array(row).fill("ArrowUp"));
    await expect(player.cell(point)).toBeFocused();
    await keys(page, "Space");
  });
  await expect(player.status).toContainText("Computer wins");
  await keys(page, "u");
  await expect(player.stat("Losses")).toHaveText("0");
  await keys(page, "d", "n");
  await expect(player.stones).toHaveCount(0);
  await expect(player.stat("Losses")).toHaveText("1");
});

test("a slip of N can be taken back", async ({ player, page }) => {
  await keys(page, "Space");
  await expect(player.cell("h8")).toBeFocused();
  await keys(page, "Enter");
  await expect(player.stones).toHaveCount(2);
  await keys(page, "n");
  await expect(player.stat("Losses")).toHaveText("1");
  await keys(page, "u");
  await expect(player.stones).toHaveCount(2);
  await expect(player.stat("Losses")).toHaveText("0");
});

test("moving the cursor touches two cells, and the board is one tab stop", async ({ player, page }) => {
  await player.start("2 Players");
  const changes = await player.watchBoard();
  await keys(page, "e");
  await expect(player.cell("i9")).toBeFocused();
  expect((await changes()).sort()).toEqual(["H8", "I9"]);
  await keys(page, "Tab");
  await expect(player.field).toBeFocused();
  await expect(player.field).toBeInViewport({ ratio: 1 });
  await keys(page, "Shift+Tab");
  await expect(player.cell("i9")).toBeFocused();
});

test("shortcuts stay out of the way of modifiers, fields and the setting", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play("h8");
  await keys(page, "Alt+u", "Control+m", "Meta+n", "i");
  await expect(player.field).toBeFocused();
  await keys(page, "u", "n", "m", "Escape");
  await expect(player.field).toHaveValue("unm");
  await expect(player.cell("h8")).toBeFocused();
  await player.configure("Single-key shortcuts");
  await player.cell("h8").focus();
  await keys(page, "u", "n", "m", "ArrowUp", "Enter");
  await expect(player.stones).toHaveCount(2);
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "false");
});

test("a dialog gives focus back", async ({ player, page }) => {
  await player.start();
  await expect(player.cell("h8")).toBeFocused();
  await keys(page, "ArrowLeft", "?");
  await expect(player.dialog).toContainText("Keys on the board");
  await keys(page, "Escape");
  await expect(player.dialog).toBeHidden();
  await expect(player.cell("g8")).toBeFocused();
  await player.type("help");
  await expect(player.dialog).toBeVisible();
  // Orca is silent about a field that still held the caret while it was without focus.
  await player.field.evaluate((field) => {
    const noteCaret = () => (field.dataset.carets = getSelection().rangeCount);
    field.addEventListener("blur", () => requestAnimationFrame(noteCaret));
  });
  await keys(page, "Escape");
  await expect(player.field).toHaveAttribute("data-carets", "0");
  await expect(player.field).toBeFocused();
  // On a slow device, the browser closes the dialog before the page has drawn again.
  await player.type("help");
  await expect(player.dialog).toBeVisible();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await player.field.evaluate((field) => delete field.dataset.carets);
  await player.dialog.evaluate((dialog) => dialog.close());
  await expect(player.field).toHaveAttribute("data-carets", "0");
  await expect(player.field).toBeFocused();
  await page.keyboard.type("h8");
  await expect(player.field).toHaveValue("h8");
});

test("Swap2 against the computer, as either seat", async ({ player, page }) => {
  await player.start("White", "Swap2");
  await expect(player.status).toContainText("Take Black, take White, or add two stones");
  await expect(player.stones).toHaveCount(3);
  await player.button("Take Black").focus();
  await keys(page, "Enter");
  await expect(player.stones).toHaveCount(4);
  await expect(player.cell("h8")).toBeFocused();

  await player.press("Change setup");
  await player.start("Black");
  for (const point of ["h8", "a1", "h9"]) await player.type(point);
  await expect(player.status).toContainText("The computer takes Black. You are White. Your move.");
});
