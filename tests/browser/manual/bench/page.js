// The first load, and how the page answers a finger with the CPU slowed four times.

import { points } from "../../support/player.js";
import { spread, watchLongTasks } from "./measures.js";

export async function page(open, site) {
  const player = await open({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const firstLoad = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  const cdp = await player.page.context().newCDPSession(player.page);
  await player.start("Level 8");
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await player.board.evaluate((grid) => {
    window.delays = [];
    let lifted;
    grid.addEventListener("touchend", (event) => (lifted = event.timeStamp));
    // The stone is in the frame that follows its arrival in the page.
    const noteFrame = () => {
      const from = lifted;
      lifted = undefined;
      if (from) requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - from)));
    };
    new MutationObserver(noteFrame).observe(grid, { attributeFilter: ["data-stone"], subtree: true });
  });
  const longTasks = await watchLongTasks(player.page);
  const whileThinking = [];
  for (const point of points("h8 c3 m13 c13 m3 a8 o8 h1 h15 e5 k11 e11 k5 b2 n14")) {
    if (await player.cell(point).getAttribute("data-stone")) continue;
    const { x, y, width, height } = await player.cell(point).boundingBox();
    // The page does its own waiting, since polling from outside would keep it busy.
    await player.headline.evaluate((headline) => {
      window.answered = new Promise((resolve) => {
        const check = () => {
          if (!/Thinking/.test(headline.textContent)) resolve(headline.textContent === "Your move");
        };
        new MutationObserver(check).observe(headline, { childList: true, characterData: true, subtree: true });
      });
    });
    await longTasks();
    await player.page.touchscreen.tap(x + width / 2, y + height / 2);
    const goesOn = await player.page.evaluate(() => window.answered);
    whileThinking.push(...(await longTasks()));
    if (!goesOn) await player.press("New game");
  }
  return {
    "first load, gzip bytes": firstLoad,
    "finger lifted to stone drawn": spread(await player.page.evaluate(() => window.delays)),
    "long tasks from a tap to level 8's reply": whileThinking,
  };
}
