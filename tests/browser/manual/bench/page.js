// The first load, and how the page answers a finger with the CPU slowed four times.

import { setTimeout as rest } from "node:timers/promises";

import { Fingers } from "../../support/finger.js";
import { points } from "../../support/player.js";
import { spread, watchLongTasks } from "./measures.js";

const MOVES = points("h8 c3 m13 c13 m3 a8 o8 h1 h15 e5 k11 e11 k5 b2 n14");
const VISITS = 3;
/** A quick player: how long they look at the reply, and how long their finger stays on the glass. */
const LOOK_MS = 500;
const TOUCH_MS = 60;

export async function page(open, site) {
  const [delays, longTasks] = [[], []];
  let firstLoad;
  for (let visit = 0; visit < VISITS; visit += 1) {
    const player = await open({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
    firstLoad ??= site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
    await player.start("Level 8");
    const fingers = await Fingers.on(player);
    await fingers.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await player.board.evaluate(timeStones);
    const readLongTasks = await watchLongTasks(player.page);
    for (const point of MOVES) {
      if (await player.cell(point).getAttribute("data-stone")) continue;
      const place = await fingers.centre(point);
      await player.headline.evaluate(expectAnswer);
      await readLongTasks();
      await rest(LOOK_MS);
      await fingers.press(place);
      await rest(TOUCH_MS);
      await fingers.lift();
      const goesOn = await player.page.evaluate(() => window.answered);
      longTasks.push(...(await readLongTasks()));
      if (!goesOn) await player.press("Rematch");
    }
    delays.push(...(await player.page.evaluate(() => window.delays)));
    await player.page.close();
  }
  return {
    "first load, gzip bytes": firstLoad,
    "finger lifted to stone drawn": spread(delays),
    "long tasks from a tap to level 8's reply, drawn": longTasks,
  };
}

/** The stone is in the frame that follows its arrival in the page, and the next task follows that. */
function timeStones(grid) {
  window.delays = [];
  let lifted;
  grid.addEventListener("touchend", (event) => (lifted = event.timeStamp));
  const noteFrame = () => {
    const from = lifted;
    lifted = undefined;
    const note = () => window.delays.push(performance.now() - from);
    if (from) requestAnimationFrame(() => window.scheduler.postTask(note, { priority: "user-blocking" }));
  };
  new MutationObserver(noteFrame).observe(grid, { attributeFilter: ["data-stone"], subtree: true });
}

/** The page does its own waiting, since polling from outside would keep it busy. */
function expectAnswer(headline) {
  window.answered = new Promise((resolve) => {
    const check = () => {
      const words = headline.textContent;
      if (!/Thinking/.test(words)) requestAnimationFrame(() => setTimeout(resolve, 0, words === "Your move"));
    };
    new MutationObserver(check).observe(headline, { childList: true, characterData: true, subtree: true });
  });
}
