// The worker that thinks: its start, its speed beside the native engine, and a review.

import { gomoku, playedGame, spread } from "./measures.js";

const LEVEL = 7;
const START = { rules: "freestyle", black: [], white: [], turn: "black" };

/** Runs in the page. Speaks to a new worker as the site does, and times each job. */
async function timeJobs(jobs) {
  const begun = performance.now();
  const worker = new Worker(`${document.documentElement.dataset.release}/worker_loader.js`);
  const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(JSON.parse(data))));
  const think = (job) => worker.postMessage(JSON.stringify({ ProcessInput: [0, { Think: job }] }));
  await next();
  worker.postMessage(JSON.stringify({ Connected: 0 }));
  await next();
  const results = [];
  for (const { abandons, ...job } of jobs) {
    if (abandons) {
      think({ ...job, ticket: 0, task: "Analyse" });
      await next();
    }
    const asked = results.length ? performance.now() : begun;
    think(job);
    let reply;
    while (!reply) reply = (await next()).ProcessOutput[1].Reply;
    results.push({ move: reply.turns[0], time: performance.now() - asked });
  }
  worker.terminate();
  return results;
}

export async function engine(open) {
  const { page } = await open();
  const job = (moves, level) => ({ ticket: 1, task: "Move", game: { start: START, moves }, level, seed: 1 });
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => playedGame(seed, 17, 4));
  const positions = games.flatMap((moves) => [7, 9, 11, 13, 15].filter((n) => n < moves.length).map((n) => moves.slice(0, n)));

  const starts = [];
  for (const moves of positions.slice(0, 9)) starts.push((await page.evaluate(timeJobs, [job(moves, 1)]))[0].time);
  const interrupting = positions.slice(0, 10).map((moves) => ({ ...job(moves, 1), abandons: true }));
  const interruptions = (await page.evaluate(timeJobs, interrupting)).slice(1);

  // A level is a number of nodes, so both builds do the very same work. Each takes its best of three.
  const [wasm, native] = [[], []];
  for (let round = 0; round < 3; round += 1) {
    const replies = (await page.evaluate(timeJobs, [job([], 1), ...positions.map((moves) => job(moves, LEVEL))])).slice(1);
    wasm.push(replies.map(({ time }) => time));
    const begun = performance.now();
    const lines = gomoku(["move", "--json", "--level", `${LEVEL}`, "--seed", "1"], positions.map((moves) => moves.join("")));
    native.push(performance.now() - begun);
    if (lines.some((line, index) => JSON.parse(line).move !== replies[index].move)) throw new Error("the builds disagree");
  }
  const wasmTime = Math.min(...wasm.map((times) => times.reduce((sum, time) => sum + time)));
  return {
    "new worker to first reply": spread(starts),
    "reply after abandoning a search": spread(interruptions.map(({ time }) => time)),
    [`level ${LEVEL} reply`]: spread(wasm[0]),
    "wasm speed, percent of native": Math.round((100 * Math.min(...native)) / wasmTime),
  };
}

export async function review(open) {
  const [firsts, totals] = [[], []];
  for (let seed = 1; totals.length < 10; seed += 1) {
    const moves = playedGame(seed, 47, 3 + (seed % 3));
    if (moves.length < 35 || moves.length > 46) continue;
    const player = await open();
    await player.open(`#moves=${moves.join("")}`);
    const [first, total] = await player.button("Review").evaluate(
      (button) =>
        new Promise((resolve) => {
          const begun = performance.now();
          let first;
          const check = () => {
            if (document.querySelector("path.moment[d^=M]")) first ??= performance.now() - begun;
            if (document.querySelector("#coach:not(:has(progress))")) resolve([first, performance.now() - begun]);
          };
          new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
          button.click();
        }),
    );
    firsts.push(first ?? total);
    totals.push(total);
    await player.page.close();
  }
  return { "first key moment": spread(firsts), "whole review of 35 to 46 moves": spread(totals) };
}
