import { PHONE, expect, test } from "../support/fixtures.js";

const IGNORED_THREE = "#moves=h8h9i8i9j8g10k8g8l8";
const review = (page) => page.getByRole("region", { name: "Review" });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("lose, review, try again and succeed, by pointer", async ({ visitor, page }) => {
    const player = await visitor.openSeeded();
    await player.start("Level 5");
    await player.lose();
    await player.button("Review").tap();
    await expect(review(page)).toContainText(/Move \d+, Black.*\?/);
    await expect(page.locator("[data-ghost], .better")).toHaveCount(0);
    await player.button("Show me").tap();
    await expect(page.locator("[data-ghost]").first()).toBeVisible();
    const better = await player.board.getByRole("gridcell", { name: "better move" }).getAttribute("data-point");
    for (const part of [player.board, player.button("Try again")]) await expect(part).toBeInViewport({ ratio: 0.9 });

    await player.button("Try again").tap();
    await expect(page.locator("[data-ghost], .better")).toHaveCount(0);
    await player.cell("h15").tap();
    await expect(review(page)).toContainText(/H15 .*Try another point/);
    await expect(player.cell("h15")).toHaveAttribute("data-ghost", "black");
    await player.cell(better).tap();
    await expect(review(page)).toContainText(`${better} works`);
    await player.button("Done").tap();
    await expect(player.headline).toHaveText("Computer wins");
    await player.button("Stats").tap();
    await expect(player.stat("Losses")).toHaveText("1");
  });
});

test("lose, review, try again and succeed, by keyboard and ear", async ({ visitor, page }) => {
  const player = await visitor.openSeeded();
  await player.start("Level 5");
  await player.lose((point) => player.type(point));
  const heard = await player.listen();
  const speech = async () => (await heard()).join(" ");
  await player.button("Review").focus();
  await page.keyboard.press("Enter");
  await expect.poll(speech).toContain("Review finished");
  expect(await speech()).toMatch(/Move \d+, Black: You .*\?/);

  await expect(review(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText("Find a better move for Black.");
  await expect(player.board.locator(":focus")).toHaveCount(1);
  await page.keyboard.press("i");
  await page.keyboard.type("solution\n");
  await expect(player.status).toContainText(/(Block at|Play) [A-O]\d/);
  const [, better] = (await player.status.textContent()).match(/(?:Block at|Play) (\w+)/);
  await page.keyboard.type(`${better}\n`);
  await expect(player.status).toContainText(`${better} works`);
});

test("the graph scrubs through the game, and says what it shows", async ({ visitor, page }) => {
  const player = await visitor.open(IGNORED_THREE);
  await player.press("Review");
  await expect(player.stones).toHaveCount(6);
  await player.reload();
  await expect(review(page)).toContainText(/to 9: a sure win for Black\./);
  await expect(page.getByRole("progressbar")).toBeHidden();
  const graph = page.getByRole("slider", { name: "Who was winning" });
  await graph.press("ArrowRight");
  await expect(graph).toHaveAttribute("aria-valuetext", "Move 7 of 9: Black K8. Black has a sure win.");
  await graph.click({ position: { x: 2, y: 10 } });
  await expect(player.stones).toHaveCount(0);
  await expect(graph).toHaveAttribute("aria-valuetext", /The computer thinks/);
});

test("a named mistake links to the guide, which leaves the review as it was", async ({ visitor, page }) => {
  const player = await visitor.open("#moves=h8h9i8i9k8g10j8g8l8");
  await player.press("Review");
  await page.getByRole("link", { name: "Missing a line with a gap" }).click();
  await expect(page.getByRole("heading", { name: "Missing a line with a gap" })).toBeFocused();
  await page.goBack();
  await expect(review(page)).toContainText("You left a three unblocked");
});

test("a hint comes in two steps, and marks the game as assisted", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play("h8g8i8a1j8a3k8");
  await page.keyboard.press("h");
  await expect(player.status).toContainText("Watch out for Black's four");
  await player.press("Hint");
  await expect(player.status).toHaveText("L8 blocks the four, H8 to K8.");
  await expect(player.cell("l8")).toHaveAccessibleName("L8, empty, suggested");
  await player.follow("Games");
  await expect(player.games).toHaveText([/Assisted/]);
});

test("a diagram is set up, analysed and shared by link", async ({ player, page }) => {
  await player.follow("Analysis");
  await player.press("Set up stones");
  await player.play("h8i8j8");
  await page.getByRole("radio", { name: "White", exact: true }).check();
  await player.play("h9");
  await player.press("Finish setting up");
  const panel = (page) => page.getByRole("region", { name: "Analysis" });
  await expect(panel(page).getByRole("listitem").first()).toContainText(/^1\. [GK]8 · wins in 2/);

  await player.type("turn white");
  await expect(page).toHaveURL(/black=h8i8j8&white=h9&turn=white/);
  const friend = await player.newTab(new URL(page.url()).hash);
  await expect(panel(friend.page)).toContainText("Best moves for White");
  await panel(friend.page).getByRole("listitem").first().click();
  await expect(friend.page.locator("[data-ghost]").first()).toBeVisible();
  await expect(friend.stones).toHaveCount(4);
  await friend.press("Keep line");
  await expect(friend.stones.nth(4)).toBeVisible();
  await expect(page.getByRole("treeitem").nth(1)).toBeVisible();
});
