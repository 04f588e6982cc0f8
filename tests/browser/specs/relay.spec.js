// The relays, as a Nostr client that nobody here wrote finds them. No page is needed.

import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";

import { test as base, expect } from "@playwright/test";
import { fetchRelayInformation } from "nostr-tools/nip11";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { Relay, useWebSocketImplementation } from "nostr-tools/relay";
import WebSocket from "ws";

import { startOurRelay, startOutsideRelay } from "../support/relays.js";

const KIND = 31515;

useWebSocketImplementation(WebSocket);

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  site: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    await use(outputDir);
  },
  ours: async ({ site }, use) => {
    const server = await startOurRelay({ site });
    await use(server);
    await server.stop();
  },
});

/** A player in a new game, whose each `log` replaces the last. */
function newPlayer() {
  const [key, game] = [generateSecretKey(), randomBytes(32).toString("hex")];
  let time = Math.floor(Date.now() / 1000);
  const tags = [
    ["d", game],
    ["expiration", `${time + 3600}`],
  ];
  const log = (content, kind = KIND) => finalizeEvent({ kind, created_at: time++, tags, content }, key);
  return { log, filter: { kinds: [KIND], "#d": [game] } };
}

/** The contents of the stored events, to which live ones are added. nostr-tools checks their signatures. */
function listen(client, filter) {
  const heard = [];
  return new Promise((resolve) => {
    const onevent = ({ content }) => heard.push(content);
    client.subscribe([filter], { onevent, oneose: () => resolve(heard), eoseTimeout: 60_000 });
  });
}

async function publishesAndReads(relay) {
  const [writer, reader, player] = [await Relay.connect(relay), await Relay.connect(relay), newPlayer()];
  const [old, stored, live] = ["h8", "h8 i9", 'h8 i9 "五"\n'].map((content) => player.log(content));
  for (const event of [old, stored, newPlayer().log("another game")]) await writer.publish(event);
  const heard = await listen(reader, player.filter);
  expect(heard).toEqual([stored.content]);
  await writer.publish(live);
  await expect.poll(() => heard).toEqual([stored.content, live.content]);
  expect(await listen(writer, { authors: [live.pubkey] })).toEqual([live.content]);
  expect(await listen(writer, { ids: [live.id] })).toEqual([live.content]);
}

test("an outside client publishes to our relay and reads from it", async ({ ours }) => {
  await publishesAndReads(ours.relay);
});

test("the outside relay treats it alike", async () => {
  const { relay, stop } = await startOutsideRelay();
  await publishesAndReads(relay).finally(stop);
});

test("it is told what our relay takes, and why an event is refused", async ({ ours }) => {
  expect((await fetchRelayInformation(ours.relay)).supported_nips).toEqual([1, 11, 40]);
  const [client, player] = [await Relay.connect(ours.relay), newPlayer()];
  await expect(client.publish(player.log("a note", 1))).rejects.toThrow(/^blocked: /);
  await expect(client.publish({ ...player.log("h8"), content: "h9" })).rejects.toThrow(/^invalid: /);
});

test("it finds its event at the same address after a stop and a restart", async ({ ours, site }) => {
  const player = newPlayer();
  await (await Relay.connect(ours.relay)).publish(player.log("h8"));
  await ours.stop();
  const again = await startOurRelay({ site, port: ours.port, data: ours.data });
  expect(await listen(await Relay.connect(ours.relay), player.filter)).toEqual(["h8"]);
  await again.stop();
});
