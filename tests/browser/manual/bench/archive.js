// Importing and listing 1,000 and 10,000 games.

import { playedGame, watchLongTasks } from "./measures.js";

const sgfPoint = (point) => point[0] + String.fromCharCode(97 + 15 - Number(point.slice(1)));

export async function archive(open) {
  const games = [1, 2, 3, 4, 5].map((seed) => playedGame(seed, 40, 4));
  const bodies = games.map((moves) => moves.map((point, index) => `;${"BW"[index % 2]}[${sgfPoint(point)}]`).join(""));
  const figures = {};
  for (const count of [1_000, 10_000]) {
    const file = Array.from({ length: count }, (_, index) => `(;SZ[15]PB[No. ${index}]${bodies[index % 5]})`).join("\n");
    const player = await open();
    const { page } = player;
    const time = async (act, outcome) => {
      const begun = performance.now();
      await act();
      await page.waitForFunction((text) => document.body.textContent.includes(text), outcome);
      return Math.round(performance.now() - begun);
    };
    await player.paste("no game");
    await player.alert.getByText("No game").waitFor();
    const memory = () => page.workers()[0].evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
    const before = await memory();
    const longTasks = await watchLongTasks(page);

    const read = await time(() => player.pick(Buffer.from(file)), `of ${count} games`);
    const stored = await time(() => player.press("Add all to Games"), `${count} games added`);
    const grown = Math.round(((await memory()) - before) / 1000);
    await player.press("Close");
    const listed = await time(() => player.follow("Games"), `of ${count} games`);
    figures[count] = { "read ms": read, "store ms": stored, "list ms": listed, "worker KB": grown, "long tasks": `${await longTasks()}` };
  }
  return figures;
}
