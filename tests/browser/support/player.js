// The page as a player knows it: by roles and names.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

export const points = (list) => list.toUpperCase().match(/[A-O]\d+/g) ?? [];

export const IDLE_MOVES = points("a1 o1 a15 o15 c1 m1 c15 m15 a4 o4 a12 o12 f1 j1 f15 j15 a7 o7 a9 o9");

/** Two players take turns through a move list, and each move arrives before the next. */
export async function alternate(players, list) {
  for (const [index, point] of points(list).entries()) {
    await players[index % 2].play(point);
    await expect(players[1 - (index % 2)].cell(point)).toHaveAttribute("data-stone");
  }
}

/** Runs in the page: holds the clock and chance still, which fixes the computer's seed. */
export function fixSeed() {
  Date.now = () => Date.UTC(2026, 0, 1);
  Math.random = () => 0;
}

/** Runs in the page: leaves no room in `localStorage`. */
export function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      for (;;) localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
    } catch {
      // Then smaller pieces fill what is left.
    }
  }
}

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole("grid", { name: "Board" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.field = page.getByRole("textbox", { name: "Move or command" });
    this.stones = page.locator("[role=gridcell][data-stone]");
    this.games = page.locator("button.game");
    this.result = page.getByRole("region", { name: "Result" });
    this.headline = page.locator(".headline");
    this.connection = page.locator(".connection");
    this.sending = page.locator(".sending");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.status.waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.status.waitFor();
  }

  async openSeeded() {
    await this.page.addInitScript(fixSeed);
    return this.open();
  }

  /** Another tab of the same browser profile. */
  async newTab(fragment) {
    return new Player(await this.page.context().newPage(), this.url).open(fragment);
  }

  cell(point) {
    return this.page.locator(`[role=gridcell][aria-label^="${point.toUpperCase()},"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  follow(name) {
    return this.page.getByRole("link", { name, exact: true }).click();
  }

  async choose(...names) {
    for (const name of names) {
      if (/^(Black|White|Free|Freestyle|Standard|Renju|Swap2?|Pro|Taraguchi-10|Soosyrv-8|\d+ min)$/.test(name)) await this.unfoldOptions();
      await this.page.getByRole("radio", { name, exact: /^(Free|Swap|Pro)$/.test(name) }).check();
    }
  }

  /** The released site has nothing folded. */
  async unfoldOptions() {
    await this.button("Start game").waitFor();
    for (const row of await this.page.getByRole("button", { name: /^Options/, expanded: false }).all()) await row.click();
  }

  async start(...choices) {
    await this.choose(...choices);
    await this.press("Start game");
  }

  /** Starts an online game, and returns its invite's fragment. */
  async invite(...choices) {
    await this.start("Online", ...choices);
    return new URL(await this.page.getByRole("textbox", { name: "Invite link" }).inputValue()).hash;
  }

  async join(invite, name = "") {
    await this.open(invite);
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await this.press("Join");
    await this.board.waitFor();
  }

  clock(color) {
    return this.page.getByRole("timer", { name: `${color}'s clock` });
  }

  async configure(name, role = "checkbox") {
    await this.press("Settings");
    await this.dialog.getByRole(role, { name }).click();
    await this.press("Close");
  }

  /** Clicks each point of a move list, and waits for its stone. */
  async play(list) {
    for (const point of points(list)) {
      await this.cell(point).click();
      await expect(this.cell(point)).toHaveAttribute("data-stone");
    }
  }

  async type(command) {
    await this.field.fill(command);
    await this.field.press("Enter");
  }

  /** Plays a two-player game to its end and starts another, so many times. */
  async playOften(list, times) {
    for (let game = 0; game < times; game += 1) {
      for (const [count, point] of points(list).entries()) {
        await this.cell(point).dispatchEvent("click");
        await this.stones.nth(count).waitFor();
      }
      await this.button("New game").dispatchEvent("click");
      await expect(this.stones).toHaveCount(0);
    }
  }

  /** The address's fragment, once it holds just these moves. */
  async linkTo(list) {
    await expect(this.page).toHaveURL(new RegExp(`moves=${list}(&|$)`));
    return new URL(this.page.url()).hash;
  }

  async deleteGame(title) {
    await this.page.getByRole("button", { name: `Delete: ${title}` }).click();
    await this.press("Delete for good");
    await expect(this.games.filter({ hasText: title })).toHaveCount(0);
  }

  async restore(backup) {
    await this.follow("Games");
    await this.press("Restore");
    await this.pick(backup);
  }

  async paste(record) {
    await this.press("Import");
    await this.dialog.getByRole("textbox").fill(record);
    await this.press("Open");
  }

  pick(buffer) {
    const file = { name: "no-telling", mimeType: "application/octet-stream", buffer };
    return this.page.getByLabel("Choose a file").setInputFiles(file);
  }

  /** The file that a button downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path());
  }

  /** Waits until the computer has answered, or the game is over. Says whether play goes on. */
  async awaitTurn() {
    await expect(this.headline).toHaveText(/Your move|win|Draw/);
    return (await this.headline.textContent()) === "Your move";
  }

  /** Plays along the edges, by `place`, until the computer has won. */
  async lose(place = (point) => this.cell(point).click()) {
    for (const point of IDLE_MOVES) {
      if (!(await this.awaitTurn())) return;
      if (await this.cell(point).getAttribute("data-stone")) continue;
      await place(point);
      await expect(this.cell(point)).toHaveAttribute("data-stone");
    }
    throw new Error("the computer did not beat twenty idle moves");
  }

  stat(name) {
    const term = this.page.getByRole("term").and(this.page.getByText(name, { exact: true }));
    return this.page.getByRole("region", { name: "Stats" }).locator("dl > div", { has: term }).getByRole("definition");
  }

  /** Records which points change in the page from now on, and returns a way to read them. */
  async watchBoard() {
    await this.board.evaluate((grid) => {
      window.changed = new Set();
      const note = (changes) => changes.forEach(({ target }) => window.changed.add(target.dataset.point));
      new MutationObserver(note).observe(grid, { attributes: true, childList: true, subtree: true });
    });
    return () => this.page.evaluate(() => [...window.changed]);
  }

  /** Records every announcement from now on, and returns a way to read them. */
  async listen() {
    await this.status.evaluate((region) => {
      window.heard = [];
      const note = () => window.heard.push(region.textContent.trim());
      new MutationObserver(note).observe(region, { childList: true, characterData: true, subtree: true });
    });
    return () => this.page.evaluate(() => window.heard);
  }
}
