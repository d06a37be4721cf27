// No figure may stand beside a game that it does not describe.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardFrom, drag, settled } from "./support.js";
import {
  open,
  openAnother,
  page,
  press,
  server,
  showsTheMeanOf,
  shown,
  sixDigits,
  textOf,
  type,
  waitForText,
} from "./visit.js";

const ENDLESS = "#games=1e15&tool=simulate";

test("a race too large to solve gets sampled figures, which say so", async () => {
  await type("rules-players", "4");
  await page.selectOption("#rules-capture", "start");
  await settled(page);
  assert.match(await textOf("#headline"), /4 players lasts about .* ± .* estimate/);
  assert.match(await textOf("#source"), /^Estimated/);
  const { race } = boardFrom(await textOf("#figures code"));
  assert.ok(Math.abs((await shown("race.rounds.mean")) - race.rounds.mean) < race.rounds.se);
  assert.equal(await shown("rolls.mean"), 39.2251);
  await open(`${page.url()}&tool=compare&pinned=grid%3D4x4`);
  await waitForText("#compare tr", /Mean rolls.*39.2251/);
});

test("the figures go as the game changes, and stay away while it is wrong", async () => {
  const justAfter = await page.evaluate(() => {
    Object.assign(document.querySelector("#rules-players"), { value: "many" }).dispatchEvent(
      new Event("change"),
    );
    return document.querySelector("main").innerText;
  });
  assert.doesNotMatch(justAfter, /39\.2/);
  await settled(page);
  assert.match(await textOf("#answers .problem"), /Players/);
  assert.doesNotMatch(await textOf("main"), /39\.2/);
});

test("games that mostly never end have no quantile, and the answer says how many do", async () => {
  await open(`${server.address}#grid=10x1&weights=0,1,1&players=2`);
  assert.match(await textOf("#headline"), /may never end. 85.9% of games end, in/);
  assert.doesNotMatch(await textOf("#tiles"), /90%/);
});

test("games that are only cut at the cap are not said never to end", async () => {
  await open(`${server.address}#players=2&max-rolls=20&tool=simulate`);
  assert.match(await textOf("#headline"), /may outlast the most rolls allowed. 39.7% of games end/);
  await press("Play the games");
  await waitForText("#simulate figcaption", /60.3% of games are not shown/);
});

test("long jobs in seven tabs hold up no edit", async () => {
  for (let tab = 0; tab < 7; ++tab) {
    await openAnother(server.address + ENDLESS);
    await press("Play the games");
    await page.locator("#simulate h3").waitFor();
  }
  await drag(page, 5, 45);
  await showsTheMeanOf("chutes solve classic --add 5:45");
});

test("a long simulation has one rising bar, always its mean, and a verdict when it is stopped", async () => {
  await open(server.address + ENDLESS);
  await press("Play the games");
  await waitForText("#simulate .finding", /so far: .* ± .* exact mean is 39.2251/);
  const shares = [];
  while (new Set(shares).size < 4) {
    shares.push(Number(await page.locator("#simulate progress[value]").getAttribute("value")));
    await page.waitForTimeout(100);
  }
  assert.ok(
    shares.every((share, at) => share < 0.01 && share >= (shares[at - 1] ?? 0)),
    String(shares),
  );
  await press("Stop");
  await waitForText("#simulate .finding", "Verdict");
  assert.match(await textOf("#simulate .warnings"), /stopped after/);
  const { sampled } = boardFrom(await textOf("#simulate code"));
  assert.match(await textOf("#simulate .report"), new RegExp(`39.2251${sixDigits(sampled.rolls.mean)}`));
});

test("no message names a flag, a field or a command", async () => {
  await open(`${server.address}#choose=ladders&tool=optimize`);
  await press("Find the best die");
  await waitForText("#optimize .output .problem", "Best die does not take a game with choices (“Choices”");
  await open(`${server.address}#dice=2`);
  assert.match(await textOf("#warnings"), /“A roll past the end” set to “bounces back”/);
  assert.doesNotMatch(await page.locator("#side .controls").allTextContents().then(String), /--/);
});
