// Play as a screen reader meets it: a text field in, the status region out.

import { expect, test } from "../support/fixtures.js";
import { bestMove } from "../support/opponent.js";

test("the computer is beaten through the command field and the status region alone", async ({ player }) => {
  await player.start("Level 1");
  await expect(player.status).toHaveText("New game. Freestyle: five or more wins. You are Black. Your move.");
  const heard = await player.listen();
  // Whatever is said in answer to a command, up to the words that end it.
  const say = async (command, ending) => {
    const before = (await heard()).length;
    await player.type(command);
    const answer = async () => (await heard()).slice(before).join(" ");
    await expect.poll(answer).toMatch(ending);
    return answer();
  };

  // The computer's play varies, so a game that goes wrong is played again.
  for (let game = 0; game < 5; game += 1) {
    const [mine, theirs] = [[], []];
    let answer;
    do {
      mine.push(bestMove(mine, theirs));
      answer = await say(mine.at(-1), /Your move\.$|win|Draw/);
      expect(answer.match(/You [A-O]\d+\./g)).toEqual([`You ${mine.at(-1)}.`]);
      theirs.push(...[...answer.matchAll(/White ([A-O]\d+)\./g)].map(([, point]) => point));
      expect(theirs).toHaveLength(mine.length - Number(answer.includes("You win.")));
    } while (answer.endsWith("Your move."));
    if (answer.includes("You win.")) {
      expect(answer).toMatch(/You win\. (Five|Six|\d in a row) from [A-O]\d+ to [A-O]\d+\./);
      return expect(player.field).toBeFocused();
    }
    await say("new", /Your move\.$/);
  }
  throw new Error("level 1 was not beaten in five games");
});

test("the same question twice is spoken twice, and bad input stays to be edited", async ({ player }) => {
  await player.start("2 Players");
  await player.type("hotel 8");
  await expect(player.status).toHaveText("Black H8. White to move.");
  const heard = await player.listen();
  const texts = new Set();
  for (const command of ["last", "last", "p3"]) {
    const before = (await heard()).length;
    await player.type(command);
    await expect.poll(heard).toHaveLength(before + 1);
    texts.add(await player.status.textContent());
  }
  // Orca skips a message that equals the one before.
  expect(texts.size).toBe(3);
  const last = "Last move: Black H8.";
  await expect.poll(heard).toEqual([last, last, "No point P3. Use A to O and 1 to 15."]);
  await expect(player.field).toHaveValue("p3");
});

test("a touch screen reader places by a bare click, and asks by button", async ({ player, page }) => {
  await player.start("2 Players");
  await player.cell("h8").dispatchEvent("click");
  await player.button("Skip to typing and questions").dispatchEvent("click");
  await page.getByText("Ask about the position").click();
  await player.press("Lines through H8");
  await expect(player.status).toContainText("Row 8: black H8 only.");
});

test("what was said before a dialog is not there to be read again when it closes", async ({ player }) => {
  await player.start("2 Players");
  await player.play("h8");
  await expect.poll(() => player.status.ariaSnapshot()).toContain("Black H8");
  await player.press("Settings");
  await player.press("Close");
  expect(await player.status.ariaSnapshot()).not.toContain("Black H8");
  await player.play("i9");
  await expect.poll(() => player.status.ariaSnapshot()).toContain("White I9");
});
