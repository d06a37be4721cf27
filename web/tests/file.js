// What only the one-file page has. scripts/test --page runs it, after the tests that both back ends share.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { boardFrom, drag, PROGRAM, settled, shell, theFile } from "./support.js";
import {
  open,
  page,
  press,
  savedBy,
  showsTheMeanOf,
  showTab,
  sixDigits,
  textOf,
  type,
  waitForText,
} from "./visit.js";

const MODULE = fileURLToPath(new URL("module.js", import.meta.url));
const fromTheModule = (words, input) =>
  JSON.parse(execFileSync(MODULE, `${words} --format json`.split(" "), { input, maxBuffer: 1e8 })).boards[0];

test("it is under 2.5 MB, and names its libraries", async () => {
  assert.ok((await stat(new URL(theFile.address))).size < 2.5e6);
  await press("Libraries and their licences");
  await waitForText("#licences", "GNU LESSER GENERAL PUBLIC LICENSE");
  assert.match(await textOf("#licences"), /Boost Software License/);
});

test("a seed gives the program's counts, on every kernel", () => {
  for (const rules of [
    "",
    "--weights 1,2,3,4,5,7",
    "--sixes cancel --enter-on 6 --miss 15:2",
    "--players 4",
    "--players 2 --capture start",
    "--players 3 --capture swap --sixes again --leads",
    "--dice 2 --choose die --strategy random",
    "--engine reference",
  ]) {
    const words = `simulate classic --games 70000 --seed 5 --distribution ${rules}`.trim();
    assert.deepEqual(fromTheModule(words), boardFrom(`chutes ${words}`), rules);
  }
});

test("it counts past 2³² games", () => {
  const words = "simulate - --faces 2 --overshoot win --games 4.3e9 --seed 1 --distribution";
  const { rolls } = fromTheModule(words, "2 1 0");
  assert.equal(rolls.histogram[1] + rolls.histogram[2], 4.3e9);
  assert.deepEqual(rolls, boardFrom(`echo 2 1 0 | chutes ${words}`).rolls);
});

test("games that several workers share are the program's", async () => {
  await open(`${theFile.address}#tool=simulate&games=20000001&seed=3`);
  await press("Play the games");
  await waitForText("#simulate .finding", "Verdict");
  const { rolls } = boardFrom("chutes simulate classic --games 20000001 --seed 3");
  assert.match(
    await textOf("#simulate .report"),
    new RegExp(`^20,000,001 games.*39.2251${sixDigits(rolls.mean)}`, "s"),
  );
});

test("very long games are counted as they are played, and a stop gives a verdict", async () => {
  const walls = [20, 40, 60, 80].flatMap((first) => [0, 1, 2, 3, 4].map((step) => `${first + step}:1`));
  await open(`${theFile.address}#grid=10x10&add=${walls}&games=1e9&tool=simulate`);
  await press("Play the games");
  await waitForText("#simulate h3", /^\d,\d{3} games/);
  await press("Stop");
  await waitForText("#simulate .finding", "Verdict");
});

test("a copy that is saved as a page opens on its game, whose title stays text", async () => {
  const title = '"></script><script>document.body.remove()</script>';
  await open(`${theFile.address}#title=${encodeURIComponent(title)}`);
  await drag(page, 5, 45);
  await type("rules-enter-on", "6");
  const folder = await mkdtemp(`${tmpdir()}/chutes-`);
  await writeFile(`${folder}/copy.html`, await savedBy("Save as a page"));
  await open(pathToFileURL(`${folder}/copy.html`).href);
  await showsTheMeanOf("chutes solve classic --add 5:45 --enter-on 6");
  assert.equal(await page.inputValue("#print-title"), title);
  await rm(folder, { recursive: true });
});

test("a worker that runs out of memory gives a message, and the board is kept", async () => {
  await drag(page, 5, 45);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call) {
      Worker.prototype.postMessage = postMessage;
      this.postMessage({ ...call, body: { length: 2e9 } });
    };
  });
  await showTab("Best die");
  await press("Find the best die");
  await waitForText("#optimize .problem", "for want of memory");
  await type("rules-enter-on", "6");
  await settled(page);
  await showsTheMeanOf("chutes solve classic --add 5:45 --enter-on 6");
});

test("every form of board file is read as the program reads it", () => {
  const seeds = fileURLToPath(new URL("../../tests/fuzz/seeds/board", import.meta.url));
  const texts = [
    "snakes 🐍: 22–4\u00a0\nladders: 3 → 17\nsquares 30\n",
    ...shell(`ls ${seeds}/*`)
      .trim()
      .split("\n")
      .map((path) => shell(`cat ${path}`)),
  ];
  const show = (program, input) => spawnSync(program, ["show", "-", "--quiet"], { input, encoding: "utf8" });
  for (const text of texts) {
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
      const [ours, theirs] = [show(MODULE, bytes), show(PROGRAM, bytes)];
      assert.deepEqual([ours.status, ours.stdout], [theirs.status, theirs.stdout], text);
    }
  }
});
