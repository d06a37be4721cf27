// How soon an edit is on screen, and how a room of clients is served; or with "page", how fast the one file is.
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";
import {
  ask,
  boardFrom,
  centreOf,
  newProfile,
  openPage,
  settled,
  shell,
  startBrowser,
  startServer,
  theFile,
} from "./support.js";

const EDITS = 31;
const CLIENTS = 30;
const SECONDS = 20;
const ROUNDS = 5;

function printRow(name, mark, milliseconds) {
  const sorted = milliseconds.map(Math.round).sort((one, other) => one - other);
  console.log(
    `| ${name} | ${mark} | **${sorted[sorted.length >> 1]} ms** | ${sorted[0]} to ${sorted.at(-1)} |`,
  );
}

/** From the button's release to the frame after the one that has the new answers. */
function timeNextEdit() {
  const answers = document.querySelector("#answers");
  window.edited = new Promise((resolve) => {
    addEventListener(
      "pointerup",
      ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (answers.ariaBusy === "true") return;
          observer.disconnect();
          requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now() - timeStamp)));
        });
        observer.observe(answers, { attributes: true });
      },
      { once: true, capture: true },
    );
  });
}

async function editTimes(browser, server) {
  const page = await openPage(await newProfile(browser), `${server.address}#players=4`);
  const times = [];
  for (let edit = 0, from = 84; edit < EDITS; ++edit) {
    const to = from === 84 ? 85 : 84;
    await page.mouse.move(...(await centreOf(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(page, (from = to))));
    await sleep(200);
    await page.evaluate(timeNextEdit);
    await page.mouse.up();
    times.push(await page.evaluate(() => window.edited));
    await settled(page);
  }
  await page.close();
  return times;
}

/** Every client edits at the same instant, each second. */
async function serveARoom(server, name) {
  const { boards } = await (await fetch(`${server.address}api/setup`)).json();
  const edits = [];
  for (let second = 0; second < SECONDS; ++second) {
    for (let client = 0; client < CLIENTS; ++client) {
      const jump = `${[2, 3, 5, 6, 7, 8][client % 6]}:${10 + second + 16 * Math.floor(client / 6)}`;
      const began = performance.now();
      const asked = ask(server, "solve", {
        ...boards.classic,
        add: `${boards.classic.add},${jump}`,
        players: "4",
      });
      edits.push(
        asked.catch(() => ({})).then(({ answer }) => ({ jump, answer, took: performance.now() - began })),
      );
    }
    await sleep(1000);
  }
  const done = await Promise.all(edits);
  const right = done.filter(({ jump, answer }) => {
    const { race } = boardFrom(`chutes solve classic --add ${jump} --players 4`);
    return (
      answer?.tiles[0].value === race.rounds.mean &&
      answer.seats.every(({ value }, seat) => value === race.win[seat])
    );
  });
  printRow(
    `${name}: ${right.length} of ${done.length} right`,
    "all right",
    done.map(({ took }) => took),
  );
}

const inOrder = (ratios) => ratios.sort((one, other) => one - other).map((ratio) => ratio.toFixed(2));

function secondsOf(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

async function benchTheServer(browser) {
  const server = await startServer();
  try {
    printRow("an edit on screen, four players", "100 ms", await editTimes(browser, server));
    await serveARoom(server, `${CLIENTS} clients`);
    ask(server, "simulate", { grid: "10x10", games: "1e15" }).catch(() => {});
    await sleep(5000);
    printRow("an edit on screen, beside an endless simulation", "", await editTimes(browser, server));
    await serveARoom(server, `${CLIENTS} clients, beside it`);
  } finally {
    await server.stop();
  }
}

/** The core runs under Node, whose engine is Chromium's. Its times include its start. */
async function benchTheFile(browser) {
  const starts = [];
  for (let round = 0; round < ROUNDS; ++round) {
    const page = await openPage(await newProfile(browser), theFile.address);
    starts.push(await page.evaluate(() => performance.now()));
    await page.close();
  }
  printRow("the first answer", "1500 ms", starts);
  printRow("an edit on screen, four players", "100 ms", await editTimes(browser, theFile));
  const core = fileURLToPath(new URL("module.js", import.meta.url));
  for (const work of [
    "simulate classic --games 1e8",
    "simulate classic --games 2e7 --players 2 --capture start",
    "solve classic --players 3 --capture start",
    "optimize classic --min-weight 0.05",
    "design 10 --target rolls.mean=30",
  ]) {
    const words = `${work} --threads 1 --quiet ${work.startsWith("solve") ? "" : "--seed 1"}`;
    const ratio = () =>
      secondsOf(() => shell(`chutes ${words}`)) / secondsOf(() => shell(`${core} ${words}`));
    const ratios = inOrder(Array.from({ length: ROUNDS }, ratio));
    console.log(
      `| \`${work}\`, over the program's speed | 0.25 | **${ratios[ROUNDS >> 1]}** | ${ratios[0]} to ${ratios.at(-1)} |`,
    );
  }
}

const browser = await startBrowser();
try {
  console.log("| Work | Mark | Median | Range |\n| --- | --- | --- | --- |");
  await (process.argv[2] === "page" ? benchTheFile(browser) : benchTheServer(browser));
} finally {
  await browser.close();
}
