// The translations: chosen, changed, and fitting a small screen.

import { readFileSync } from "node:fs";

import { FIRST_LOAD_BUDGET, expect, test } from "../support/fixtures.js";
import { startOurRelay } from "../support/relays.js";

const LANGUAGES = { "en-GB": "en", "zh-CN": "zh-Hans", "ja-JP": "ja", "ko-KR": "ko", "ru-RU": "ru" };
const SIZES = { "a small phone": { width: 320, height: 568 }, "a laptop at 200% zoom": { width: 683, height: 384 } };
const LOST_GAME = "#moves=h8h9i8i9j8g10k8g8l8";
// The widest font that a system is likely to choose, so that the result is the same on every machine.
const WIDE_FONT = '"DejaVu Sans", Verdana, sans-serif';

function message(tag, id) {
  const catalogue = readFileSync(new URL(`../../../assets/locales/${tag}.ftl`, import.meta.url), "utf8");
  return catalogue.match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}

/** Whatever shows words that do not fit it, or the page. The strip of moves scrolls, and an engine's line trails off. */
function clipped(page) {
  return page.locator("header, main, dialog").locator("a, b, button, label, span, p, h2, h3, dt").evaluateAll((parts) =>
    parts
      .filter((part) => part.checkVisibility({ opacityProperty: true }) && !part.closest(".spoken, .skip, .board, .face, .moves ol, .lines .note"))
      .filter((part) => {
        const isCut = part.scrollWidth > part.clientWidth + 1 || (getComputedStyle(part).overflowY === "hidden" && part.scrollHeight > part.clientHeight + 2);
        return (isCut && part.clientWidth > 0) || part.getBoundingClientRect().right > innerWidth;
      })
      .map((part) => part.textContent),
  );
}

for (const [locale, tag] of Object.entries(LANGUAGES)) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    test.describe(`${locale}, ${size}`, () => {
      test.use({ locale, viewport });

      const checker = (page) => async (part) => {
        await expect(page.locator(part).first()).toBeVisible();
        await page.evaluate((font) => document.documentElement.style.setProperty("--font", font), WIDE_FONT);
        await page.screenshot({ path: `screenshots/${tag}-${viewport.width}-${part.match(/\w+/)[0]}.png`, animations: "disabled" });
        expect.soft(await clipped(page)).toEqual([]);
        for (const link of await page.locator(".skip").all()) await expect.soft(link).not.toBeInViewport();
        if (tag !== "en") expect(await page.locator(part).first().innerText()).not.toMatch(/\b(the|and|move|you|game)\b/i);
      };

      test("the browser's language is spoken everywhere, and nothing is clipped", async ({ player, page, site }) => {
        const [press, check] = [(id) => player.press(message(tag, id)), checker(page)];
        await expect(page.locator("html")).toHaveAttribute("lang", tag);
        expect(site.sent.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
        await check("#setup");
        await page.locator(".options button").click();
        await check(".options .panel");
        await press("start-game");
        await page.locator("[data-point=H8]").click();
        await expect(player.stones).toHaveCount(2);
        await check(".play");
        await press("hint");
        await check(".notice:not(:empty):not(:has-text('…'))");
        await press("settings");
        await check("dialog .sheet");
        await press("close");
        await player.open("#moves=h8i9");
        await check(".prompting");
        await expect(player.button(message(tag, "send-link"))).toBeInViewport({ ratio: 1 });
        await player.open(LOST_GAME);
        await check(".result");
        await press("review");
        await check("#coach:has(h3):not(:has(progress))");
        await player.open("#puzzles");
        await check(".page:has(.daily img)");
        await player.open("#puzzles/lesson-four-three");
        await check("#task:has(h3)");
        await expect(player.button(message(tag, "next-puzzle"))).toBeInViewport({ ratio: 0.99 });
        await player.open("#moves=h8&view=analysis");
        await check(".coaching:has(.lines li):has(table)");
        await player.open("#games");
        await check("button.game");
        await player.open("#guide");
        await check("article");
      });

      test("and so it is online", async ({ visitor: guest, friend: host, page, site }) => {
        const [press, check, server] = [(id) => guest.press(message(tag, id)), checker(page), await startOurRelay()];
        site.list(server.relay);
        await host.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en"] }));
        await host.open();
        await guest.open(await host.invite("10 min"));
        await check(".lobby:has(form)");
        await press("join");
        await host.play("h8");
        await host.press("Offer draw");
        await check(".dock:has(.prompt)");
        await expect(guest.button(message(tag, "accept"))).toBeInViewport({ ratio: 1 });
        await press("accept");
        await check("section.result");
        await server.stop();
      });
    });
  }
}

test("a language chosen in settings takes over at once, and stays", async ({ player, page, site }) => {
  await player.open(LOST_GAME);
  await player.press("Review");
  await expect(page.locator("#coach")).toContainText("unblocked");
  expect(site.sent.filter(({ path }) => path.endsWith(".txt"))).toEqual([]);
  await player.press("Settings");
  const list = player.dialog.getByRole("combobox");
  await list.focus();
  await list.selectOption("Русский");
  await expect(page.locator("#coach .remark")).toHaveText(/^[^a-z]*G10[^a-z]*$/);
  await expect(list).toBeFocused();
  await expect(page.locator("[data-point=A1]")).toHaveAccessibleName(`A1, ${message("ru", "empty")}`);
  await player.reload();
  await expect(page).toHaveTitle(message("ru", "title"));
});

test("a language that cannot be loaded leaves English, and says so", async ({ player, site }) => {
  site.withhold("ja.whole.txt");
  await player.press("Settings");
  await player.dialog.getByRole("combobox").selectOption("日本語");
  await expect(player.alert).toContainText("That language did not load");
});

test("shortcuts work on a Cyrillic layout, and not while an input method composes", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play("h8i9");
  const press = (key) => page.locator("body").dispatchEvent("keydown", { code: "KeyU", ...key });
  await press({ key: "u", isComposing: true });
  await press({ key: "г" });
  await expect(player.status).toContainText("Took back");
  await expect(player.stones).toHaveCount(1);
});
