// Opening and walking large libraries, and looking a position up in many games.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { library as make } from "../../support/library.js";
import { spread, watchLongTasks } from "./measures.js";

const GAMES = 50_000;

/** Runs in the page: presses a button at a quick reader's pace, and times until the frame in which `ready` matches. */
async function timePress([name, ready]) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await new Promise((resolve) => setTimeout(resolve, 200));
  const begun = performance.now();
  document.querySelector(`button[aria-label="${name}"]`).click();
  do await frame();
  while (!document.querySelector(ready));
  return performance.now() - begun;
}

async function walk(page, plies, ready) {
  const times = [];
  await page.evaluate(timePress, ["First", ready]);
  for (const name of ["Next move", "Previous move", "Next move", "Previous move"]) {
    for (let ply = 0; ply < plies; ply += 1) times.push(await page.evaluate(timePress, [name, ready]));
  }
  return spread(times);
}

async function time(act) {
  const begun = performance.now();
  await act();
  return Math.round(performance.now() - begun);
}

/** Games of 40 moves that share their first few, and in which no line makes five. */
function manyGames() {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const points = Array.from({ length: 49 }, (_, index) => "bdfhjln"[index % 7] + "bdfhjln"[Math.floor(index / 7)]);
  const game = (_, index) => {
    const free = [...points];
    const moves = Array.from({ length: 40 }, (_, ply) => `;${"BW"[ply % 2]}[${free.splice(below(Math.min(free.length, 1 + ply)), 1)}]`);
    return `(;SZ[15]PB[No. ${index}]RE[${"BW"[below(2)]}+R]${moves.join("")})`;
  };
  return Buffer.from(Array.from({ length: GAMES }, game).join("\n"));
}

export async function library(open) {
  // From a buffer, Playwright would make the file in the page, which is a long task of its own.
  const [figures, folder] = [{}, mkdtempSync(join(tmpdir(), "gomoku-"))];
  for (const nodes of [200_000, 2_000_000]) {
    const [player, file] = [await open(), join(folder, "openings.lib")];
    writeFileSync(file, make(nodes));
    const { page } = player;
    const shown = () => page.getByRole("treeitem").nth(5).waitFor();
    await player.press("Import");
    const longTasks = await watchLongTasks(page);
    const opened = await time(() => page.getByLabel("Choose a file").setInputFiles(file).then(shown));
    const longest = Math.max(0, ...(await longTasks()));
    const steps = await walk(page, 12, "[role=tree]");
    const reloaded = await time(() => player.reload().then(shown));
    figures[`${nodes} nodes`] = { "open ms": opened, "longest task ms": longest, steps, "reload ms": reloaded };
    await page.close();
  }
  rmSync(folder, { recursive: true });

  const player = await open();
  const found = "[aria-label='Games with this position'][aria-busy=false] table";
  await player.press("Import");
  await player.pick(manyGames());
  await player.press("Add all to Games");
  await player.dialog.getByText(`${GAMES} games added`).waitFor({ timeout: 600_000 });
  await player.press("Close");
  const first = await time(() => player.open("#moves=b14d14f14h14j14l14&view=analysis").then(() => player.page.locator(found).waitFor()));
  figures[`${GAMES} games`] = { "first lookup ms": first, lookups: await walk(player.page, 6, found) };
  return figures;
}
