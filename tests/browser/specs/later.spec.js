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
