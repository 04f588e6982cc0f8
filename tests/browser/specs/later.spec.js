// The views whose code is loaded later. waiting.spec.js has its failures.

import { BLACK_WINS, LATER_PART, expect, test } from "../support/fixtures.js";

/** For each view: where to start, how to ask for it, and what must then have focus. */
const VIEWS = {
  "the guide": ["", (player) => player.follow("Guide"), "main article h2"],
  "a review": [`#moves=${BLACK_WINS}`, (player) => player.press("Review"), "section#coach"],
};

for (const [name, [fragment, show, target]] of Object.entries(VIEWS)) {
  test(`${name} takes focus when its code arrives`, async ({ visitor, page, site }) => {
    const stall = site.stall(LATER_PART);
    await show(await visitor.open(fragment));
    await expect(page.getByText("Loading…")).toBeFocused();
    stall.answer();
    await expect(page.locator(target)).toBeFocused();
  });
}

test("a review that arrives leaves focus where the player has put it", async ({ visitor, page, site }) => {
  const stall = site.stall(LATER_PART);
  await (await visitor.open(`#moves=${BLACK_WINS}`)).press("Review");
  await expect(page.getByText("Loading…")).toBeFocused();
  await page.locator("#command").focus();
  stall.answer();
  await expect(page.locator("section#coach")).toBeVisible();
  await expect(page.locator("#command")).toBeFocused();
});

test("the code is fetched unasked, and a failure of that troubles nobody", async ({ visitor, page, site }) => {
  const stall = site.stall(LATER_PART);
  const player = await visitor.open();
  await expect.poll(() => stall.waiting.length).toBe(1);
  const refusal = page.waitForResponse((response) => response.url().endsWith(LATER_PART));
  stall.refuse();
  await refusal;
  await player.start("2 Players");
  await expect(player.alert).toBeEmpty();
  await player.follow("Guide");
  await expect(page.locator("main article")).toBeVisible();
});

test("moves on the analysis board wait for its code, and are then made and spoken", async ({ visitor, site }) => {
  const stall = site.stall(LATER_PART);
  const player = await visitor.open("#moves=h8&view=analysis");
  for (const command of ["i9", "note Early"]) await player.type(command);
  stall.answer();
  await expect(player.status).toContainText(/White I9\..*Note saved\./);
});

test("what waited for a screen that was left is not done in the game", async ({ visitor, page, site }) => {
  const stall = site.stall(LATER_PART);
  const player = await visitor.open("#moves=h8&view=analysis");
  await player.type("i9");
  await player.follow("Play");
  await player.button("Start game").waitFor();
  await player.follow("Analysis");
  await page.getByText("Loading…").waitFor();
  stall.answer();
  await expect(page.getByRole("treeitem")).toHaveCount(1);
});
