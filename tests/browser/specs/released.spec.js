// What the released site stored and linked to, made by playing in that very site.

import { ARCHIVE_WORKER, BLACK_WINS, expect, test } from "../support/fixtures.js";
import { Player } from "../support/player.js";
import { readSite } from "../support/server.js";

const [RELEASED, TODAY] = [readSite("target/released/dist"), readSite()];
const STATS = ["Wins", "Losses", "Draws", "Streak", "Best streak", "Fastest win"];
const RECORD = "(;GM[4]SZ[15]RU[Renju]PB[黑方]PW[Белые]DT[2001-02-03];B[hh];W[ig];B[gj])";

const rating = (player) => player.page.getByRole("region", { name: "Your progress" }).getByRole("definition").first();
const position = (player) => player.stones.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const listed = async (player) => (await player.games.evaluateAll((games) => games.map((game) => (game.querySelector(".spoken") ?? game).textContent))).sort();
const stats = (player) => Promise.all(STATS.map((name) => player.stat(name).textContent()));

/** An open tab of the release goes on finding its files, as it would through its service worker. */
const upgrade = (site) => (site.files = new Map([...RELEASED, ...TODAY]));

function openReleased(visitor, site) {
  site.files = new Map(RELEASED);
  return visitor.open();
}

/** Leaves something of every kind in the profile, and returns what the player then sees. */
async function fillProfile(player) {
  await player.configure("Move numbers");
  await player.configure("Dark", "radio");
  await player.press("Mute");
  await player.start("2 Players", "Renju");
  await player.play(BLACK_WINS);
  await player.press("New game");
  await player.play("a1h9a3i9a5j9a7k9a9l9");
  await player.press("Change setup");
  await player.choose("Standard");
  await player.press("Play by link");
  await player.play("g7");
  await player.paste(RECORD);
  await expect(player.stones).toHaveCount(3);
  await player.press("Change setup");
  await player.page.getByRole("checkbox", { name: "Swap2" }).check();
  await player.start("vs Computer", "White", "Level 5");
  await player.press("Take White");
  await player.lose();
  for (const step of ["First", "Forward", "Forward"]) await player.press(step);
  await player.press("Play on against the computer");
  await player.play("n2");
  await player.press("Change setup");
  await player.page.getByRole("checkbox", { name: "Swap2" }).uncheck();
  await player.start("Black", "Level 2", "Freestyle");
  await player.play("h8");
  await player.press("New game");
  for (const point of ["a1", "o15"]) {
    await player.play(point);
    await player.awaitTurn();
  }
  const seen = { redone: await position(player) };
  await player.press("Undo");
  await expect(player.stones).toHaveCount(2);
  Object.assign(seen, { undone: await position(player), stats: await stats(player) });

  await player.open("#puzzles/lesson-five");
  await player.cell("j10").click();
  await expect(player.headline).toHaveText("Solved");
  await player.open("#puzzles/daily");
  await expect(player.page.locator(".terms")).toContainText("Daily puzzle");
  await player.press("Solution");
  await expect(rating(player)).not.toHaveText("800");
  seen.rating = await rating(player).textContent();

  await player.follow("Games");
  await player.deleteGame("White won");
  await expect(player.games).toHaveText([/Level 2/, /^You resigned/, /Practice/, /^You lost.*Swap2/, /黑方/, /By link/, /^Black won/]);
  return { ...seen, games: await listed(player), backup: await player.download("Back up") };
}

/** Checks all but the game in progress, which a backup does not bring to the front. */
async function expectProfile(player, seen) {
  await player.follow("Games");
  // The release named no openings.
  const unnamed = (row) => row.replace(/ · (Ugetsu D6|Meigetsu I12)/, "");
  await expect.poll(async () => (await listed(player)).map(unnamed)).toEqual(seen.games);
  await player.follow("Puzzles");
  await expect(rating(player)).toHaveText(seen.rating);
  await expect(player.page.locator("a[href='#puzzles/lesson-five']")).toContainText("✓");
  await player.follow("Play");
  await expect.poll(() => stats(player)).toEqual(seen.stats);
  await expect(player.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(player.alert).toBeEmpty();
}

test("a whole profile opens whole: in its tab, in a new one, and from its backup", async ({ visitor, friend, site }) => {
  test.slow();
  const player = await openReleased(visitor, site);
  const seen = await fillProfile(player);
  site.files = new Map(TODAY);

  await player.reload();
  await expectProfile(player, seen);
  await expect.poll(() => position(player)).toEqual(seen.undone);
  await player.page.close();

  const tab = await player.newTab();
  await expectProfile(tab, seen);
  await expect(tab.cell("a1")).toHaveAttribute("data-number", "1");
  await tab.type("redo");
  await expect.poll(() => position(tab)).toEqual(seen.redone);
  await tab.play((await tab.cell("o1").getAttribute("data-stone")) ? "a15" : "o1");
  await expect(tab.stones).toHaveCount(6);

  // An imported game's id comes from its content, so it must not have changed.
  await tab.paste(RECORD);
  await expect(tab.stones).toHaveCount(3);
  await tab.follow("Games");
  await expect(tab.games).toHaveCount(seen.games.length);
  await tab.games.filter({ hasText: "Black won" }).click();
  await expect(tab.stones).toHaveCount(9);
  await tab.press("Change setup");
  await tab.choose("2 Players");
  await tab.press("Start game");
  await expect(tab.stat("Black wins")).toHaveText("1");
  await expect(tab.stat("White wins")).toHaveText("1");

  await friend.open();
  await friend.restore(seen.backup);
  await expect(friend.dialog).toContainText(`${seen.games.length} games added`);
  await friend.press("Close");
  await expectProfile(friend, seen);
});

test.describe("a migration that is cut off", () => {
  test.use({ expectsErrors: true });

  const CUTS = {
    "the archive worker's file is withheld": async (player, site) => {
      const bringBack = site.withhold(ARCHIVE_WORKER);
      const tab = await player.newTab("#games");
      await expect(tab.alert).not.toBeEmpty();
      await tab.page.close();
      bringBack();
    },
    "the tab is closed while the archive worker loads": async (player, site) => {
      const stall = site.stall(ARCHIVE_WORKER);
      const tab = await player.newTab("#games");
      await expect.poll(() => stall.waiting.length).toBeGreaterThan(0);
      await tab.page.close();
      stall.refuse();
    },
    "the tab is closed at once": async (player) => (await player.newTab()).page.close(),
  };

  for (const [name, cut] of Object.entries(CUTS)) {
    test(`loses nothing when ${name}`, async ({ visitor, site }) => {
      const player = await openReleased(visitor, site);
      // So these games are in web storage alone, and only the migration can take them to the archive.
      site.withhold("librarian_bg.wasm");
      await player.start("2 Players");
      await player.playOften(BLACK_WINS, 3);
      await player.play("h8i9");
      await player.page.close();
      site.files = new Map(TODAY);

      await cut(player, site);
      const tab = await player.newTab();
      await expect(tab.stones).toHaveCount(2);
      await expect(tab.stat("Black wins")).toHaveText("3");
      await tab.follow("Games");
      await expect(tab.games).toHaveText([/^Unfinished/, /^Black won/, /^Black won/, /^Black won/]);
      await expect(tab.alert).toBeEmpty();
    });
  }
});

test.describe("a tab of the release, left open beside a new one", () => {
  test("plays on, and each game of either is kept and counted once", async ({ visitor, site }) => {
    const old = await openReleased(visitor, site);
    await old.start("2 Players");
    await old.playOften(BLACK_WINS, 1);
    upgrade(site);
    const tab = await old.newTab();
    await tab.start("2 Players");
    await tab.playOften(BLACK_WINS, 1);
    await old.playOften(BLACK_WINS, 2);
    await expect(tab.stat("Black wins")).toHaveText("4");
    await expect(old.alert).toBeEmpty();

    await old.reload();
    for (const each of [tab, old]) {
      await expect(each.stat("Black wins")).toHaveText("4");
      await each.follow("Games");
      await expect(each.games).toHaveText(Array(4).fill(/^Black won/));
    }
  });

  test("finishes the game that both show", async ({ visitor, site }) => {
    const old = await openReleased(visitor, site);
    await old.start("2 Players");
    await old.play("h8h9i8i9j8j9k8k9");
    upgrade(site);
    const tab = await old.newTab();
    await expect(tab.stones).toHaveCount(8);
    await old.play("l8");
    await expect(tab.stat("Black wins")).toHaveText("1");
    await tab.press("New game");
    await tab.follow("Games");
    await expect(tab.games).toHaveText([/^Black won.*9 moves/]);
  });

  test("cannot replace a game that the new tab finished with its stale copy", async ({ visitor, site }) => {
    const old = await openReleased(visitor, site);
    await old.start("2 Players");
    await old.play("h8h9i8i9j8j9k8k9");
    upgrade(site);
    const tab = await old.newTab();
    await tab.play("l8");
    await tab.follow("Games");
    await expect(tab.games).toHaveText([/^Black won/]);

    // This leaves its copy as unfinished, with a later time, and its list waits for that write.
    // The list leaves out a game of the newer format.
    await old.press("New game");
    await old.follow("Games");
    await expect(old.page.getByText("No games to show")).toBeVisible();
    await old.page.close();
    await tab.reload();
    await expect(tab.games).toHaveText([/^Black won.*9 moves/]);
    await tab.follow("Play");
    await expect(tab.stat("Black wins")).toHaveText("1");
  });
});

test.describe("with the release's service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("today's site takes over, with the game in progress", async ({ visitor, page, site }) => {
    const player = await openReleased(visitor, site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.start("2 Players");
    await player.play("h8i9");
    site.files = new Map(TODAY);
    const today = site.pathOf("net.bin").split("/")[0];
    await expect(async () => {
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await player.reload();
      expect(await page.locator("html").getAttribute("data-release")).toBe(today);
    }).toPass();
    await expect(player.stones).toHaveCount(2);
  });
});

const LESSONS = "five four open-four open-three broken-three four-three which-end double-three fours threats counter fouls trap";
const PUZZLES = [
  "560.line.c8g12b7.freestyle.win.fours.2...g8f8e7f7f9e9e10h7d11c12d10f6d9d8f11g6.end",
  ...LESSONS.split(" ").map((id) => `lesson-${id}`),
];
const GAMES = [
  "moves=h8i9g7",
  "moves=g8a1i8a3h7a5h9a7&rules=renju",
  `moves=${BLACK_WINS}&rules=standard`,
  "Rules=Renju&moves=H8%20I9&from=mail",
  "moves%3Dh8i9g6%26rules%3Drenju",
  "moves=j8&rules=freestyle&black=h8i8&white=h9&turn=white",
  "black=h8i8j8&white=h9&turn=white",
  "moves=h8i9g7i7i8&rules=freestyle&view=analysis",
];

test.describe("a released link shows what it showed", () => {
  /** Opens each fragment in a fresh load of each site, and compares what `look` finds. */
  async function compare({ visitor, friend, site }, fragments, look) {
    test.slow();
    const sights = async (player, files) => {
      site.files = new Map(files);
      const seen = {};
      for (const fragment of fragments) {
        await player.page.goto("about:blank");
        seen[fragment] = await look(await player.open(`#${fragment}`));
        await expect(player.alert).toBeEmpty();
      }
      return seen;
    };
    const released = await sights(friend, RELEASED);
    expect(await sights(visitor, TODAY)).toEqual(released);
  }

  async function board(player) {
    await player.stones.first().waitFor();
    await expect(player.page.locator(".awaited")).toHaveCount(0);
    const forbidden = await player.page.getByRole("gridcell", { name: "forbidden" }).count();
    const isAnalysis = await player.page.getByRole("region", { name: "Analysis" }).isVisible();
    const stones = (await position(player)).map((name) => name.split(",", 2).join());
    return { stones, forbidden, isAnalysis, headline: await player.headline.textContent() };
  }

  test("a game, a position or an analysis", ({ visitor, friend, site }) => compare({ visitor, friend, site }, GAMES, board));

  test("a puzzle or a lesson", async ({ visitor, friend, site }) => {
    site.files = new Map(RELEASED);
    await friend.open("#puzzles");
    await expect(friend.page).toHaveURL(/#puzzles\/\d+$/);
    const numbered = friend.page.url().split("#")[1];
    await compare({ visitor, friend, site }, [numbered, ...PUZZLES.map((name) => `puzzles/${name}`)], board);
  });

  test("a screen, or a topic of the guide", async ({ visitor, friend, site }) => {
    site.files = new Map(RELEASED);
    await friend.open("#guide");
    const topics = await friend.page.locator("[id^='guide/']").evaluateAll((parts) => parts.map(({ id }) => id));
    expect(topics).toContain("guide/threats");
    const screens = ["", "games", "puzzles", "puzzles/daily", "guide"];
    const current = (player) => player.page.getByRole("banner").locator("a[aria-current]").textContent();
    await compare({ visitor, friend, site }, screens, current);
    const reader = new Player(visitor.page, `${site.url}index.html`);
    for (const topic of topics) {
      await reader.open(`#${topic}`);
      await expect(reader.page.locator(`[id='${topic}']`)).toBeInViewport();
    }
  });
});
