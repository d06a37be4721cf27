// Nothing that a user does by accident, and nothing that befalls the server, may lose a board.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { centreOf, drag, IS_A_FILE, IS_FIREFOX, settled, startServer } from "./support.js";
import {
  click,
  isInView,
  open,
  openAnother,
  page,
  press,
  server,
  showsTheMeanOf,
  showTab,
  takePen,
  textOf,
  type,
  waitForText,
} from "./visit.js";

const EDITED = "chutes solve classic --add 5:45";

test(
  "a page outlives a restart of the server, and the next visit finds its board",
  { skip: IS_A_FILE && "it has no server" },
  async () => {
    // On an address of its own, so that no other test takes its port meanwhile.
    const flags = ["--no-open", "--host", IS_FIREFOX ? "127.0.0.3" : "127.0.0.2"];
    let own = await startServer(flags);
    try {
      await open(own.address);
      await own.stop();
      await drag(page, 5, 45);
      await waitForText("#answers .problem button", "Try again");
      assert.equal(await page.locator("#tiles .value").count(), 0);
      assert.equal(await page.locator("#board.behind").count(), 1);
      const { address } = own;
      own = await startServer(flags);
      assert.equal(own.address, address);
      await waitForText("#headline", "A game lasts");
      await showsTheMeanOf(EDITED);
      await page.close();
      await openAnother(address);
      await showsTheMeanOf(EDITED);
    } finally {
      await own.stop();
    }
  },
);

test("what a link replaces, and what came before a reload, are one Undo away", async () => {
  await drag(page, 5, 45);
  await openAnother(`${server.address}#grid=4x4`);
  await page.reload();
  await settled(page);
  await press("Undo");
  await showsTheMeanOf(EDITED);
});

test("a link that is only looked at leaves the kept game, and one that is edited leaves it in the undos", async () => {
  await drag(page, 5, 45);
  await openAnother(`${server.address}#grid=4x4`);
  const linked = page;
  await openAnother(server.address);
  await showsTheMeanOf(EDITED);
  await linked.bringToFront();
  await drag(linked, 2, 9);
  await openAnother(server.address);
  await press("Undo");
  await press("Undo");
  await showsTheMeanOf(EDITED);
});

test("a link in a tab that was used before, and a look at another tab, lose no edit", async () => {
  const other = page;
  await openAnother(server.address);
  await drag(page, 5, 45);
  await other.bringToFront();
  await other.locator("#tabs").getByText("Simulate").click();
  await page.bringToFront();
  await page.goto("about:blank");
  await page.goto(`${server.address}#grid=4x4`);
  await settled(page);
  await press("Undo");
  await showsTheMeanOf(EDITED);
});

test("Open takes a link from any address, but not one that is cut short or from a later release", async () => {
  await drag(page, 5, 45);
  await type("rules-players", "12");
  const link = page.url().replace(server.address, "http://127.0.0.1:1/");
  await open(server.address);
  await press("Open");
  for (const [text, cause] of [
    [link.slice(0, -1), "cut short"],
    ["#v=1&add=1:38,4:1", "cut short"],
    [link.replace("v=1", "v=2"), "later release"],
  ]) {
    await page.fill("#pasted", text);
    await press("Open the board");
    await waitForText("#open-dialog > .problem", cause);
  }
  await page.fill("#pasted", link);
  await press("Open the board");
  await showsTheMeanOf(EDITED);
  await openAnother(page.url().slice(0, 100));
  assert.match(await textOf("#notice"), /cut short/);
  await showsTheMeanOf(EDITED);
});

test("with no clipboard the whole of a long link is offered, and a command is never the last one", async () => {
  const jumps = Array.from({ length: 400 }, (_, at) => `${2 * at + 1}:${2 * at + 32}`);
  await open(`${server.address}#grid=30x30&add=${jumps}`);
  await page.evaluate(() => void Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press("Copy link");
  assert.ok(page.url().length > 3000);
  assert.equal(await page.inputValue("#copy-dialog textarea"), page.url());
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    Object.assign(document.querySelector("#rules-players"), { value: "3" }).dispatchEvent(
      new Event("change"),
    );
    document.querySelector("#figures .command button").click();
  });
  await page.locator("#copy-dialog").waitFor();
  assert.match(await page.inputValue("#copy-dialog textarea"), /--players 3/);
});

test("a design that misses leaves the board, says so in view, and offers the nearest", async () => {
  await open(`${server.address}#grid=6x10&tool=design&aim.rolls.mean=target:25&aim.rolls.sd=target:0.01`);
  await press("Design the board");
  await page.locator("#design progress[value]").waitFor();
  await press("Stop");
  await waitForText("#design .finding", "yours is as it was");
  assert.ok(await isInView("#design .finding"));
  assert.doesNotMatch(await textOf("#design .report"), /--|rolls\./);
  await showsTheMeanOf("echo 6 10 0 | chutes solve -");
  await press("Use the nearest board");
  await waitForText("#board-title", "60 squares, 8 ladders");
  assert.match(page.url(), /grid=6x10/);
});

test("undo passes over dialogs, takes typing as one step, and undoes a design begun by Enter", async () => {
  await press("New");
  await type("new-size", "7");
  await page.keyboard.press("Escape");
  assert.ok(await page.isDisabled("#undo"));
  await page.locator("#rules-players").pressSequentially("12", { delay: 600 });
  await press("Undo");
  assert.ok(await page.isDisabled("#undo"));
  await showTab("Design");
  await page.fill('[id="aim.rolls.mean"]', "25");
  await page.keyboard.press("Enter");
  await waitForText("#design .report", "meets every target");
  await page.keyboard.press("Control+z");
  await showsTheMeanOf("chutes solve classic");
  assert.equal(await page.inputValue('[id="aim.rolls.mean"]'), "25");
});

test("Delete with nothing chosen erases nothing, and a double click erases one jump", async () => {
  await open(`${server.address}#grid=6x5&add=1:20,3:20`);
  await page.focus("#board");
  await page.keyboard.press("Delete");
  await takePen("Look");
  await click(5);
  await click(9);
  await takePen("Erase");
  await page.mouse.dblclick(...(await centreOf(page, 20)));
  await showsTheMeanOf("echo 6 5 0 | chutes solve - --add 3:20");
});

test(
  "a finger looks, swipes and pinches without editing, on a phone that keeps the answer in view",
  { skip: IS_FIREFOX && "it has no touch" },
  async () => {
    await open(server.address, { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
    const tap = async (square) => page.touchscreen.tap(...(await centreOf(page, square)));
    await page.locator("#board").scrollIntoViewIfNeeded();
    const screen = await page.context().newCDPSession(page);
    async function slide(...steps) {
      for (const [at, squares] of [...steps, []].entries()) {
        const points = await Promise.all(squares.map((square) => centreOf(page, square)));
        const type = at === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
        await screen.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map(([x, y], id) => ({ x, y, id })),
        });
      }
    }
    for (const square of [5, 45, 28]) await tap(square);
    assert.match(await textOf("#tip"), /Ladder from 28 to 84/);
    await takePen("Snake or ladder");
    await slide([72], [74], [77]);
    await slide([72, 79], [73, 78], [74, 77]);
    assert.ok(await page.isDisabled("#undo"));
    for (const square of [5, 45]) await tap(square);
    await showsTheMeanOf(EDITED);
    for (const tab of ["Design", "Best die", "Figures"]) {
      await showTab(tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      assert.ok(await isInView("#headline"));
    }
  },
);

test("a file that was mended on disk is read as it is now", async () => {
  const folder = await mkdtemp(`${tmpdir()}/chutes-`);
  const path = `${folder}/board.txt`;
  await writeFile(path, "6 5 2\nL 3 22\n");
  await press("Open");
  await page.setInputFiles("#files", path);
  await waitForText("#open-dialog > .problem", "board.txt");
  await writeFile(path, "6 5 2\nL 3 22\nL 5 17\n");
  await page.evaluate(() => (document.querySelector("#files").click = () => {}));
  await press("Open the board");
  await waitForText("#open-dialog > .problem", "Choose the file again");
  await page.setInputFiles("#files", path);
  await waitForText("#board-title", "2 ladders");
  await showsTheMeanOf(`chutes solve ${path}`);
  await rm(folder, { recursive: true });
});
