// A game by link is one game, however its links arrive.

import { BLACK_WINS, expect, test } from "../support/fixtures.js";
import { points } from "../support/player.js";

const byLink = (player) => player.games.filter({ hasText: "By link" });

/** Starts a game by link with H8, and returns the link. */
async function invite(player) {
  await player.choose("2 Players");
  await player.press("Play by link");
  await player.play("h8");
  return player.linkTo("h8");
}

test("a friend's winning link is kept on arrival", async ({ player, friend }) => {
  let [link, moves] = [await invite(player), "h8"];
  let [mover, waiter] = [friend, player];
  for (const point of points("a1i8a2j9a3k10a4c13a5")) {
    await mover.open(link);
    await expect(mover.stones).toHaveCount(points(moves).length);
    await mover.play(point);
    moves += point.toLowerCase();
    link = await mover.linkTo(moves);
    [mover, waiter] = [waiter, mover];
  }
  await player.page.close();
  const arrival = await player.newTab(link);
  await expect(arrival.headline).toHaveText("White wins");
  await arrival.page.close();
  const tab = await player.newTab("#games");
  await expect(tab.games).toHaveText([/^White won · By link.*10 moves/]);
});

for (const kind of ["another id", "no id"]) {
  test(`a link with the same first move and ${kind} leaves the player's game alone`, async ({ player, friend }) => {
    await invite(player);
    const theirs = kind === "no id" ? "#moves=h8" : await invite(await friend.open());
    const tab = await player.newTab(theirs.replace("moves=h8", "moves=h8i9"));
    await tab.play("g7");
    await tab.follow("Games");
    await expect(byLink(tab)).toHaveText([/3 moves/, /1 move/]);
  });
}

const RETURNS = {
  "opened again": (player, link) => player.newTab(link),
  "opened again after 17 other games": async (player, link) => {
    await player.press("Change setup");
    await player.start("2 Players");
    await player.playOften(BLACK_WINS, 17);
    return player.newTab(link);
  },
  "pasted into Import": async (player, link) => {
    await player.paste(player.url + link);
    await expect(player.dialog).toBeHidden();
    return player;
  },
};

for (const [name, comeBack] of Object.entries(RETURNS)) {
  test(`a link that was answered, and is ${name}, is one game`, async ({ visitor, friend }) => {
    test.slow();
    const link = await invite(await friend.open());
    const player = await visitor.open(link);
    await player.play("i9");
    const tab = await comeBack(player, link);
    await tab.play("i9");
    await tab.follow("Games");
    await expect(tab.games.filter({ hasNotText: "Black won" })).toHaveText([/By link.*2 moves/]);
  });
}

test("a resignation travels with the link", async ({ player, friend }) => {
  await player.play("h8");
  await player.awaitTurn();
  await player.press("New game");
  await player.follow("Games");
  await player.games.filter({ hasText: "You resigned" }).click();
  await player.press("Share");
  await friend.open(new URL(await player.dialog.getByRole("textbox", { name: "Link" }).inputValue()).hash);
  await expect(friend.stones).toHaveCount(2);
  await expect(friend.headline).toHaveText(/resign|White wins/i);
});

test("Swap2 is kept in a game by link", async ({ player, friend }) => {
  await player.choose("2 Players", "Swap2");
  await player.press("Play by link");
  await player.play("h8i9g6");
  await friend.open(await player.linkTo("h8i9g6"));
  await friend.press("Take White");
  await friend.play("g8");
  await player.open(await friend.linkTo("h8i9g6g8"));
  await expect(player.stones).toHaveCount(4);
  await player.play("f7");
  await expect(player.cell("f7")).toHaveAttribute("data-stone", "black");
});

test("each side moves only on its own turn, and takes no hints", async ({ player, friend }) => {
  const link = await invite(player);
  await player.type("i9");
  await player.type("last");
  await expect(player.status).toContainText("Last move: Black H8");
  expect(link).toMatch(/[#&]id=/);

  await friend.open(link);
  const heard = await friend.listen();
  await friend.type("hint");
  await expect.poll(async () => (await heard()).join(" ")).toMatch(/\b(no|not)\b.*hints?|hints?.*\b(no|not|off)\b/i);
  await friend.play("i9");
  await friend.cell("g7").click();
  await friend.type("last");
  await expect(friend.status).toContainText("Last move: White I9");
});

test("a link without an id lets one player move both colours", async ({ visitor }) => {
  const player = await visitor.open("#moves=h8");
  await player.play("i9g7j10");
  await expect(player.stones).toHaveCount(4);
});

test("a link's keys work in any order", async ({ visitor, page }) => {
  const player = await visitor.open("#view=analysis&moves=h8");
  await expect(player.stones).toHaveCount(1);
  await expect(page.getByRole("region", { name: "Analysis" })).toBeVisible();
});
