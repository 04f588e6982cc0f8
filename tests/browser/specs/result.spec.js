// The end of a game, the ladder of opponents, and what is said on the way.

import { Fingers } from "../support/finger.js";
import { BLACK_WINS, PHONE, expect, test } from "../support/fixtures.js";
import { beat } from "../support/opponent.js";

const notice = (page) => page.locator(".notice");

test("a win offers the next opponent, and leaves a tick", async ({ player, page }) => {
  await player.start("Level 1");
  await beat(player);
  await expect(player.result.getByRole("heading")).toHaveText("You beat Chick!");
  await expect(player.status).toContainText("You win");
  await player.press("Next opponent: Rabbit");
  await expect(page.locator(".far")).toContainText("Rabbit");
  await expect(player.stones).toHaveCount(0);
  await player.press("Change setup");
  await expect(page.getByRole("radio", { name: "Level 1" })).toHaveAccessibleName("Level 1, Chick, beaten");
  await expect(page.getByRole("radio", { name: "Level 2, Rabbit, up next" })).toBeChecked();
});

test("a loss offers Review, which takes Hint's place once the card is closed", async ({ player }) => {
  await player.start("Level 5");
  await player.lose();
  await expect(player.result.getByRole("heading")).toHaveText("Owl wins");
  await expect(player.result.locator(".primary")).toHaveText("Review");
  await player.press("Close the result");
  await expect(player.result).toBeHidden();
  await expect(player.button("Review")).toBeVisible();
  await expect(player.button("Hint")).toBeHidden();
  await player.press("Undo");
  await player.lose();
  await player.press("Rematch");
  await expect(player.stones).toHaveCount(0);
  await expect(player.stat("Losses")).toHaveText("1");
});

test("a notice outlasts the computer's move, and your colour is always shown", async ({ player, page }) => {
  await player.start("White");
  await player.awaitTurn();
  await player.play("a1");
  await player.press("New game");
  await player.awaitTurn();
  await expect(notice(page)).toContainText("loss");
  await expect(page.locator(".near").getByRole("img")).toHaveAccessibleName("White");
});

test("a refusal is shown on every screen", async ({ player, page }) => {
  for (const fragment of ["#moves=h8i9&view=analysis", "#puzzles/lesson-five", "#moves=h8i9"]) {
    await player.open(fragment);
    await expect(player.cell("h8")).toHaveAttribute("data-stone");
    await player.cell("h8").click();
    await expect(notice(page)).toHaveText("H8 is taken by Black.");
  }
});

test("what was wrong with a puzzle's link goes with it", async ({ visitor }) => {
  const player = await visitor.open("#puzzles/nonsense");
  await expect(player.alert).not.toBeEmpty();
  await player.follow("Play");
  await expect(player.alert).toBeEmpty();
});

test("the command field waits for focus, or for its setting", async ({ player }) => {
  await player.start();
  await expect(player.field).not.toBeInViewport({ ratio: 0.5 });
  await player.configure("Always show the command field");
  await expect(player.field).toBeInViewport({ ratio: 1 });
});

test.describe("a double tap is one action", () => {
  test.use(PHONE);

  /** Returns once the page has drawn all that the two taps did. */
  async function tapTwice(player, name) {
    await player.button(name).tap({ trial: true });
    const { x, y, width, height } = await player.button(name).boundingBox();
    const fingers = await Fingers.on(player);
    // The page is told when each touch happened, so a slow machine makes no difference.
    for (const [type, after] of [["touchStart", 0], ["touchEnd", 30], ["touchStart", 150], ["touchEnd", 180]]) {
      const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
      fingers.start ??= Date.now();
      await fingers.cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (fingers.start + after) / 1000 });
      await player.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    }
  }

  test("on Start game, Change setup and Keep playing", async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.choose("2 Players");
    await tapTwice(player, "Start game");
    await expect(player.stones).toHaveCount(0);
    await player.play("a1");
    await tapTwice(player, "Change setup");
    await expect(page.getByRole("radio", { name: "2 Players" })).toBeChecked();
    await tapTwice(player, "Keep playing");
    await expect(player.stones).toHaveCount(1);
  });

  test("on a Swap2 choice, Close and Rematch", async ({ player }) => {
    await player.start("2 Players", "Swap2");
    await player.play("h8h9i8");
    await tapTwice(player, "Take White");
    await player.press("Settings");
    await tapTwice(player, "Close");
    await expect(player.dialog).toBeHidden();
    await expect(player.stones).toHaveCount(3);
    await player.play(BLACK_WINS.slice(6));
    await tapTwice(player, "Rematch");
    await expect(player.stones).toHaveCount(0);
    await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "false");
  });
});

test("the options fold on Escape and when focus moves on, and focus is not lost", async ({ player, page }) => {
  const row = page.getByRole("button", { name: /^Options/ });
  await player.choose("Renju");
  await page.keyboard.press("Escape");
  await expect(row).toBeFocused();
  await expect(row).toHaveAttribute("aria-expanded", "false");
  await player.choose("10 min");
  await page.keyboard.press("Tab");
  await expect(player.button("Start game")).toBeFocused();
  await expect(row).toHaveAttribute("aria-expanded", "false");
});

test("the Analysis tab leads back to the open analysis, with its undone moves", async ({ player }) => {
  await player.follow("Analysis");
  await player.button("Set up stones").waitFor();
  await player.play("h8i9");
  await player.press("Undo");
  await player.follow("Guide");
  await player.follow("Analysis");
  await player.press("Redo");
  await expect(player.stones).toHaveCount(2);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "ru-RU" });

  test("a long hint moves no control, and the result card hides no focus", async ({ player, page }) => {
    const [controls, field] = [page.locator(".controls"), page.locator("#command")];
    await page.locator("#setup > .primary").click();
    await page.locator("[data-point=A1]").click();
    await expect(player.stones).toHaveCount(2);
    const before = await controls.boundingBox();
    await page.keyboard.press("h");
    await expect(page.locator(".notice")).toHaveText(/[^…]{60}/);
    expect(await controls.boundingBox()).toEqual(before);

    await player.open(`#moves=${BLACK_WINS}`);
    await page.locator(".result").waitFor();
    await field.focus();
    const [typed, card] = [await field.boundingBox(), await page.locator(".result").boundingBox()];
    expect(typed.y + typed.height).toBeLessThan(card.y);
  });
});
