// How long level 8 keeps a player waiting for each choice in an opening.

import { spread } from "./measures.js";

const GAMES_PER_SEAT = 5;

/** Runs in the page: answers at random until the opening is over, and times each change that the computer makes. */
async function playOpening(seed) {
  const anyOf = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const seen = () => `${all("[role=gridcell]:is([data-stone], .offered)").length} ${all(".prompt")[0]?.textContent}`;
  const tick = () => new Promise((resolve) => setTimeout(resolve, 5));
  const waits = [];
  while (all("[role=gridcell][data-stone]").length < 6) {
    const [before, begun] = [seen(), performance.now()];
    if (all("[data-thinking]").length > 0) {
      while (seen() === before) await tick();
      waits.push(performance.now() - begun);
    } else {
      const near = [..."FGHIJ"].flatMap((column) => [6, 7, 8, 9, 10].flatMap((row) => all(`[data-point=${column}${row}]`)));
      anyOf([...near, ...all(".offered, .prompt button")]).click();
      await tick();
    }
  }
  return waits;
}

export async function openings(open) {
  const figures = {};
  for (const rule of ["Taraguchi-10", "Soosyrv-8", "Swap2"]) {
    const waits = [];
    for (let game = 0; game < 2 * GAMES_PER_SEAT; game += 1) {
      const player = await open();
      await player.start("Level 8", game % 2 ? "White" : "Black", "Renju", rule);
      waits.push(...(await player.page.evaluate(playOpening, 1000 + game)));
      await player.page.close();
    }
    figures[rule] = spread(waits);
  }
  return figures;
}
