// Ten thousand seeded random actions on every screen, with reloads and a second tab. It fails on a
// page error, a stuck turn, a miscounted game or growing memory. `node manual/monkey.js [SEED]`

import assert from "node:assert/strict";

import { chromium, expect } from "@playwright/test";

import { chromiumOptions } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { gomoku } from "./bench/measures.js";

const ROUNDS = 100;
const ACTIONS_PER_ROUND = 100;
/** The last rounds have no reload, so that a leak can build up. */
const UNBROKEN_ROUNDS = 40;
const SEED = Number(process.argv[2] ?? 1);

/** Runs in the page. */
async function act([seed, count]) {
  const below = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  const anyOf = (items) => items[below(items.length)];
  const point = () => "EFGHIJK"[below(7)] + (5 + below(7));
  const WORDS = "undo redo new hint review try moment analyse done back next solution status threats clear promote delete rotate show keep circle add zz".split(" ");
  const KEYS = [..."udnm,.hktxl", "Enter", "ArrowUp", "ArrowLeft"];
  for (let done = 0; done < count; done += 1) {
    const dialog = document.querySelector("dialog[open]");
    const [field, cell] = ["#command", `[data-point=${point()}]`].map((selector) => !dialog && document.querySelector(selector));
    const choice = below(100);
    if (choice < 55 && cell) {
      cell.click();
    } else if (choice < 63 && field) {
      field.value = anyOf([point(), anyOf(WORDS), `black ${point()}`]);
      field.form.requestSubmit();
    } else if (choice < 70 && cell) {
      cell.focus();
      cell.dispatchEvent(new KeyboardEvent("keydown", { key: anyOf(KEYS), bubbles: true }));
    } else {
      const controls = [...(dialog ?? document).querySelectorAll("a, button, summary, [type=radio], [type=checkbox]")];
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

/** What the command line's referee makes of a stored game, in the ledger's words. */
function verdict({ setup, turns, cursor, abandoned }) {
  const played = turns.slice(0, cursor);
  const stones = played.filter((turn) => /\d/.test(turn));
  const { result } = JSON.parse(gomoku(["judge", "--json", "--rules", setup.rules, stones.join("") || "-"]));
  if (setup.mode !== "computer") return result;
  if (result === "open") return abandoned ? "loss" : "open";
  // Under Swap2 the second seat chooses after three stones, and the first after five.
  const choice = played.findIndex((turn) => turn === "black" || turn === "white");
  const isChooser = (setup.color === "black") === choice > 3;
  const hasBlack = choice < 0 ? setup.color === "black" : isChooser === (played[choice] === "black");
  return result === "draw" ? result : hasBlack === (result === "black") ? "win" : "loss";
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  const first = await new Player(await context.newPage(), site.url).open();
  const second = await first.newTab();
  const memories = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const player = round % 4 === 3 ? second : first;
    await player.page.evaluate(act, [SEED * 1_000_003 + round * 7919, ACTIONS_PER_ROUND]);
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

  await Promise.all([first, second].map((player) => player.open("#games")));
  const { games, results } = JSON.parse(await first.download("Back up"));
  const list = (entries) => entries.filter(({ verdict }) => verdict !== "open").map(({ id, verdict }) => `${id} ${verdict}`).sort();
  const refereed = list(games.filter(({ kind }) => kind === "counted").map((game) => ({ id: game.id, verdict: verdict(game) })));
  assert.deepEqual(list(results.entries), refereed);
  console.log(`${ROUNDS * ACTIONS_PER_ROUND} actions, ${games.length} games kept, ${refereed.length} results, all as refereed`);
} finally {
  await browser.close();
  site.close();
}
