// Two browsers play through a relay: ours, and one that nobody here wrote.

import { BLACK_WINS, expect, test as base } from "../support/fixtures.js";
import { alternate } from "../support/player.js";
import { startOurRelay, startOutsideRelay } from "../support/relays.js";

const RELAYS = { "our relay": startOurRelay, "an outside relay": startOutsideRelay };
const goOffline = (player, isOffline) => player.page.context().setOffline(isOffline);

for (const [name, start] of Object.entries(RELAYS)) {
  const test = base.extend({
    /** The host, who has Black and three minutes, and the guest, both seated. */
    pair: async ({ visitor: host, friend: guest, site }, use) => {
      const { relay, stop } = await start();
      site.list(relay);
      await host.page.clock.install();
      await guest.page.clock.install();
      await host.open();
      const invite = await host.invite("3 min");
      await guest.join(invite, "<b>Bo</b>");
      await host.board.waitFor();
      await use(Object.assign([host, guest], { invite }));
      await stop();
    },
  });

  test.describe(name, () => {
    test("a whole game is played, counted once, reviewed and played again", async ({ pair }) => {
      const [host, guest] = pair;
      await expect(host.page.locator(".far")).toContainText("<b>Bo</b>");
      await expect(host.connection).toHaveText("Connected");
      await expect(host.page).toHaveTitle(/^Your move/);
      await expect(host.button("Analyse")).toHaveCount(0);
      await alternate(pair, "h8");
      await expect(host.sending).toHaveText("Move sent.");
      await expect(guest.page).toHaveTitle(/^Your move/);
      await guest.reload();
      await alternate([guest, host], BLACK_WINS.slice(2));
      await expect(host.result).toContainText("You beat <b>Bo</b>");
      await expect(guest.result).toContainText("Black wins");
      await host.reload();
      await expect(host.stat("Wins")).toHaveText("1");
      await expect(guest.stat("Losses")).toHaveText("1");

      const tab = await guest.newTab(pair.invite);
      await tab.result.getByRole("button", { name: "Review" }).click();
      await expect(tab.page.locator("#coach")).toContainText("did not block");
      await tab.page.close();

      await host.press("Rematch");
      await expect(guest.result).toContainText("wants a rematch");
      await expect(guest.result).toContainText("You 0 · Friend 1");
      await guest.press("Rematch");
      await expect(host.stones).toHaveCount(0);
      await alternate([guest, host], "g7g8");
      await expect(host.cell("g8")).toHaveAttribute("data-stone", "white");
    });

    test("a move made while White is cut off appears on return, and White's clock has not run", async ({ pair }) => {
      const [host, guest] = pair;
      await goOffline(guest, true);
      await expect(guest.connection).toHaveText("Reconnecting");
      await host.play("h8");
      await expect(host.sending).toHaveText("Move sent.");
      await guest.page.clock.fastForward("02:00");
      await expect(guest.stones).toHaveCount(0);
      await goOffline(guest, false);
      await expect(guest.stones).toHaveCount(1);
      await expect(guest.clock("White")).toHaveText(/^(3:00|2:\d\d)$/);

      await goOffline(guest, true);
      await guest.play("i9");
      await expect(guest.sending).toContainText("Your move is safe, but not sent yet");
      await goOffline(guest, false);
      await expect(host.stones).toHaveCount(2);
    });

    test("a take-back removes both stones, and puts both clocks back", async ({ pair }) => {
      const [host, guest] = pair;
      await alternate(pair, "h8");
      await guest.page.clock.fastForward("01:10");
      await alternate([guest, host], "i9");
      await expect(host.clock("White")).toHaveText(/^1:/);
      await host.press("Undo");
      await guest.press("Accept");
      for (const player of pair) {
        await expect(player.stones).toHaveCount(0);
        await expect(player.page.getByRole("timer")).toHaveText(["3:00", "3:00"]);
      }
      await expect(host.headline).toHaveText("Your move");
    });

    test("a third person watches, and cannot move or take a seat", async ({ pair, onlooker }) => {
      await onlooker.open(pair.invite);
      await expect(onlooker.sending).toContainText("You are watching");
      await expect(onlooker.button("Join")).toHaveCount(0);
      await onlooker.type("a1");
      await expect(onlooker.status).toContainText("Only the two players");
      await alternate(pair, "h8i9");
      await expect(onlooker.stones).toHaveCount(2);
    });

    test("a guest in two tabs has one seat, and moves in either", async ({ pair }) => {
      const [host, guest] = pair;
      const tab = await guest.newTab(pair.invite);
      await alternate([host, tab], "h8i9");
      await expect(guest.stones).toHaveCount(2);
      await alternate([host, guest], "g7g8");
      await expect(tab.stones).toHaveCount(4);
    });

    test("two offers of a draw that cross make a draw", async ({ pair }) => {
      await alternate(pair, "h8i9");
      await goOffline(pair[1], true);
      for (const player of pair) await player.press("Offer draw");
      await goOffline(pair[1], false);
      for (const player of pair) await expect(player.result).toContainText("Both agreed to a draw");
    });

    test("a resignation that crosses a five ends the same on both pages", async ({ pair }) => {
      const [host, guest] = pair;
      await alternate(pair, BLACK_WINS.slice(0, -2));
      await goOffline(guest, true);
      await host.play("l8");
      await guest.press("Resign");
      await guest.press("Yes, resign");
      await expect(guest.result).toContainText("White resigned");
      await goOffline(guest, false);
      for (const player of pair) await expect(player.result).toContainText("H8 to L8");
      await expect(guest.stat("Losses")).toHaveText("1");
    });
  });
}
