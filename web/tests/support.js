// Starts the program's server on loopback, and drives its page in headless Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PROGRAM =
  process.env.CHUTES_PROGRAM ?? fileURLToPath(new URL("../../build/bin/chutes", import.meta.url));

export async function startServer(flags = ["--no-open"], options = {}) {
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

export const post = (server, route, settings, signal) =>
  fetch(`${server.address}api/${route}`, { method: "POST", body: JSON.stringify({ settings }), signal });

/** The reply's last line. */
export async function ask(server, route, settings) {
  const lines = (await (await post(server, route, settings)).text()).trim().split("\n");
  return JSON.parse(lines.at(-1));
}

export const startBrowser = () => chromium.launch({ executablePath: "/usr/bin/chromium" });

export const settled = (page) => page.locator("#answers[aria-busy=false]").waitFor();

export async function openPage(browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  page.setDefaultTimeout(60_000);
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
