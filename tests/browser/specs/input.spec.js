// Input does what was meant and nothing more, and what happened is said.

import { Fingers } from "../support/finger.js";
import { BLACK_WINS, ENGINE_WORKER, PHONE, expect, test } from "../support/fixtures.js";

/** Types wherever the focus is, as a player who cannot see it does. */
async function typeBlind(page, command) {
  await page.keyboard.type(command);
  await page.keyboard.press("Enter");
}

test("typing new on the setup screen leaves the focus in the field", async ({ player, page }) => {
  await player.type("new");
  await expect(player.headline).toHaveText("Your move");
  await typeBlind(page, "n7");
  await expect(player.cell("n7")).toHaveAttribute("data-stone", "black");
  await expect(player.field).toBeFocused();
});

test("typing a Swap2 choice leaves the focus in the field", async ({ player, page }) => {
  await player.start("2 Players", "Swap2");
  await player.play("h8i9g6");
  await player.type("take black");
  await expect(player.button("Take Black")).toBeHidden();
  await typeBlind(page, "n7");
  await expect(player.cell("n7")).toHaveAttribute("data-stone", "white");
  await expect(player.field).toBeFocused();
});

test("refused text is selected, so that the next command replaces it", async ({ player, page }) => {
  await player.start("2 Players");
  await player.type("z9");
  await expect(player.status).toContainText(/z9/i);
  await typeBlind(page, "h7");
  await expect(player.cell("h7")).toHaveAttribute("data-stone", "black");
});

test("a move typed on the setup screen as White is not dropped unsaid", async ({ player }) => {
  await player.choose("White");
  const heard = await player.listen();
  await player.type("g7");
  await expect.poll(async () => (await heard()).join(" ")).toMatch(/(?<!Black )G7|\bWait\b|\bfirst\b|\bnot\b/);
});

const SLIPS = {
  "a tap on the board": (player) => player.cell("c3").click({ force: true }),
  "Space on the chosen radio": (player) => player.page.getByRole("radio", { name: "Level 3" }).press("Space"),
  "Enter on the chosen radio": (player) => player.page.getByRole("radio", { name: "Level 3" }).press("Enter"),
  "Enter on the board": (player) => player.cell("h8").press("Enter"),
  N: (player) => player.cell("h8").press("n"),
};

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`from the setup, ${name} leaves the game in progress alone`, async ({ player }) => {
    await player.play("a1");
    await player.awaitTurn();
    await player.press("Change setup");
    await slip(player);
    await expect(player.stat("Losses")).toHaveText("0");
    await player.press("Keep playing");
    await expect(player.stones).toHaveCount(2);
    await player.press("Change setup");
    await player.start();
    await expect(player.stat("Losses")).toHaveText("1");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with taps confirmed, a still press is confirmed too", async ({ visitor, page }) => {
    await page.clock.install();
    const player = await visitor.open();
    await player.configure("Confirm taps");
    await player.start("2 Players");
    const fingers = await Fingers.on(player);
    await fingers.press("h8");
    await page.clock.runFor(320);
    await fingers.lift();
    await expect(player.cell("h8")).toHaveAccessibleName("H8, empty, tap again to place");
  });
});

test("after stepping back against the computer, it is still the opponent", async ({ player }) => {
  for (const point of ["a1", "o15"]) {
    await player.play(point);
    await player.awaitTurn();
  }
  for (const step of ["Previous move", "Previous move"]) await player.press(step);
  await expect(player.stones).toHaveCount(2);
  await player.play("o1");
  await expect(player.stones).toHaveCount(4);
});

test("a move made while a dialog is open is announced when it closes", async ({ player, site }) => {
  const stall = site.stall(ENGINE_WORKER);
  await player.play("h8");
  await player.press("Settings");
  await expect(player.dialog).toBeVisible();
  stall.answer();
  await expect(player.stones).toHaveCount(2);
  // What changes behind a modal dialog is not spoken, so only a later change counts.
  await player.page.locator("[role=status]").evaluate((region) => {
    const note = () => document.querySelector("dialog[open]") || (window.heard = region.textContent);
    new MutationObserver(note).observe(region, { childList: true, characterData: true, subtree: true });
  });
  await player.press("Close");
  await expect.poll(() => player.page.evaluate(() => window.heard ?? "")).toMatch(/White [A-O]\d+/);
  expect(await player.status.ariaSnapshot()).toMatch(/White [A-O]\d+/);
});

test("when another tab undoes a win, the status follows the board", async ({ player }) => {
  await player.start("2 Players");
  await player.play("h8");
  const other = await player.newTab();
  await player.play(BLACK_WINS.slice(2));
  await expect(player.status).toContainText("Black wins");
  await expect(other.stones).toHaveCount(9);
  await other.press("Undo");
  await expect(player.stones).toHaveCount(8);
  await expect(player.status).not.toContainText("Black wins");
});

test("a selection dragged past a dialog's edge leaves it open", async ({ player, page }) => {
  await player.press("Import");
  const field = player.dialog.getByRole("textbox");
  await field.fill("h8 i9 g7");
  await field.hover();
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 3 });
  await page.mouse.up();
  await expect(field).toHaveValue("h8 i9 g7");
  await page.mouse.click(5, 5);
  await expect(player.dialog).toBeHidden();
});
