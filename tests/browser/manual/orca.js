// Plays a game by real key presses in a real Chromium, and prints what the Orca screen reader says.
// Needs orca, speech-dispatcher with espeak-ng, xdotool, a display and a session bus.

import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { chromium, expect } from "@playwright/test";

import { chromiumOptions } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";

const home = mkdtempSync(join(tmpdir(), "gomoku-orca-"));
const log = join(home, "orca.log");
const env = { ...process.env, HOME: home, XDG_RUNTIME_DIR: home, ACCESSIBILITY_ENABLED: "1" };
const SETTINGS = {
  // With no sound card the speech server would fall silent.
  ".libao": "default_driver=null",
  ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"',
  ".local/share/orca/orca-customizations.py":
    "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)",
  ".local/share/orca/user-settings.conf": JSON.stringify({
    general: { enableKeyEcho: false, sayAllOnLoad: false },
    profiles: { default: { profile: ["Default", "default"] } },
    pronunciations: {},
    keybindings: {},
  }),
};
for (const [path, text] of Object.entries(SETTINGS)) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), `${text}\n`);
}

const spoken = () =>
  [...(existsSync(log) ? readFileSync(log, "utf8") : "").matchAll(/SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|$)/gm)].map(
    ([, words]) => words,
  );
const xdotool = (...words) => execFileSync("xdotool", words, { encoding: "utf8" });

let told = 0;
/** Waits until Orca has said `expected`, and prints all that it said on the way. */
async function hear(step, expected, timeout = 30_000) {
  try {
    await expect.poll(() => spoken().slice(told).join(" "), { timeout }).toMatch(expected);
  } finally {
    console.log(`${step}\n${spoken().slice(told).map((words) => `    ${words}\n`).join("")}`);
    told = spoken().length;
  }
}

function key(name, expected) {
  xdotool("key", name);
  return hear(`[${name}]`, expected);
}

function type(command, expected) {
  xdotool("type", "--delay", "80", `${command}\r`);
  return hear(command, expected);
}

const site = await serve();
const programs = [spawn("speech-dispatcher", ["-s", "-t", "0"], { env, stdio: "ignore" })];
programs.push(spawn("orca", [`--debug-file=${log}`], { env, stdio: "ignore" }));
let browser;
try {
  await hear("Orca starts", /Screen reader on/);
  browser = await chromium.launch({ ...chromiumOptions(), headless: false, env, args: ["--force-renderer-accessibility"] });
  const player = await new Player(await browser.newPage(), site.url).openSeeded();
  xdotool("search", "--sync", "--name", "Gomoku", "windowfocus", "--sync");
  await hear("The page opens", /Gomoku/);
  // While Orca is still taking the page in, it follows focus without a word.
  await expect(async () => {
    await player.button("Start game").blur();
    await player.button("Start game").focus();
    await hear("Focus on Start", /Start game/, 5000);
  }).toPass({ timeout: 30_000 });
  await key("Return", /Your move/);
  await key("Up", /H9, empty/);
  await key("Down", /H8, empty/);
  await key("Left", /G8, empty/);
  await key("Return", /You G8.*Your move/);
  await key("x", /Row 8/);
  await key("l", /Last move/);
  await key("l", /Last move/);
  await key("h", /Press Hint again/);
  await key("i", /Move or command/);
  await type("g8", /taken by Black/);
  await player.lose((point) => type(point.toLowerCase(), /Your move|Computer wins/));
  await key("Escape", /empty|black|white/);
  await key("Tab", /Result.*Review/);
  await key("Tab", /Rematch/);
  await key("Return", /Your move/);
  await key("i", /Move or command/);
  await player.lose((point) => type(point.toLowerCase(), /Your move|Computer wins/));
  await type("review", /Moment 1.*Review finished/);
  await type("try", /Find a better move/);
  await type("h15", /H15 .*Try another point/);
  await type("help", /Keys and commands/);
  await key("Escape", /Move or command/);
  await player.page.getByRole("link", { name: "Puzzles" }).focus();
  await key("Return", /Puzzles/);
  expect(spoken().filter((words) => /Try another point/.test(words))).toHaveLength(1);
  await player.page.getByRole("link", { name: "The open four" }).focus();
  await key("Return", /Win by fours in 2 moves/);
  await key("Right", /H8, black/);
  await key("Right", /I8, black/);
  await key("Right", /J8, empty/);
  await key("Return", /J8 works/);
  await key("i", /Move or command/);
  await type((await player.cell("f8").getAttribute("data-stone")) ? "k8" : "f8", /Solved/);
} finally {
  await browser?.close();
  programs.forEach((program) => program.kill("SIGKILL"));
  site.close();
}
