// The main flows of the real page, held to the program's figures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardFrom, centreOf, drag, IS_FIREFOX, settled, shell } from "./support.js";
import {
  click,
  isInView,
  open,
  page,
  press,
  savedBy,
  server,
  showsTheMeanOf,
  shown,
  showTab,
  sixDigits,
  takePen,
  textOf,
  type,
  waitForText,
} from "./visit.js";

test("the mouse adds, moves and removes jumps, with undo", async () => {
  await showsTheMeanOf("chutes solve classic");
  await drag(page, 5, 45);
  await showsTheMeanOf("chutes solve classic --add 5:45");
  const saved = boardFrom("chutes solve classic").rolls.mean - (await shown("rolls.mean"));
  assert.equal(await textOf('[data-field="rolls.mean"] .change'), `▼ ${saved.toPrecision(3)}`);
  await drag(page, 45, 3);
  await showsTheMeanOf("chutes solve classic --add 5:3");
  await drag(page, 5, 99);
  await showsTheMeanOf("chutes solve classic --add 99:3");
  await drag(page, 28, [5, 5]);
  await showsTheMeanOf("chutes solve classic --add 99:3 --remove 28");
  await press("Undo");
  await page.keyboard.press("Control+z");
  await showsTheMeanOf("chutes solve classic --add 5:3");
  await press("Redo");
  await showsTheMeanOf("chutes solve classic --add 99:3");
  await drag(page, 99, 98);
  assert.match(await textOf("#tip"), /already starts on 98/);
});

test("the keyboard does the same", async () => {
  await page.focus("#board");
  for (const key of ["ArrowUp", "Delete", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await showsTheMeanOf("chutes solve classic --remove 1 --add 2:22");
});

test("special squares, rules and players survive a reload", async () => {
  await takePen("Miss a turn");
  for (const square of [15, 55, 55]) await click(square);
  await takePen("Roll again");
  for (const square of [12, 100]) await click(square);
  await settled(page);
  assert.match(await textOf("#tip"), /cannot be marked/);
  await takePen("Erase");
  await click(87);
  await page.selectOption("#rules-sixes", "cancel");
  await page.getByText("More rules").click();
  await type("more-weights", "1, 1, 1, 1, 1, 2");
  await type("rules-players", "3");
  const command =
    "chutes solve classic --miss 15,55:2 --again 12 --remove 87 --sixes cancel --weights 1,1,1,1,1,2 --players 3";
  const { race } = boardFrom(command);
  for (const visit of ["first", "shared"]) {
    if (visit === "shared") await open(page.url());
    await showsTheMeanOf(command);
    assert.equal(await shown("race.rounds.mean"), sixDigits(race.rounds.mean));
    assert.equal(await shown("race.win.3"), Number((100 * race.win[2]).toPrecision(4)));
    assert.equal(await page.inputValue("#rules-sixes"), "cancel");
  }
});

test("a link in format 1 opens whole", async () => {
  await page.goto(
    `${server.address}#v=1&add=3:22,27:1&again=9&grid=6x5&miss=5:2&overshoot=bounce&tool=design&aim.rolls.mean=at-most:9`,
  );
  await page.getByText("30 squares").waitFor();
  await showsTheMeanOf("echo 6 5 0 | chutes solve - --add 3:22,27:1 --again 9 --miss 5:2 --overshoot bounce");
  assert.equal(await page.inputValue('[id="aim.rolls.mean"]'), "9");
});

test("a game with choices shows where best play is not the obvious move", async () => {
  await page.getByText("More rules").click();
  await type("more-dice", "2");
  await page.selectOption("#more-choose", "die");
  await settled(page);
  assert.match(await textOf("#skill"), /Best play takes 14.9192 turns/);
  assert.ok((await page.locator("#advice path").count()) > 10);
  await page.mouse.move(...(await centreOf(page, 77)));
  assert.match(await textOf("#tip"), /On 77, take a 1 and not a 4/);
});

test("pointing at a jump gives its worth, and a trap is marked", async () => {
  await page.mouse.move(...(await centreOf(page, 28)));
  const ladder = boardFrom("chutes solve classic --detail").jumps.find((jump) => jump.from === 28);
  assert.match(
    await textOf("#tip"),
    new RegExp(`Ladder from 28 to 84.* saves .* ${Number(ladder.mean_without.toPrecision(4))} without`),
  );
  await page.getByText("More rules").click();
  await type("more-dice", "2");
  await settled(page);
  assert.match(await textOf("#warnings"), /stuck on square 99/);
  assert.equal(
    await page.locator("#traps rect").getAttribute("x"),
    await page.locator("#shades rect").nth(98).getAttribute("x"),
  );
});

test("bad input is told beside its cause, as text, and can be mended", async () => {
  await page.getByText("More rules").click();
  await type("more-weights", "<img>");
  await settled(page);
  assert.match(await textOf("#more-weights + .problem"), /<img>/);
  assert.equal(await page.locator("main img").count(), 0);
  await type("more-weights", "");
  await showsTheMeanOf("chutes solve classic");
  assert.equal(await page.locator(".problem:visible").count(), 0);
  await open(`${server.address}#grid=10x10&add=5:500`);
  assert.match(await textOf("#answers .problem"), /500/);
});

test("boards are opened, pasted, saved, printed and made", async () => {
  const many = shell("chutes generate 6 --count 3 --seed 1");
  await press("Open");
  await page.setInputFiles("#files", {
    name: "<b>.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${many}`, "utf16le"),
  });
  await page.getByText("first of 3 boards").waitFor();
  await type("open-only", "2");
  await press("Open the board");
  await page.locator("#open-dialog").waitFor({ state: "hidden" });
  await showsTheMeanOf("chutes generate 6 --count 3 --seed 1 | chutes solve - --only 2");

  await press("Open");
  assert.equal(await page.inputValue("#open-only"), "");
  await page.fill("#pasted", "3 3 1\nL 2 99");
  await press("Open the board");
  await page.getByText(/pasted text, line 2/).waitFor();
  const game = "rules: --last-chute ignore --sixes again --enter-on 1,6\n6 5 3\nL 2 20\nC 5 30\nM 7 2\n";
  await page.fill("#pasted", game);
  await press("Open the board");
  await page.getByText("30 squares").waitFor();
  const saved = await savedBy("Save");
  assert.equal(saved.replace(/^#.*\n/, ""), game);
  await showsTheMeanOf(`echo '${saved}' | chutes solve -`);
  await page.evaluate(() => (window.print = () => document.body.classList.add("printed")));
  await press("Print");
  await press("Print the sheet");
  await page.locator(".printed #sheet svg").waitFor({ state: "attached" });

  await press("New");
  await type("new-size", "8x6");
  await press("Random board");
  await page.getByText("48 squares, 7 ladders, 7 snakes").waitFor();
  await press("New");
  await press("Blank board");
  await page.getByText("48 squares, 0 ladders").waitFor();
  await showsTheMeanOf("echo 8 6 0 | chutes solve - --sixes again --enter-on 1,6");
});

test("a simulation comes in frames, and ends on the program's figures", async () => {
  await showTab("Simulate");
  await type("simulate-games", "3000");
  await press("Play the games");
  await page.locator("#simulate h3", { hasText: /^\d+ games/ }).waitFor();
  await page.locator("#simulate h3", { hasText: "3,000 games" }).waitFor();
  const { sampled } = boardFrom(await textOf("#simulate code"));
  assert.match(
    await textOf("#simulate .report"),
    new RegExp(`Mean rolls39.2251${sixDigits(sampled.rolls.mean)}`),
  );
});

test("a race that is too large to solve can be simulated", async () => {
  await open(`${server.address}#grid=50x50&add=5:900&players=2&capture=start&games=200&tool=simulate`);
  await press("Play the games");
  await page.getByText("no exact answer beside them").waitFor();
  const { race } = boardFrom(await textOf("#simulate code"));
  assert.match(await textOf("#simulate .report"), new RegExp(`Mean rounds${sixDigits(race.rounds.mean)}`));
});

test("a jump's start is shaded as the square that it leads to", async () => {
  const fillOf = (square) =>
    page
      .locator("#shades rect")
      .nth(square - 1)
      .getAttribute("fill");
  assert.equal(await fillOf(28), await fillOf(84));
  assert.notEqual(await fillOf(28), await fillOf(27));
});

test("the best die can be put to use", async () => {
  await type("rules-players", "1");
  await showTab("Best die");
  await type("optimize-min-weight", "5%");
  await press("Find the best die");
  await waitForText("#optimize svg text", "55%");
  assert.ok(await isInView("#optimize .finding"));
  await press("Use this die");
  await settled(page);
  assert.equal(await page.inputValue("#more-weights"), "0.07808,0.05,0.08888,0.1864,0.05,0.5466");
  assert.equal(await shown("race.win.1"), 58.92);
});

test("a pinned game is set beside the present one, and can be gone back to", async () => {
  await showTab("Compare");
  await press("Pin this game");
  await drag(page, 87, [5, 5]);
  await waitForText("#compare .report", "7.28 fewer rolls");
  assert.match(await textOf("#compare .report"), /Removed: snake 87 to 24/);
  await press("Go back to the pinned game");
  await showsTheMeanOf("chutes solve classic");
});

test(
  "a wide sheet is printed whole, on one turned page",
  { skip: IS_FIREFOX && "it cannot print to a file" },
  async () => {
    await open(`${server.address}#grid=8x6&add=3:22&title=%3Cb%3EJungle&paper=a3`);
    await page.evaluate(() => (window.print = () => {}));
    await press("Print");
    await press("Print the sheet");
    await page.locator("#sheet text", { hasText: "<b>Jungle" }).waitFor({ state: "attached" });
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.deepEqual(
      [...pdf.matchAll(/MediaBox \[0 0 (\d+)\S* (\d+)/g)].map(([, across, down]) =>
        Math.round((across / down) * 10),
      ),
      [14],
    );
  },
);

test("a design has its own size and players, and speaks the page's words", async () => {
  await showTab("Design");
  await type("design-size", "8x6");
  await type("design-for-players", "2,3");
  await page.selectOption('[for="aim.race.rounds.mean"] select', "between");
  await type("aim.race.rounds.mean", "9 to 12");
  await press("Design the board");
  await waitForText("#design .report", "Mean rounds for 3 players");
  await waitForText("#board-title", "48 squares");
  await settled(page);
  assert.ok((await shown("race.rounds.mean")) >= 9 && (await shown("race.rounds.mean")) <= 12);
});

test("a wall of snakes is shown, and the shading has its key", async () => {
  await open(`${server.address}#grid=6x5&add=11:1,12:1,13:1,14:1,15:1,16:1`);
  assert.match(await textOf("#warnings"), /can get is square 10/);
  assert.equal(
    await page.locator("#traps rect").getAttribute("x"),
    await page.locator("#shades rect").nth(9).getAttribute("x"),
  );
  assert.equal(await page.locator("#key-scale:visible, #key-dead:visible, #key-trap:visible").count(), 3);
});

test("a design takes the board's place", async () => {
  await showTab("Design");
  await press("Design the board");
  assert.match(await textOf("#design .output .problem"), /at least one figure/);
  await type("aim.rolls.mean", "25");
  await press("Design the board");
  await page.getByText("meets every target").waitFor();
  await settled(page);
  assert.equal(
    await shown("rolls.mean"),
    sixDigits(boardFrom(await textOf("#design code")).exact.rolls.mean),
  );
  assert.ok(Math.abs((await shown("rolls.mean")) - 25) <= 0.025);
});

test("long work shows progress, and ends on Stop or on an edit", async () => {
  await showTab("Design");
  // No board has so steady a length, so the search goes on.
  await type("aim.rolls.mean", "25");
  await type("aim.rolls.sd", "0.01");
  await press("Design the board");
  await page.locator("#design progress[value]").waitFor();
  await press("Stop");
  await waitForText("#design .report", "nearest board");
  await press("Design the board");
  await page.selectOption("#rules-overshoot", "win");
  assert.match(await textOf("#design .output .problem"), /Stopped/);
  await showsTheMeanOf("chutes solve classic --overshoot win");
});

test("a late answer never overwrites a newer one", async () => {
  await open(`${server.address}#players=3`);
  await page.selectOption("#rules-capture", "start");
  await page.selectOption("#rules-capture", "none");
  await settled(page);
  await page.waitForTimeout(3000);
  const { race } = boardFrom("chutes solve classic --players 3");
  assert.equal(await shown("race.rounds.mean"), sixDigits(race.rounds.mean));
});
