// The net's weights, and the vectors that it runs on.

import { readFileSync } from "node:fs";

import { BLACK_WINS, ENGINE_WORKER, expect, test } from "../support/fixtures.js";
import { askWorker, requests } from "../support/worker.js";

const FINGERPRINT = Number(readFileSync(new URL("../../../crates/engine/tests/fingerprint.txt", import.meta.url), "utf8"));
const netPath = (site) => [...site.files.keys()].find((path) => path.endsWith("net.bin"));

async function fingerprint(page) {
  return (await askWorker(page, [requests.hint(["h8"]), requests.bench(20_000)]))[1].nodes;
}

test("wasm's vectors search exactly as the native build does", async ({ player }) => {
  expect(await fingerprint(player.page)).toBe(FINGERPRINT);
});

test("only level 8 and the coach download the net", async ({ player, site }) => {
  const hasNet = () => site.sent.some(({ path }) => path === netPath(site));
  await player.start("Level 7");
  await player.play("h8");
  await player.awaitTurn();
  expect(hasNet()).toBe(false);
  await player.press("Change setup");
  await player.start("White", "Level 8");
  await expect(player.stones).toHaveCount(1);
  expect(hasNet()).toBe(true);
});

test("with a damaged net, level 8 plays by the fitted evaluation, and says so", async ({ player, site }) => {
  site.files.set(netPath(site), site.files.get(netPath(site)).subarray(0, 50_000));
  expect(await fingerprint(player.page)).not.toBe(FINGERPRINT);
  await player.start("White", "Level 8");
  await expect(player.stones).toHaveCount(1);
  await expect(player.alert).toContainText("weaker");
});

test.describe("a browser without vectors", () => {
  test.use({ expectsErrors: true });

  test("is told so, and two players can still play", async ({ visitor, page, site }) => {
    await page.addInitScript(() => (WebAssembly.validate = () => false));
    site.withhold(ENGINE_WORKER);
    const player = await visitor.open();
    await player.play("h8");
    await expect(player.alert).toContainText("This browser is too old");
    await player.press("Change setup");
    await player.start("2 Players");
    await player.play(BLACK_WINS);
    await expect(player.stat("Black wins")).toHaveText("1");
  });
});
