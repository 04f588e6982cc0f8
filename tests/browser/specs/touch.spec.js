import { Fingers } from "../support/finger.js";
import { PHONE, expect, test } from "../support/fixtures.js";

test.use(PHONE);

const lens = (page) => page.locator(".lens");

/** Stops the page's timers, so that a touch is as brief as it is meant to be on any machine. */
async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

test("a whole game against the computer, by taps", async ({ player }) => {
  await player.button("Start game").tap();
  await player.lose(async (point) => {
    await player.cell(point).tap();
    await expect(player.page.getByRole("list", { name: "Moves" })).toContainText(new RegExp(`${point}(?!\\d)`));
  });
  await expect(player.status).toContainText("Computer wins");
});

test("a tapped stone waits for nothing else, and what follows from it is not lost", async ({ player, page }) => {
  await player.start("2 Players");
  await stopClock(page);
  await player.cell("h8").tap();
  await player.cell("c3").tap();
  await expect(player.cell("c3")).toHaveAccessibleName("C3, white, last move");
  await expect(page.getByRole("list", { name: "Moves" })).toHaveCount(0);
  await page.clock.resume();
  await expect(player.status).toHaveText("Black H8. White C3. Black to move.");
  await player.reload();
  await expect(player.stones).toHaveCount(2);
});

test("a game is saved if the page is left before the frame after a tap", async ({ player, page }) => {
  await player.start("2 Players");
  await stopClock(page);
  await player.cell("h8").tap();
  await expect(player.stones).toHaveCount(1);
  await player.reload();
  await expect(player.stones).toHaveCount(1);
});

test("holding and sliding corrects a finger that landed beside its point", async ({ player, page }) => {
  await player.start("2 Players");
  const fingers = await Fingers.on(player);
  await fingers.press("i8");
  await expect(lens(page)).toHaveText("I8");
  await fingers.slide("h8");
  await expect(lens(page)).toHaveText("H8");
  const [magnifier, finger] = [await lens(page).boundingBox(), await fingers.centre("h8")];
  expect(magnifier.y + magnifier.height).toBeLessThan(finger.y - 30);
  await fingers.lift();
  await expect(player.status).toHaveText("Black H8. White to move.");

  await fingers.press("a1");
  await expect(lens(page)).toHaveText("A1");
  await fingers.slide({ x: 30, y: 620 });
  await expect(lens(page)).toBeHidden();
  await fingers.lift();
  await player.cell("c3").tap();
  await expect(player.status).toHaveText("White C3. Black to move.");
  await expect(player.stones).toHaveCount(2);
});

test("with confirmation on, only a point tapped twice is played, and a mouse stays one click", async ({ player }) => {
  await player.start("2 Players");
  await player.configure("Confirm taps");
  await player.cell("c3").click();
  await player.cell("i8").tap();
  await expect(player.cell("i8")).toHaveAccessibleName("I8, empty, tap again to place");
  const face = (point) => player.cell(point).evaluate((cell) => getComputedStyle(cell, "::before").backgroundImage);
  const waiting = await face("i8");
  await player.cell("h8").tap();
  await player.cell("h8").tap();
  await expect(player.cell("h8")).toHaveAccessibleName("H8, white, last move");
  expect(waiting).toBe(await face("h8"));
  await expect(player.cell("i8")).toHaveAccessibleName("I8, empty");
  await expect(player.stones).toHaveCount(2);
});

test("a finger that moves at once scrolls, and places nothing", async ({ player, page }) => {
  await player.start("2 Players");
  await stopClock(page);
  const fingers = await Fingers.on(player);
  const { x, y } = await fingers.centre("h8");
  await fingers.press({ x, y });
  for (const step of [1, 2, 3, 4]) await fingers.slide({ x, y: y - 30 * step });
  await fingers.lift();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
  await expect(player.stones).toHaveCount(0);
});

test("a pinch zooms, and places nothing", async ({ player, page }) => {
  await player.start("2 Players");
  const fingers = await Fingers.on(player);
  const { x, y } = await fingers.centre("h8");
  const apart = (by) => [{ x: x - by, y }, { x: x + by, y }];
  await fingers.press(...apart(10));
  for (const by of [30, 50, 70, 90]) await fingers.slide(...apart(by));
  await fingers.lift();
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
  await expect(player.stones).toHaveCount(0);
});

test("a second finger ends an aim, and a tap leaves no ghost", async ({ player, page }) => {
  await player.start("2 Players");
  const fingers = await Fingers.on(player);
  await fingers.press("h8");
  await expect(lens(page)).toBeVisible();
  await fingers.press("h8", "c3");
  await expect(lens(page)).toBeHidden();
  await fingers.lift();
  await player.cell("m13").tap();
  await expect(player.status).toHaveText("Black M13. White to move.");
  await player.type("undo");
  await expect(player.stones).toHaveCount(0);
  expect(await player.cell("m13").evaluate((cell) => getComputedStyle(cell, "::before").content)).toBe("none");
});
