import { BLACK_WINS, FIRST_LOAD_BUDGET, LATER_PART, expect, test } from "../support/fixtures.js";

const SIZES = [[320, 568], [360, 640], [390, 844], [844, 390], [820, 1180], [1024, 768], [1366, 768]];

/** Whether its top and its bottom are on the screen, with nothing in front of them. */
const isUncovered = (part) =>
  part.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });

/** Runs in the page. It also counts the shifts that follow a click, which a page's score forgives. */
function watchShifts() {
  window.shifts = [];
  const moved = (entry) => entry.sources.map(({ node }) => node?.outerHTML ?? node?.textContent);
  new PerformanceObserver((list) => window.shifts.push(...list.getEntries().flatMap(moved))).observe({ type: "layout-shift" });
}

for (const [width, height] of SIZES) {
  test(`at ${width}×${height} a game is all in view, and holds still`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    for (const part of [player.button("Start game"), player.board]) expect(await isUncovered(part)).toBe(true);
    await player.start("2 Players", "Renju");
    await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
    const parts = [player.board, player.headline, ...["Undo", "Hint", "New game", "Mute"].map((name) => player.button(name))];
    for (const part of parts) expect(await isUncovered(part)).toBe(true);
    const before = await player.board.boundingBox();
    await page.evaluate(watchShifts);
    await player.play(BLACK_WINS);
    await player.button("Rematch").hover();
    for (const part of [player.board, player.result]) expect(await isUncovered(part)).toBe(true);
    expect(await player.board.boundingBox()).toEqual(before);
    expect(await page.evaluate(() => window.shifts)).toEqual([]);

    const cramped = await page.locator("button, nav a, summary").evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility() && !control.closest(".spoken") && Math.min(control.offsetWidth, control.offsetHeight) < 44)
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
