// Relays on loopback: gomoku-server, and one that nobody here wrote.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { createOutgoingNoticeMessage } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
// package.json gives it libsql for better-sqlite3, whose binary is not on npm for Node.js 20.
import { EventRepositorySqlite } from "@nostr-relay/event-repository-sqlite";
import { Validator } from "@nostr-relay/validator";
import { WebSocketServer } from "ws";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/gomoku-server");

const running = new Set();
const folders = [];
process.on("exit", () => {
  running.forEach((server) => server.kill("SIGKILL"));
  folders.forEach((folder) => rmSync(folder, { recursive: true, force: true }));
});

function newDataFile() {
  folders.push(mkdtempSync(join(tmpdir(), "gomoku-relay-")));
  return join(folders.at(-1), "gomoku.sqlite");
}

/** Starts gomoku-server. `stop` is `kill -9`; once that is awaited, the same `port` and `data` restart it. */
export async function startOurRelay({ site = join(ROOT, "dist"), port = 0, data = newDataFile() } = {}) {
  const flags = ["--site", site, "--listen", `127.0.0.1:${port}`, "--data", data];
  const server = spawn(PROGRAM, flags, { stdio: ["ignore", "pipe", "inherit"] });
  running.add(server);
  const ended = once(server, "exit").finally(() => running.delete(server));
  const started = once(createInterface(server.stdout), "line");
  const [url] = await Promise.race([started, ended.then(() => [])]);
  if (!url) throw new Error(`gomoku-server ended with status ${server.exitCode}`);
  const stop = async () => {
    server.kill("SIGKILL");
    await ended;
  };
  return { url, relay: `${url.replace("http", "ws")}relay`, port: Number(new URL(url).port), data, stop };
}

/** Starts @nostr-relay/core, with its events in memory. */
export async function startOutsideRelay() {
  const events = new EventRepositorySqlite();
  await events.init();
  // By default it would answer a repeated filter with results up to a second old.
  const [relay, validator] = [new NostrRelay(events, { filterResultCacheTtl: 0 }), new Validator()];
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => {
    relay.handleConnection(socket);
    socket.on("close", () => relay.handleDisconnect(socket));
    socket.on("error", () => socket.terminate());
    socket.on("message", async (data) => {
      try {
        await relay.handleMessage(socket, await validator.validateIncomingMessage(data));
      } catch (error) {
        socket.send(JSON.stringify(createOutgoingNoticeMessage(error.message)));
      }
    });
  });
  await once(server, "listening");
  const stop = async () => {
    server.clients.forEach((socket) => socket.terminate());
    await new Promise((closed) => server.close(closed));
    await relay.destroy();
    await events.destroy();
  };
  return { relay: `ws://127.0.0.1:${server.address().port}`, stop };
}
