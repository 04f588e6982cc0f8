import { BLACK_WINS, FIRST_LOAD_BUDGET, LATER_PART, expect, test } from "../support/fixtures.js";

const SIZES = [[320, 568], [360, 640], [390, 844], [844, 390], [820, 1180], [1440, 900]];

for (const [width, height] of SIZES) {
  test(`at ${width}×${height} a game is all in view, and holds still`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await expect(player.button("Start game")).toBeInViewport({ ratio: 1 });
    await player.start("2 Players", "Renju");
    const parts = [player.board, player.headline, ...["Undo", "New game", "Mute"].map((name) => player.button(name))];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
    const places = () => Promise.all([player.board, player.button("Undo")].map((part) => part.boundingBox()));
    const before = await places();
    await player.play(BLACK_WINS);
    expect(await places()).toEqual(before);

    const cramped = await page.locator("button, nav a, input, summary").evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML),
    );
    expect(cramped).toEqual([]);
  });
}

test("at 400% zoom no screen scrolls sideways", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  for (const screen of ["Guide", "Games", "Puzzles", "Play"]) {
    await player.follow(screen);
    await expect(page.getByRole("link", { name: screen, exact: true })).toHaveAttribute("aria-current");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("reduced motion stops the placing animation", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play("h8");
  const animation = () => player.cell("h8").evaluate((cell) => getComputedStyle(cell, "::before").animationName);
  expect(await animation()).toBe("place");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});

test("the board takes a move within the download budget", async ({ visitor, site }) => {
  site.stall(LATER_PART);
  const player = await visitor.open();
  await player.start("2 Players");
  await player.play("h8");
  const bytes = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

test("a board's outline shows before the wasm, and a failed load says so", async ({ page, site }) => {
  for (const path of site.files.keys()) if (path.endsWith(".wasm")) site.files.delete(path);
  await page.goto(site.url);
  await expect(page.locator(".outline .board")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});
