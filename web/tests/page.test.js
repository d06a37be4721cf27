// The real page, held to the program's figures.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { boardFrom, centreOf, drag, openPage, settled, shell, startBrowser, startServer } from "./support.js";

let server, browser, page, troubles;

async function open(address, options) {
  await page?.close();
  page = await openPage(browser, address, options);
  page.on("pageerror", (error) => troubles.push(error));
  page.on("request", (request) => request.url().startsWith(server.address) || troubles.push(request.url()));
}

before(async () => ([server, browser] = await Promise.all([startServer(), startBrowser()])));
after(() => Promise.all([browser.close(), server.stop()]));
beforeEach(() => {
  troubles = [];
  return open(server.address);
});
afterEach(() => assert.deepEqual(troubles, []));

const textOf = (selector) => page.locator(selector).innerText();
const shown = async (field) => parseFloat(await textOf(`[data-field="${field}"] .value`));
const sixDigits = (number) => Number(number.toPrecision(6));
const click = async (square) => page.mouse.click(...(await centreOf(page, square)));
const press = (name) => page.getByRole("button", { name, exact: true }).click();

async function type(name, text) {
  await page.fill(`[id="${name}"]`, text);
  await page.locator(`[id="${name}"]`).blur();
}

async function showsTheMeanOf(command) {
  await settled(page);
  const { rolls } = boardFrom(command);
  assert.equal(await shown("rolls.mean"), sixDigits(rolls.mean));
  assert.equal(boardFrom(await textOf("#solve-command code")).rolls.mean, rolls.mean);
}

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
  for (const key of ["Delete", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await showsTheMeanOf("chutes solve classic --remove 1 --add 2:22");
});

test("so does a finger, on a phone that needs no sideways scrolling", async () => {
  await open(server.address, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  for (const square of [28, 24, 87, 87, 5, 45]) await page.touchscreen.tap(...(await centreOf(page, square)));
  await showsTheMeanOf("chutes solve classic --add 5:45");
  const screen = await page.context().newCDPSession(page);
  for (const [type, square] of [["touchStart", 45], ["touchMove", 55], ["touchMove", 66], ["touchEnd"]]) {
    const points = square ? [await centreOf(page, square)] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  }
  await page.waitForURL(/5:66/);
  await showsTheMeanOf("chutes solve classic --add 5:66");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("special squares, rules and players survive a reload", async () => {
  await page.getByText("Miss a turn").click();
  for (const square of [15, 55, 55]) await click(square);
  await page.getByText("Roll again", { exact: true }).click();
  for (const square of [12, 100]) await click(square);
  await settled(page);
  assert.match(await textOf("#tip"), /cannot be marked/);
  await page.getByText("Erase", { exact: true }).click();
  await click(87);
  await page.selectOption("#option-sixes", "cancel");
  await type("option-weights", "1, 1, 1, 1, 1, 2");
  await type("option-players", "3");
  const command =
    "chutes solve classic --miss 15,55:2 --again 12 --remove 87 --sixes cancel --weights 1,1,1,1,1,2 --players 3";
  const { race } = boardFrom(command);
  for (const visit of ["first", "shared"]) {
    if (visit === "shared") await open(page.url());
    await showsTheMeanOf(command);
    assert.equal(await shown("race.rounds.mean"), sixDigits(race.rounds.mean));
    assert.equal(await shown("race.win.3"), Number((100 * race.win[2]).toPrecision(4)));
    assert.equal(await page.inputValue("#option-sixes"), "cancel");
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
  await type("option-dice", "2");
  await type("option-choose", "die");
  await settled(page);
  assert.match(await textOf("#skill"), /Best play takes 14.9192 turns/);
  assert.ok((await page.locator("#advice path").count()) > 10);
  await page.locator("#shades").scrollIntoViewIfNeeded();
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
  await type("option-dice", "2");
  await settled(page);
  assert.match(await textOf("#warnings"), /stuck on square 99/);
  assert.equal(
    await page.locator("#traps rect").getAttribute("x"),
    await page.locator("#shades rect").nth(98).getAttribute("x"),
  );
});

test("bad input is told beside its cause, as text, and can be mended", async () => {
  await type("option-weights", "<img>");
  await settled(page);
  assert.match(await textOf("#option-weights + .problem"), /<img>/);
  assert.equal(await page.locator("main img").count(), 0);
  await type("option-weights", "");
  await showsTheMeanOf("chutes solve classic");
  assert.equal(await page.locator(".problem:visible").count(), 0);
  await open(`${server.address}#grid=10x10&add=5:500`);
  assert.match(await textOf("#board-problem"), /500/);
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
  await type("option-only", "2");
  await press("Open the board");
  await page.locator("#open-dialog").waitFor({ state: "hidden" });
  await showsTheMeanOf("chutes generate 6 --count 3 --seed 1 | chutes solve - --only 2");

  await press("Open");
  await type("option-only", "");
  await page.fill("#pasted", "3 3 1\nL 2 99");
  await press("Open the board");
  await page.getByText(/pasted text, line 2/).waitFor();
  const game = "rules: --last-chute ignore --sixes again --enter-on 1,6\n6 5 3\nL 2 20\nC 5 30\nM 7 2\n";
  await page.fill("#pasted", game);
  await press("Open the board");
  await page.getByText("30 squares").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press("Save")]);
  assert.equal((await readFile(await download.path(), "utf8")).replace(/^#.*\n/, ""), game);
  await showsTheMeanOf(`chutes solve ${await download.path()}`);
  await page.evaluate(() => (window.print = () => document.body.classList.add("printed")));
  await press("Print");
  await page.locator(".printed #sheet svg").waitFor({ state: "attached" });

  await press("New");
  await type("option-size", "7");
  await press("Random board");
  await page.getByText("49 squares, 7 ladders, 7 snakes").waitFor();
  await press("New");
  await press("Blank board");
  await page.getByText("49 squares, 0 ladders").waitFor();
  await showsTheMeanOf("echo 7 7 0 | chutes solve - --sixes again --enter-on 1,6");
});

test("a simulation comes in frames, and ends on the program's figures", async () => {
  await type("option-games", "3000");
  await press("Play the games");
  await page.locator("#simulate h3", { hasText: /^\d+ games/ }).waitFor();
  await page.locator("#simulate h3", { hasText: "3,000 games" }).waitFor();
  const { sampled } = boardFrom(await textOf("#simulate code"));
  assert.match(
    await textOf("#simulate table"),
    new RegExp(`Mean rolls\\s+39.2251\\s+${sixDigits(sampled.rolls.mean)}`),
  );
});

test("a race that is too large to solve can be simulated", async () => {
  await open(`${server.address}#grid=50x50&add=5:900&players=2&capture=start&games=200`);
  assert.match(await textOf("#solve-problem"), /128 MiB.* Simulate/);
  await press("Play the games");
  await page.getByText("no exact answer beside them").waitFor();
  const { race } = boardFrom(await textOf("#simulate code"));
  assert.match(
    await textOf("#simulate .report"),
    new RegExp(`Mean rounds\\s+${sixDigits(race.rounds.mean)}`),
  );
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
  await page.locator("#tabs").getByText("Best die").click();
  await press("Find the best die");
  await press("Use this die");
  await settled(page);
  assert.equal(await page.inputValue("#option-weights"), "0,0,0,0,1,0");
  assert.equal(await shown("race.win.1"), 89.34);
});

test("a design takes the board's place", async () => {
  await page.locator("#tabs").getByText("Design").click();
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

test("long work shows progress, and ends on Cancel or on an edit", async () => {
  await page.locator("#tabs").getByText("Design").click();
  // No board has so steady a length, so the search goes on.
  await type("aim.rolls.mean", "25");
  await type("aim.rolls.sd", "0.01");
  await press("Design the board");
  await page.locator("#design progress[value]").waitFor();
  await press("Cancel");
  assert.equal(await textOf("#design .output .problem"), "Cancelled.");
  await press("Design the board");
  await page.selectOption("#option-overshoot", "win");
  assert.match(await textOf("#design .output .problem"), /Stopped/);
  await showsTheMeanOf("chutes solve classic --overshoot win");
});

test("a late answer never overwrites a newer one", async () => {
  const held = new Promise((resolve) => page.route("**/api/solve", resolve, { times: 1 }));
  await page.selectOption("#option-overshoot", "win");
  const late = await held;
  const response = await late.fetch();
  await page.selectOption("#option-overshoot", "bounce");
  await settled(page);
  await late.fulfill({ response });
  await page.waitForTimeout(200);
  await showsTheMeanOf("chutes solve classic --overshoot bounce");
});
