import { expect, test } from "../support/fixtures.js";

test.use({ serviceWorkers: "allow" });

const NEXT = "0123456789abcdef";
const release = (page) => page.locator("html").getAttribute("data-release");
const cached = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => {
      installing.onstatechange = () => ["activated", "redundant"].includes(installing.state) && resolve();
    });
  });

test("after one visit, everything works offline", async ({ player, page, context, site }) => {
  await untilControlled(page);
  site.isDown = true;
  await context.setOffline(true);
  await player.reload();
  await player.start("Level 5");
  await player.lose();
  await player.follow("Games");
  await expect(player.games).toHaveCount(1);
  await player.follow("Puzzles");
  await player.follow("Solve");
  await player.button("Solution").waitFor();
  await player.press("Settings");
  await player.dialog.getByRole("combobox").selectOption("한국어");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

const LOSSES = {
  "the whole cache": async () => caches.delete((await caches.keys())[0]),
  "one file of the cache": async () => (await caches.open((await caches.keys())[0])).delete("boot.js"),
};

for (const [name, lose] of Object.entries(LOSSES)) {
  test(`when another app deletes ${name}, the next visit refills it`, async ({ player, page, site }) => {
    await untilControlled(page);
    await page.evaluate(lose);
    await player.reload();
    const isRefilled = async () => Boolean((await caches.match("./")) && (await caches.match("boot.js")));
    await expect.poll(() => page.evaluate(isRefilled)).toBe(true);
    site.isDown = true;
    await player.reload();
    await player.play("h8");
    await expect(player.stones).toHaveCount(2);
  });
}

test("a host with no directory index gives offline play too", async ({ visitor, page, site }) => {
  site.hasIndex = false;
  const player = await visitor.open("index.html");
  await untilControlled(page);
  site.isDown = true;
  await player.reload();
  await player.play("h8");
  await expect(player.stones).toHaveCount(2);
  // The installed app starts at the folder's address.
  await player.open();
  await expect(player.stones).toHaveCount(2);
});

test("an update arriving mid-game changes nothing until the next load", async ({ player, page, site }) => {
  await untilControlled(page);
  await player.start("2 Players");
  await player.play("h8i9");
  const old = await release(page);
  site.publish(NEXT);
  await checkForUpdate(page);

  // The old page starts its worker only now, when the host no longer has it.
  await player.press("Previous move");
  await player.press("Play on against the computer");
  await player.play("a1");
  await expect(player.stones).toHaveCount(3);
  expect(page.workers()[0].url()).toContain(old);

  site.isDown = true;
  await player.reload();
  expect(await release(page)).toBe(NEXT);
  await expect(player.stones).toHaveCount(3);
  await expect.poll(() => cached(page)).toEqual([NEXT]);
});

test("a release that arrives incomplete is not used", async ({ player, page, site }) => {
  await untilControlled(page);
  const old = await release(page);
  site.publish(NEXT);
  site.files.delete(`${NEXT}/net.bin`);
  await checkForUpdate(page);
  await player.reload();
  expect(await release(page)).toBe(old);
  await player.play("h8");
  await expect(player.stones).toHaveCount(2);
});

test("the manifest is sound, and its icons are there", async ({ player, page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const maskable = JSON.parse(data).icons.filter(({ purpose }) => purpose?.includes("maskable"));
  const widths = maskable.map(({ src }) => site.files.get(src).readUInt32BE(16));
  expect(widths).toEqual([192, 512]);
  await expect(player.page).toHaveTitle(/Gomoku/);
});
