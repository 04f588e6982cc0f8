// Finding a relay, losing one, and all that comes before the first move online.

import AxeBuilder from "@axe-core/playwright";

import { PHONE, expect, test } from "../support/fixtures.js";
import { Player, alternate } from "../support/player.js";
import { startOurRelay, startOutsideRelay } from "../support/relays.js";

const heading = (player) => player.page.locator("main h2").first();

/** Returns the list of sockets that a page opens from now on. */
function watchSockets({ page }) {
  const opened = [];
  page.on("websocket", (socket) => opened.push(socket.url()));
  return opened;
}

test("one program serves the site and the game, and loses nothing when it is killed", async ({ friend, onlooker, ours }) => {
  const pair = [friend, onlooker].map(({ page }) => new Player(page, ours.url));
  const [host, guest] = pair;
  await host.open();
  const invite = await host.invite();
  await guest.join(invite);
  await alternate(pair, "h8i9");
  await guest.page.goto("about:blank");
  await host.play("g7");
  await expect(host.sending).toHaveText("Move sent.");
  await host.page.goto("about:blank");
  await ours.stop();

  // Neither player is there to send G7 again.
  let server = await startOurRelay(ours);
  await guest.open();
  await expect(guest.stones).toHaveCount(3);
  await host.open(invite);
  await expect(host.connection).toHaveText("Connected");
  await server.stop();
  await expect(host.connection).toHaveText("Reconnecting");
  await guest.play("g8");
  server = await startOurRelay(ours);
  await expect(host.stones).toHaveCount(4);
  await alternate(pair, "f6");
  await server.stop();
});

test("with two relays listed, losing one is not noticed", async ({ visitor: host, friend: guest, site, ours }) => {
  const outside = await startOutsideRelay();
  site.list(ours.relay, outside.relay);
  await host.open();
  await guest.join(await host.invite());
  await alternate([host, guest], "h8i9");
  const heard = await host.listen();
  await ours.stop();
  await alternate([host, guest], "g7g8f6f7");
  await expect(host.connection).toHaveText("Connected");
  expect((await heard()).join()).toMatch(/^(?!.*Connect).*F7/);
  await outside.stop();
});

test("nothing of online play is loaded or contacted until it is chosen", async ({ visitor, site, ours }) => {
  site.list(ours.relay);
  const sockets = watchSockets(visitor);
  await visitor.open();
  await visitor.start("2 Players");
  await visitor.play("h8i9");
  await visitor.follow("Games");
  await visitor.games.first().waitFor();
  expect(site.sent.filter(({ path }) => /online|relays/.test(path))).toEqual([]);
  expect(sockets).toEqual([]);
});

test("a site with no relay says so, and offers play by link", async ({ player }) => {
  await player.start("Online");
  await expect(heading(player)).toHaveText("No relay to play through");
  await player.press("Play by link");
  await player.play("h8");
  await expect(player.button("Send link")).toBeVisible();
});

test("a player's own relay is used, and the guest is asked before it is contacted", async ({ visitor: host, friend: guest, site, ours }) => {
  site.allowed.push(ours.relay);
  await host.open();
  await host.press("Settings");
  await host.dialog.getByText("Play online").click();
  const field = host.dialog.getByRole("textbox", { name: "Your own relay" });
  await field.fill("ftp://127.0.0.1");
  await field.press("Enter");
  await expect(host.dialog).toContainText("That is no relay's address");
  await field.fill(ours.relay);
  await field.press("Enter");
  await host.press("Close");
  const [invite, sockets] = [await host.invite(), watchSockets(guest)];
  await guest.open(invite);
  await expect(guest.page.locator("main")).toContainText(`The link names 127.0.0.1:${ours.port}`);
  expect(sockets).toEqual([]);
  await guest.press("Connect");
  await guest.press("Join");
  await alternate([host, guest], "h8i9");
});

test("an invite that is cut short or cancelled says so", async ({ visitor: host, friend: guest, site, ours }) => {
  site.list(ours.relay);
  await host.open();
  const invite = await host.invite();
  await guest.open(invite.slice(0, -5));
  await expect(guest.page.locator("main")).toContainText("The link is cut short");
  await guest.open(invite);
  await guest.button("Join").waitFor();
  await host.press("Cancel invite");
  await expect(heading(guest)).toHaveText("This invite was cancelled");
  await host.follow("Games");
  await expect(host.page.locator(".empty")).toBeVisible();
});

test("Games says whose move it is, and leads back to the table", async ({ visitor: host, friend: guest, site, ours }) => {
  site.list(ours.relay);
  await host.open();
  await guest.join(await host.invite("Renju", "Swap2"), "Bo");
  await host.play("h8i9j10");
  await host.follow("Games");
  await host.reload();
  await expect(host.games).toHaveText([/Bo.*Their move/]);
  await guest.press("Take Black");
  await expect(host.games).toHaveText([/Your move/]);
  await expect(host.page).toHaveTitle(/^Your move/);
  await host.games.click();
  await alternate([host, guest], "g7");
  await expect(guest.cell("g7")).toHaveAttribute("data-stone", "white");
});

test("a game is joined, played and given up by keyboard and speech", async ({ visitor: host, friend: guest, site, ours }) => {
  site.list(ours.relay);
  await host.open();
  await guest.open(await host.invite("5 min"));
  await expect(guest.status).toContainText("You play White · Freestyle · 5 min + 3 s");
  const { keyboard } = guest.page;
  await keyboard.press("Tab");
  await keyboard.type("Bo");
  await keyboard.press("Enter");
  await expect(host.status).toContainText("Online game against Bo");
  await expect(host.cell("h8")).toBeFocused();
  await host.page.keyboard.press("Enter");
  await expect(guest.status).toContainText("H8");
  await keyboard.press("ArrowUp");
  await keyboard.press("Enter");
  await expect(host.status).toContainText("H9");
  await keyboard.press("u");
  await expect(host.status).toContainText("Bo asks to take back their last move");
  await host.type("decline");
  await expect(guest.status).toContainText("declined the take-back");
  await keyboard.press("p");
  await expect(guest.status).toContainText(/Black: \d min/);
  await guest.type("resign");
  await guest.type("resign");
  await expect(host.status).toContainText("White resigned");
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ ...PHONE, colorScheme, reducedMotion: "reduce" });

    test("axe finds nothing in an online game", async ({ visitor: guest, friend: host, site, ours }) => {
      const check = async ({ page }) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      site.list(ours.relay);
      await host.open();
      const invite = await host.invite("3 min");
      await check(host);
      await guest.open(invite);
      await guest.button("Join").waitFor();
      await check(guest);
      await guest.press("Join");
      await alternate([host, guest], "h8");
      await host.press("Offer draw");
      await expect(guest.button("Accept")).toBeInViewport({ ratio: 1 });
      await check(guest);
      await ours.stop();
      await expect(guest.connection).toHaveText("Reconnecting");
      await check(guest);
    });
  });
}
