import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("../../../..", import.meta.url));
let isBuilt = false;

/** Runs the release command line, and returns its lines. */
export function gomoku(words, lines = []) {
  if (!isBuilt) execFileSync("cargo", ["build", "--release", "--quiet", "-p", "gomoku-cli"], { cwd, stdio: "inherit" });
  isBuilt = true;
  const options = { cwd, input: lines.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 };
  return execFileSync(`${cwd}/target/release/gomoku`, words, options).trim().split("\n");
}

export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, 95th percentile ${sorted[Math.floor(0.95 * sorted.length)]} ms, worst ${sorted.at(-1)} ms, of ${sorted.length}`;
}

/** Starts watching for tasks of 50 ms or more, and returns a way to read their lengths. */
export async function watchLongTasks(page) {
  await page.evaluate(() => {
    window.longTasks = [];
    const note = (list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  return () => page.evaluate(() => window.longTasks.splice(0));
}

/** A seeded game that the site's own levels play out, as a list of points. */
export function playedGame(seed, length, level) {
  const moves = [];
  while (moves.length < length) {
    const list = moves.join("") || "-";
    if (JSON.parse(gomoku(["judge", "--json", list])).result !== "open") break;
    moves.push(JSON.parse(gomoku(["move", "--json", "--level", `${level}`, "--seed", `${seed}`, list])).move);
  }
  return moves;
}
