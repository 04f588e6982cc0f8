import { ARCHIVE_WORKER, BLACK_WINS, expect, LATER_PART, PHONE, test } from "../support/fixtures.js";
import { library } from "../support/library.js";

const tree = (page) => page.getByRole("tree", { name: "Variations" });
const items = (page) => tree(page).getByRole("treeitem");
const note = (page) => page.getByRole("textbox", { name: "Note" });
const names = (page) => items(page).evaluateAll((all) => all.map((it) => `${it.ariaLevel} ${it.ariaLabel}`));

const NOTE = "<b>Too</b> [slow] \\ 好";
const TREE = ["1 Start", "1 1, White I9", "1 2, Black G7", `2 2, Black J10, variation, ${NOTE}`, "3 3, White K11", "2 2, Black F6, variation"];

async function expectStudy({ page }, marks = "") {
  await expect.poll(() => names(page)).toEqual(TREE.with(-1, TREE.at(-1) + marks));
  await items(page).first().click();
  await expect(page.locator("[role=gridcell][data-stone=black]")).toHaveCount(2);
}

test.describe("by pointer", () => {
  test.use(PHONE);

  test("a study survives a reload, a file, a link and a backup", async ({ player, page, friend }) => {
    await player.follow("Analysis");
    await player.press("Set up stones");
    await player.play("h8i8");
    await page.getByRole("radio", { name: "White to move" }).check();
    await player.press("Finish setting up");
    await player.play("i9g7");
    await player.press("Previous move");
    await player.play("j10");
    await note(page).pressSequentially(NOTE);
    await player.play("k11");
    await items(page).filter({ hasText: "I9" }).click();
    await player.play("f6");
    await player.press("Mark points");
    await page.getByRole("radio", { name: "letter" }).check();
    await player.cell("c3").click();
    await page.getByRole("textbox", { name: "Title" }).fill("Two <ways>");
    const marks = ", C3: labelled A.";

    await player.reload();
    await expect(player.cell("c3")).toHaveAccessibleName("C3, empty, labelled A");
    await expectStudy(player, marks);
    await player.press("Share");
    const link = await player.dialog.getByRole("textbox", { name: "Link" }).inputValue();
    const file = await player.download("Download .sgf");
    await player.press("Download .lib");
    await expect(player.alert).toContainText("cannot start with stones already set up");
    await player.press("Close");
    await player.follow("Games");
    const backup = await player.download("Back up");

    const arrivals = [
      () => friend.open(new URL(link).hash),
      () => friend.press("Import").then(() => friend.pick(file)),
      () => friend.restore(backup).then(() => friend.press("Close")).then(() => friend.games.click()),
    ];
    for (const arrive of arrivals) {
      await arrive();
      await expectStudy(friend, marks);
      await friend.follow("Games");
      await friend.deleteGame("Study · Two <ways>");
    }
  });
});

test("by keyboard, a study is made, walked as a tree, and comes back from its file", async ({ visitor, page, friend }) => {
  const player = await visitor.open("#moves=&view=analysis");
  await tree(page).waitFor();
  await player.field.focus();
  const commands = ["black h8", "black i8", "turn white", "i9", "g7", "back", "j10", `note ${NOTE}`, "k11", "first", "next", "f6", "a1", "tree"];
  for (const command of commands) await page.keyboard.type(`${command}\n`);
  const focused = tree(page).locator(":focus");
  await expect(focused).toHaveAccessibleName("3, White A1");
  await page.keyboard.press("Delete");
  await expect(player.status).toContainText("Branch deleted");
  for (const [key, name] of [["ArrowUp", "K11"], ["ArrowLeft", "J10"], ["ArrowLeft", "J10"], ["ArrowDown", "F6"], ["Home", "Start"]]) {
    await page.keyboard.press(key);
    await expect(focused).toHaveAccessibleName(new RegExp(name));
    await expect(focused).toHaveAttribute("aria-selected", "true");
  }
  await expect(tree(page).getByRole("treeitem", { expanded: false })).toHaveAccessibleName(/J10/);
  await page.keyboard.press("Tab");
  await expect(note(page)).toBeFocused();

  await player.reload();
  await expect.poll(() => names(page)).toEqual(TREE);
  await player.button("Share").press("Enter");
  const [download] = await Promise.all([page.waitForEvent("download"), player.button("Download .sgf").press("Enter")]);
  await friend.open();
  await friend.button("Import").press("Enter");
  await friend.page.getByLabel("Choose a file").setInputFiles(await download.path());
  await expectStudy(friend);
});

test("a library too large for the journal or a link is kept, and opens afresh beside its changed self", async ({ player, page }) => {
  const file = library(30_000);
  await player.press("Import");
  await player.pick(file);
  await note(page).fill("Mine");
  await player.press("Share");
  await expect(player.dialog).toContainText("too large for a link");
  expect((await player.download("Download .lib")).includes("Mine")).toBe(true);
  await player.press("Close");
  await player.follow("Games");
  await expect(player.games).toHaveText([/^Study · no-telling/]);
  await player.reload();
  await player.games.click();
  await expect(note(page)).toHaveValue("Mine");
  await expect(page).toHaveURL(/study=\d+/);
  const other = await player.newTab(new URL(page.url()).hash);
  await note(other.page).fill("Ours");
  await expect(note(page)).toHaveValue("Ours");

  await player.press("Import");
  await player.pick(file);
  await expect(note(page)).toHaveValue("");
  await player.follow("Games");
  await expect(player.games).toHaveCount(2);
});

test("a line that cannot be kept is named, and a label stays text in the picture", async ({ player, page }) => {
  await player.paste("(;SZ[15];B[hh](;W[ig]LB[aa:<&%'])(;W[hg];B[hh]))");
  await expect(player.alert).toContainText('It stops after "h8h9": H8 is already taken.');
  await expect(player.cell("a15")).toHaveText("<&%'");
  await player.press("Share");
  const picture = await page.locator("dialog img").evaluate((image) => image.decode().then(() => decodeURIComponent(image.src)));
  expect(picture).toContain("&#60;&#38;&#37;&#39;");
});

test("the games that reached a position are counted, and open there", async ({ player, page }) => {
  await player.paste("(;SZ[15]PB[Ada]RE[W+R];B[hh];W[gg];B[fh];W[ef];B[aa])(;SZ[15]PB[Bo]RE[B+R];B[jh];W[ig];B[hh];W[kf])(;SZ[15];B[hh];W[hg])");
  await player.press("Add all to Games");
  await expect(player.dialog).toContainText("3 games added");
  await player.press("Close");
  await player.open("#moves=h8i9j8&view=analysis");
  const found = page.getByRole("region", { name: "Games with this position" });
  await expect(found.getByRole("row").nth(1).locator("th, td")).toHaveText(["K10", "2", "50%"]);
  await found.getByRole("button", { name: "Ada" }).click();
  await expect(player.cell("f8")).toHaveAccessibleName("F8, black, last move");
  await expect(player.stones).toHaveCount(3);
});

test("a position with a five is looked up like any other", async ({ player, page }) => {
  await player.start("2 Players");
  await player.play(BLACK_WINS);
  await player.press("Analyse");
  await expect(page.getByRole("region", { name: "Games with this position" }).getByRole("button")).toHaveText([/Black won/]);
  await expect(player.alert).toBeEmpty();
});

test("a long import can be cancelled, and the next one works", async ({ player }) => {
  await player.press("Import");
  await player.pick(Buffer.from("(;SZ[15];B[hh];W[ig];B[gg])".repeat(400_000)));
  await player.press("Cancel");
  await expect(player.dialog).toContainText("Stopped.");
  await player.pick(Buffer.from("h8 i9"));
  await expect(player.stones).toHaveCount(2);
  await expect(player.alert).toBeEmpty();
});

async function shareDiagram(player) {
  await player.open("#moves=&view=analysis");
  await tree(player.page).waitFor();
  for (const command of ["black h8", "note Black wins"]) await player.type(command);
  await player.press("Share");
  const { hash } = new URL(await player.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await player.page.close();
  return hash;
}

test("a shared diagram keeps its address until its note has been read", async ({ player, friend, site }) => {
  const hash = await shareDiagram(player);
  const stall = site.stall(ARCHIVE_WORKER);
  await friend.open(hash);
  await friend.page.getByRole("button", { name: /^1\. / }).waitFor();
  await expect.poll(() => stall.waiting.length).toBe(1);
  stall.refuse();
  await friend.button("Retry").waitFor();
  expect(friend.page.url()).toContain("tree=");
  await friend.press("Retry");
  await expect(note(friend.page)).toHaveValue("Black wins");
});

test("a shared diagram is read when the archive comes back by itself", async ({ player, friend, site }) => {
  const hash = await shareDiagram(player);
  const [archive, screens] = [site.stall(ARCHIVE_WORKER), site.stall(LATER_PART)];
  await friend.open(hash);
  await expect.poll(() => archive.waiting.length).toBe(1);
  archive.refuse();
  await friend.button("Retry").waitFor();
  // The analysis screen then looks its position up.
  screens.answer();
  await expect(note(friend.page)).toHaveValue("Black wins");
  await expect(friend.alert).toBeEmpty();
});
