// How soon an edit is on screen, and how a room of clients is served.
import { setTimeout as sleep } from "node:timers/promises";
import {
  ask,
  boardFrom,
  centreOf,
  newProfile,
  openPage,
  settled,
  startBrowser,
  startServer,
} from "./support.js";

const EDITS = 31;
const CLIENTS = 30;
const SECONDS = 20;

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

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
try {
  console.log("| Work | Mark | Median | Range |\n| --- | --- | --- | --- |");
  printRow("an edit on screen, four players", "100 ms", await editTimes(browser, server));
  await serveARoom(server, `${CLIENTS} clients`);
  ask(server, "simulate", { grid: "10x10", games: "1e15" }).catch(() => {});
  await sleep(5000);
  printRow("an edit on screen, beside an endless simulation", "", await editTimes(browser, server));
  await serveARoom(server, `${CLIENTS} clients, beside it`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
