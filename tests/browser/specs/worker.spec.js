import { expect, test } from "../support/fixtures.js";
import { askWorker, requests } from "../support/worker.js";

test.describe("a worker that breaks", () => {
  test.use({ expectsErrors: true });

  for (const name of ["worker_loader.js", "engine_worker.js", "engine_worker_bg.wasm"]) {
    test(`without ${name} the game is kept, and Retry recovers`, async ({ player, site }) => {
      const bringBack = site.withhold(name);
      await player.play("h8");
      await expect(player.alert).toContainText("The computer player stopped or did not load");
      bringBack();
      await player.press("Retry");
      await expect(player.stones).toHaveCount(2);
      await expect(player.alert).toBeEmpty();
    });
  }

  test("one that dies mid-game is replaced unnoticed", async ({ player, page }) => {
    await player.play("a1");
    await player.awaitTurn();
    await page.workers()[0].evaluate(() => {
      self.onmessage = () => {
        throw new Error("out of memory");
      };
    });
    await player.play("o15");
    await expect(player.stones).toHaveCount(4);
    await expect(player.alert).toBeEmpty();
  });

  test("two players need no worker", async ({ player, site }) => {
    site.isDown = true;
    await player.start("2 Players");
    await player.play("h8h9i8i9j8j9k8k9l8");
    await expect(player.stat("Black wins")).toHaveText("1");
    await expect(player.alert).not.toContainText("computer");
  });
});

test("a long search shows, and its answer never lands after an undo", async ({ player }) => {
  await player.open("#moves=h8i9g7i7i8g8");
  await player.page.getByText("Computer: Level 3").click();
  await player.choose("Level 8");
  await player.press("Play on against the computer");
  await player.play("j7");
  await expect(player.headline).toHaveText("Thinking…");
  await player.press("Undo");
  await expect(player.stones).toHaveCount(6);
  await player.play("j9");
  await player.awaitTurn();
  await expect(player.stones).toHaveCount(8);
  await expect(player.cell("j9")).toHaveAttribute("data-stone", "black");
});

test("a new job stops the search under way, and does not wait for it", async ({ player }) => {
  const moves = ["h8", "i9"];
  const [analysis, reply, next] = await askWorker(player.page, [requests.analyse(moves), requests.move(moves), requests.move(moves)]);
  expect(analysis).toMatchObject({ kind: "analysis", isLast: false });
  expect(reply).toMatchObject({ kind: "turns", isLast: true });
  expect(reply.late.filter(({ isLast }) => isLast)).toEqual([]);
  expect(next.late).toEqual([]);
});

test("a reload on the computer's turn resumes the search", async ({ player }) => {
  await player.start("Level 8");
  await player.play("c3");
  await player.reload();
  await expect(player.stones).toHaveCount(2);
  await expect(player.stat("Losses")).toHaveText("0");
});
