// A plain player for tests: it takes the point that adds most to the fives still open to each side.

const LINES = [[1, 0], [0, 1], [1, 1], [1, -1]];
const OWN = [1, 10, 90, 900, 1e6];
const THEIRS = [0, 6, 60, 500, 1e5];

const name = (x, y) => String.fromCharCode(65 + x) + (y + 1);

function* fives() {
  for (let index = 0; index < 225; index += 1) {
    for (const [right, up] of LINES) {
      const points = [0, 1, 2, 3, 4].map((step) => [(index % 15) + step * right, Math.floor(index / 15) + step * up]);
      if (points.flat().every((at) => at >= 0 && at < 15)) yield points.map(([x, y]) => name(x, y));
    }
  }
}

export function bestMove(mine, theirs) {
  if (mine.length + theirs.length === 0) return "H8";
  const worth = new Map();
  for (const five of fives()) {
    const [own, other] = [mine, theirs].map((stones) => five.filter((point) => stones.includes(point)).length);
    const gain = (other ? 0 : OWN[own]) + (own ? 0 : THEIRS[other]);
    for (const point of five) {
      if (!mine.includes(point) && !theirs.includes(point)) worth.set(point, (worth.get(point) ?? 0) + gain);
    }
  }
  return [...worth].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/** Plays Black until the computer is beaten. Its play varies, so a lost game is played again. */
export async function beat(player) {
  const stones = (color) => player.page.locator(`[role=gridcell][data-stone=${color}]`).evaluateAll((cells) => cells.map((cell) => cell.dataset.point));
  for (let game = 0; game < 5; game += 1) {
    while (await player.awaitTurn()) await player.play(bestMove(await stones("black"), await stones("white")));
    if ((await player.headline.textContent()) === "You win") return;
    await player.press("Rematch");
  }
  throw new Error("the computer was not beaten in five games");
}
