// Ten thousand seeded random actions on every screen, with reloads, a second tab and a friend online.
// It fails on a page error, a stuck turn, a lost or miscounted game, or growing memory.
// `node manual/monkey.js [SEED]`

import assert from "node:assert/strict";

import { chromium, expect } from "@playwright/test";

import { chromiumOptions } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { startOurRelay } from "../support/relays.js";
import { serve } from "../support/server.js";
import { gomoku } from "./bench/measures.js";

const ROUNDS = 100;
const ACTIONS_PER_ROUND = 100;
/** The last rounds have no reload, so that a leak can build up. */
const UNBROKEN_ROUNDS = 40;
const OPENINGS = ["Taraguchi-10", "Soosyrv-8", "Swap2", "Swap", "Pro", "Free"];
const SEED = Number(process.argv[2] ?? 1);

/** Runs in the page. Unless it `roams`, it keeps to the game in front. */
async function act([seed, count, roams]) {
  const below = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  const anyOf = (items) => items[below(items.length)];
  const point = () => "EFGHIJK"[below(7)] + (5 + below(7));
  const WORDS = "undo redo new hint review try moment analyse done back next solution status threats clear promote delete rotate show keep circle add zz".split(" ");
  const GAME_WORDS = ["swap", "declare 2", "declare 10", "pass", "undo", "draw", "decline", "accept"];
  const KEYS = [...(roams ? "udnm,.hktxl" : "u,.hl"), "Enter", "ArrowUp", "ArrowLeft"];
  for (let done = 0; done < count; done += 1) {
    const alert = document.querySelector("[role=alert]").textContent;
    if (alert.includes("Reload page")) throw new Error(`${alert} at ${location.hash}, after ${done} actions`);
    const dialog = document.querySelector("dialog[open]");
    const [field, cell] = ["#command", `[data-point=${point()}]`].map((selector) => !dialog && document.querySelector(selector));
    const choice = below(100);
    if (choice < 55 && cell) {
      cell.click();
    } else if (choice < 63 && field) {
      field.value = anyOf([point(), anyOf(roams ? WORDS : GAME_WORDS), anyOf(GAME_WORDS), `black ${point()}`]);
      field.form.requestSubmit();
    } else if (choice < 70 && cell) {
      cell.focus();
      cell.dispatchEvent(new KeyboardEvent("keydown", { key: anyOf(KEYS), bubbles: true }));
    } else {
      const selector = roams || dialog ? "a, button, summary, [type=radio], [type=checkbox]" : ".prompt button, .result .primary";
      const controls = [...(dialog ?? document).querySelectorAll(selector)];
      // These two take games out of the count on purpose.
      anyOf(controls.filter((control) => !/^(Reset|Delete for good)$/.test(control.ariaLabel ?? control.textContent)))?.click();
    }
    const isThinking = document.querySelector("[data-thinking]");
    await new Promise((resolve) => setTimeout(resolve, isThinking && below(2) ? 270 : 0));
  }
}

async function settle(player) {
  await expect(player.page.locator("[data-thinking], #coach progress")).toHaveCount(0, { timeout: 30_000 });
  await expect(player.page.getByText("stopped or did not load")).toHaveCount(0);
}

/** The page's heap, wasm memory and nodes, after a collection. */
async function memory({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(async () => {
    const app = await import(document.getElementById("boot").dataset.js);
    return (await app.default()).memory.buffer.byteLength;
  });
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  return { heap: (await session.send("Runtime.getHeapUsage")).usedSize, wasm, nodes, listeners };
}

/** What the command line's referee makes of some turns. Passes upset the colours, so all but the last stone are set up. */
function referee(rules, turns) {
  const moves = turns.filter((turn) => /^([a-o]\d+|pass)$/.test(turn));
  if (moves.length === 0 || moves.at(-1) === "pass") return moves.at(-2) === "pass" ? "draw" : "open";
  const [black, white] = [0, 1].map((side) => moves.slice(0, -1).filter((move, index) => index % 2 === side && move !== "pass").join(""));
  const position = `black=${black}&white=${white}&turn=${moves.length % 2 ? "black" : "white"}&moves=${moves.at(-1)}`;
  return JSON.parse(gomoku(["judge", "--json", "--rules", rules, position])).result;
}

/** A stored game's result, in the ledger's words. */
function verdict({ kind, setup, turns, cursor, abandoned, header }) {
  const played = turns.slice(0, cursor);
  const result = header.declared ?? referee(setup.rules, played);
  if (setup.mode !== "computer" && kind !== "online") return result;
  if (result === "open") return abandoned ? "loss" : "open";
  // The second seat chooses a colour after three stones, and the first after five.
  const choice = played.findIndex((turn) => turn === "black" || turn === "white");
  const isChooser = (setup.color === "black") === choice > 3;
  const isSwapped = played.filter((turn) => turn === "swap").length % 2 === 1;
  const hasBlack = choice < 0 ? (setup.color === "black") !== isSwapped : isChooser === (played[choice] === "black");
  return result === "draw" ? result : hasBlack === (result === "black") ? "win" : "loss";
}

/** Starts a Renju game from wherever the player is. */
async function setUp(player, ...choices) {
  await player.page.keyboard.press("Escape");
  await player.page.evaluate(() => (location.hash = "#moves=h8"));
  await player.press("Change setup");
  await player.choose(...choices);
}

/** Both act at once, in bursts. */
async function playOnline(host, guest, opening, seed) {
  await setUp(host, "Online", "Renju", opening);
  await guest.join(await host.invite());
  await host.board.waitFor();
  for (let burst = 0; burst < 10; burst += 1) {
    await Promise.all([host, guest].map(({ page }, side) => page.evaluate(act, [seed + 101 * burst + 53 * side, ACTIONS_PER_ROUND / 10, false])));
    for (const { page } of [host, guest]) await expect(page.getByText(/Sending|not sent yet/)).toHaveCount(0, { timeout: 30_000 });
  }
}

const [site, server] = [await serve(), await startOurRelay()];
site.list(server.relay);
const browser = await chromium.launch(chromiumOptions());
try {
  const errors = [];
  const arrive = async () => {
    const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
    context.on("weberror", (error) => errors.push(error.error().stack));
    return new Player(await context.newPage(), site.url).open();
  };
  const [first, friend] = [await arrive(), await arrive()];
  const second = await first.newTab();
  const memories = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const player = round % 4 === 3 ? second : first;
    const [seed, opening] = [SEED * 1_000_003 + round * 7919, OPENINGS[Math.floor(round / 7) % OPENINGS.length]];
    if (round % 7 === 1) await playOnline(player, friend, opening, seed);
    if (round % 7 === 4) await setUp(player, "vs Computer", "Renju", opening).then(() => player.start());
    await player.page.evaluate(act, [seed, ACTIONS_PER_ROUND, round % 7 !== 4]);
    if (round < ROUNDS - UNBROKEN_ROUNDS && round % 3 === 0) await player.reload();
    await settle(player);
    assert.deepEqual(errors, [], `round ${round}`);
    if (round >= ROUNDS - UNBROKEN_ROUNDS && round % 5 === 4) {
      await first.page.keyboard.press("Escape");
      await first.follow("Guide");
      memories.push(await memory(first));
    }
  }
  console.table(memories);
  // What the last screen left behind varies, so the peaks of the two halves are compared.
  for (const kind of Object.keys(memories[0])) {
    const [earlier, later] = [0, 4].map((from) => Math.max(...memories.slice(from, from + 4).map((it) => it[kind])));
    assert(later < 1.25 * earlier, `${kind} grows`);
  }

  await Promise.all([first, second, friend].map((player) => player.open("#games")));
  const backUp = async (player) => JSON.parse(await player.download("Back up"));
  const shared = ({ games }) => games.filter(({ online }) => online?.entries > 0).map((it) => `${it.turns.slice(0, it.cursor)} ${it.header.declared}`).sort();
  await expect(async () => assert.deepEqual(shared(await backUp(first)), shared(await backUp(friend)))).toPass({ timeout: 30_000 });
  const { games, results } = await backUp(first);
  const list = (entries) => entries.filter(({ verdict }) => verdict !== "open").map(({ id, verdict }) => `${id} ${verdict}`).sort();
  const refereed = list(games.filter(({ kind }) => kind === "counted" || kind === "online").map((game) => ({ id: game.id, verdict: verdict(game) })));
  assert.deepEqual(list(results.entries), refereed);
  console.log(`${games.length} games kept, ${shared({ games }).length} of them online, ${refereed.length} results, all as refereed`);
} finally {
  await browser.close();
  site.close();
  await server.stop();
}
