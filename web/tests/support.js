// Starts the program's server on loopback, and drives its page in headless Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PROGRAM =
  process.env.CHUTES_PROGRAM ?? fileURLToPath(new URL("../../build/bin/chutes", import.meta.url));

export async function startServer(flags = ["--no-open", "--port", "0"], options = {}) {
  const child = spawn(PROGRAM, ["serve", "--quiet", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
    env: { ...process.env, ...options.env },
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const address = (await lines.next()).value.match(/http:\S+/)[0];
  const stop = async () => {
    if (child.kill()) await once(child, "exit");
  };
  return { address, port: new URL(address).port, reach: (await lines.next()).value, stop };
}

/** What a command line prints, with the program on the PATH. */
export function shell(line) {
  const env = { ...process.env, PATH: `${dirname(PROGRAM)}:${process.env.PATH}` };
  const words = ["-o", "pipefail", "-c", line];
  return execFileSync("bash", words, { env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
}

/** The first board of a command's JSON. */
export const boardFrom = (line) => JSON.parse(shell(`${line} --format json`)).boards[0];

export const post = (server, route, settings) =>
  fetch(`${server.address}api/${route}`, { method: "POST", body: JSON.stringify({ settings }) });

export const visitMailbox = (server, wish, body) =>
  fetch(`${server.address}api/mailbox/${wish}`, { method: "POST", body });

const lastLineOf = async (response) => JSON.parse((await response.text()).trim().split("\n").at(-1) || "{}");

/** The answer or the error, whether it comes at once or through a mailbox. */
export async function ask(server, route, settings) {
  let line = await lastLineOf(await post(server, route, settings));
  for (const { mailbox } = line; mailbox && !line.answer && !line.error; await sleep(20))
    line = await lastLineOf(await visitMailbox(server, "collect", mailbox));
  return line;
}

export const IS_A_FILE = process.env.CHUTES_BACK_END === "file";

/** The one-file page, in a server's place. */
export const theFile = { address: new URL("../../build/chutes.html", import.meta.url).href, stop() {} };

export const IS_FIREFOX = process.env.CHUTES_BROWSER === "firefox";

export const startBrowser = () =>
  IS_FIREFOX
    ? firefox.launch({ channel: "moz-firefox", executablePath: "/usr/bin/firefox-esr" })
    : chromium.launch({ executablePath: "/usr/bin/chromium" });

export const settled = (page) => page.locator("#answers[aria-busy=false]").waitFor();

export const newProfile = (browser, options) =>
  browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });

export async function openPage(profile, address) {
  const page = await profile.newPage();
  page.setDefaultTimeout(Number(process.env.CHUTES_PATIENCE_MS ?? 60_000));
  await page.goto(address);
  await settled(page);
  return page;
}

/** On the screen. */
export const centreOf = (page, square) =>
  page.evaluate((number) => {
    const box = document.querySelector("#shades").children[number - 1].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }, square);

/** `to` is a square, or a point. */
export async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(Array.isArray(to) ? to : await centreOf(page, to)), { steps: 3 });
  await page.mouse.up();
  await settled(page);
}
