// The worker that thinks: its start, its speed beside the native engine, puzzles and a review.

import { readFileSync } from "node:fs";

import { askWorker, requests } from "../../support/worker.js";
import { gomoku, playedGame, spread } from "./measures.js";

const BENCH_NODES = 200_000;

export async function engine(open) {
  const { page } = await open();
  const positions = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => playedGame(seed, 7, 4));
  // A four to block takes no thought, so level 8's reply shows what loading the net adds.
  const forced = "h8 h9 i8 i9 j8 k8 g8".split(" ");
  const [starts, nets] = [[], []];
  for (const moves of positions) {
    const [first, second] = await askWorker(page, [requests.move(moves), requests.move(forced, 8)]);
    starts.push(first.time);
    nets.push(second.time);
  }
  const abandoning = await askWorker(page, positions.flatMap((moves) => [requests.analyse(moves), requests.move(moves)]));
  const sevens = await askWorker(page, [requests.move(), ...positions.map((moves) => requests.move(moves, 7))]);

  const [wasm, native] = [[], []];
  for (let round = 0; round < 5; round += 1) {
    const bench = (await askWorker(page, [requests.hint(["h8"]), requests.bench(BENCH_NODES)]))[1];
    wasm.push((1000 * bench.nodes) / bench.time);
    const [nodes, , speed] = gomoku(["bench", "--nodes", `${BENCH_NODES}`])[0].match(/[\d.]+/g).map(Number);
    native.push(speed);
    if (nodes !== bench.nodes) throw new Error("the builds disagree");
  }
  return {
    "new worker to first reply": spread(starts),
    "fetching the net to a reply with it": spread(nets),
    "reply after abandoning a search": spread(abandoning.filter(({ kind }) => kind === "turns").map(({ time }) => time)),
    "level 7 reply": spread(sevens.slice(1).map(({ time }) => time)),
    "nodes a second, best of five: wasm, native": [wasm, native].map((speeds) => Math.round(Math.max(...speeds))),
  };
}

/** Every eighth puzzle: each move of its solution, and the empty points beside the first. */
export async function puzzles(open) {
  const lines = readFileSync(new URL("../../../../assets/puzzles.txt", import.meta.url), "utf8").trim().split("\n");
  const jobs = lines.filter((_, index) => index % 8 === 0).flatMap((puzzle) => {
    const [solution, taken] = [2, 9].map((field) => puzzle.split(".")[field].match(/[a-o]\d+/g));
    const right = solution.map((_, index) => solution.slice(0, index + 1)).filter((moves) => moves.length % 2);
    const [column, row] = [solution[0].charCodeAt(0), Number(solution[0].slice(1))];
    const around = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((up) => String.fromCharCode(column + across) + (row + up)));
    const others = around.filter((point) => /^[a-o](1[0-5]|[1-9])$/.test(point) && ![solution[0], ...taken].includes(point));
    return [...right, ...others.map((point) => [point])].map((moves) => requests.rule(puzzle, moves));
  });
  const answers = (await askWorker((await open()).page, jobs)).slice(1);
  return { "judging a move": spread(answers.map(({ time }) => time)) };
}

export async function review(open) {
  const [firsts, totals] = [[], []];
  for (let seed = 1; totals.length < 10; seed += 1) {
    const moves = playedGame(seed, 47, 3 + (seed % 3));
    if (moves.length < 35 || moves.length > 46) continue;
    const player = await open();
    await player.open(`#moves=${moves.join("")}`);
    // The result card arrives later, and replaces the first Review button with its own.
    await player.result.waitFor();
    const [first, total] = await player.button("Review").evaluate(
      (button) =>
        new Promise((resolve) => {
          const begun = performance.now();
          let first;
          const check = () => {
            if (document.querySelector("path.moment[d^=M]")) first ??= performance.now() - begun;
            if (document.querySelector("#coach:not(.awaited, :has(progress))")) resolve([first, performance.now() - begun]);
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
