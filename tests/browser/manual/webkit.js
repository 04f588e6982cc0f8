// The smoke game in WebKitGTK, by plain WebDriver. Needs webkit2gtk-driver, and a display.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";

import { expect } from "@playwright/test";

import { IDLE_MOVES, fixSeed } from "../support/player.js";
import { serve } from "../support/server.js";

const PORT = 4871;
const binary = execSync("ls /usr/lib/*/webkit2gtk-*/MiniBrowser", { encoding: "utf8" }).split("\n")[0];

async function command(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert(response.ok, value?.message);
  return value;
}

const until = (read) => expect.poll(read, { timeout: 60_000 });
const site = await serve();
const driver = spawn("WebKitWebDriver", [`--port=${PORT}`], { stdio: "ignore" });
try {
  await expect(() => command("/status", undefined, "GET")).toPass();
  const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  const { sessionId, capabilities } = await command("/session", { capabilities: { alwaysMatch } });
  const session = (path, body = {}) => command(`/session/${sessionId}${path}`, body);
  const script = "return document.querySelector(arguments[0])?.textContent ?? null";
  const text = (selector) => session("/execute/sync", { script, args: [selector] });
  const click = async (using, value) => {
    const [element] = Object.values(await session("/element", { using, value }));
    await session(`/element/${element}/click`);
  };

  await session("/window/rect", { width: 1280, height: 1000 });
  await session("/url", { url: site.url });
  await until(() => text("#setup")).toBeTruthy();
  await session("/execute/sync", { script: `(${fixSeed})()`, args: [] });
  await click("css selector", "[aria-label^='Level 5']");
  await click("xpath", "//button[.='Start game']");
  for (const point of IDLE_MOVES) {
    await until(() => text(".headline")).toMatch(/Your move|wins/);
    if ((await text(".headline")) !== "Your move") break;
    await click("css selector", `[data-point=${point}]`);
    await until(() => text(`[data-point=${point}][data-stone]`)).toBe("");
  }
  await until(() => text("[role=status]")).toContain("Computer wins");
  await click("xpath", "//button[.='Review']");
  await until(() => text("#coach")).toContain("Moment 1 of");
  await session("/refresh");
  await until(() => text(".stats")).toContain("Losses1");
  await click("link text", "Games");
  await until(() => text("button.game")).toContain("You lost");
  await command(`/session/${sessionId}`, undefined, "DELETE");
  console.log(`The smoke game passed in WebKit ${capabilities.browserVersion}.`);
} finally {
  driver.kill();
  site.close();
}
