// Puzzles and lessons, against the real worker.

import { PHONE, expect, test } from "../support/fixtures.js";
import { Player } from "../support/player.js";

const task = (player) => player.page.getByRole("region", { name: "Puzzle" });
const rating = (player) => player.page.getByRole("region", { name: "Your progress" }).getByRole("definition").first();

test("the puzzles are not loaded until asked for, and their home leads to one that a link brings back", async ({ player, site }) => {
  const sizes = () => site.sent.filter(({ path }) => path.endsWith("puzzles.txt")).map(({ bytes }) => bytes);
  expect(sizes()).toEqual([]);
  await player.follow("Puzzles");
  await expect(player.page.getByRole("region", { name: "Daily puzzle" })).toContainText(/Win by|Stop/);
  await player.follow("Defence");
  await expect(player.status).toContainText(/stones: .* to move\. Stop/);
  expect(sizes()[0]).toBeLessThanOrEqual(100_000);
  await expect(player.page).toHaveURL(/#puzzles\/\d+$/);
  const stones = (of) => of.stones.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const friend = await player.newTab(new URL(player.page.url()).hash);
  await expect.poll(() => stones(friend)).toEqual(await stones(player));
  await player.page.goBack();
  await expect(rating(player)).toHaveText("800");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson is finished by a line other than the stored one, and stays finished", async ({ player }) => {
    await player.follow("Puzzles");
    await player.follow("The open four");
    await expect(task(player)).toContainText("Win by fours in 2 moves");
    await expect(player.button("Next")).toBeInViewport();
    await player.cell("f8").tap();
    await expect(player.status).toContainText(/F8 works\. White answers at (E8|J8)/);
    await player.cell((await player.cell("e8").getAttribute("data-stone")) ? "j8" : "e8").tap();
    await expect(player.headline).toHaveText("Solved");
    await player.press("Next");
    await expect(task(player)).toContainText("Stop White from winning");
    await player.reload();
    await player.follow("Puzzles");
    await expect(player.page.getByRole("link", { name: "The open four ✓" })).toBeVisible();
  });
});

test("a puzzle of the set is solved by a line other than the stored one, by typing", async ({ player, site }) => {
  const file = [...site.files].find(([path]) => path.endsWith("puzzles.txt"))[1].toString();
  // Black has E7, F8 and G9, and the stored line starts at D6.
  const puzzle = file.split("\n").find((line) => line.includes(".d6h10c5.freestyle.win.fours.2...g8e10g9"));
  await player.open(`#puzzles/${puzzle}.end`);
  await expect(task(player)).toContainText("Win by fours in 2 moves");
  await player.type("h10");
  await expect(player.status).toContainText("H10 works");
  await player.type((await player.cell("d6").getAttribute("data-stone")) ? "i11" : "d6");
  await expect(player.status).toContainText(/makes five\. Solved! Your rating goes up/);
});

test("a wrong move is answered on the board and costs rating, and the solution can be shown", async ({ player }) => {
  await player.open("#puzzles/daily");
  await expect(player.page.locator(".terms")).toContainText("Daily puzzle");
  await player.cell("a1").click();
  await expect(player.status).toContainText(/A1 (does not make a four|is not a threat|loses).*Your rating goes down/);
  await expect(player.cell("a1")).toHaveAttribute("data-ghost");
  await player.press("Solution");
  await expect(player.page.locator("[data-ghost][data-number='1']")).not.toHaveAttribute("data-point", "A1");
  await player.press("Retry");
  await expect(player.page.locator("[data-ghost]")).toHaveCount(0);
  await expect(task(player)).toContainText(/Rating \d+ \(-\d+\)/);
  await player.reload();
  await player.follow("All puzzles");
  expect(Number(await rating(player).textContent())).toBeLessThan(800);
  await expect(player.page.getByRole("img", { name: /Your rating lately: from 800/ })).toBeVisible();
});

test("a reviewed game's mistake is met as a puzzle on another device, and solved by keyboard", async ({ player, browser }) => {
  await player.start("2 Players");
  await player.play("h8h9i8i9j8g10k8g8l8");
  await player.press("Review");
  await expect(player.status).toContainText("Review finished");
  await player.follow("Games");
  const backup = await player.download("Back up");

  const other = await new Player(await browser.newPage(), player.url).open("#games");
  await other.press("Restore");
  await other.pick(backup);
  await expect(other.dialog).toContainText("restored");
  await other.press("Close");
  await other.follow("Puzzles");
  await other.follow("Your own mistakes (1)");
  await expect(other.status).toContainText(/From your game.*White to move\. Stop Black from winning/);
  await expect(other.cell("j8")).toBeFocused();
  await other.page.keyboard.press("h");
  await other.page.keyboard.press("h");
  await expect(other.status).toContainText(/Try (G8|K8)/);
  const steps = (await other.status.textContent()).includes("K8") ? ["ArrowRight"] : Array(3).fill("ArrowLeft");
  for (const key of [...steps, "Enter"]) await other.page.keyboard.press(key);
  await expect(other.headline).toHaveText("Solved");
});
