// What every test of the page shares: a server, a browser, a fresh page, and a user's actions on it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, beforeEach } from "node:test";
import {
  boardFrom,
  centreOf,
  IS_A_FILE,
  IS_FIREFOX,
  newProfile,
  openPage,
  settled,
  startBrowser,
  startServer,
  theFile,
} from "./support.js";

export let server, profile, page;
let browser, troubles;

/** In a browser that has seen nothing before. */
export async function open(address, options) {
  await profile?.close();
  profile = await newProfile(browser, options);
  await openAnother(address);
}

export async function openAnother(address) {
  page = await openPage(profile, address);
  page.on("pageerror", (error) => troubles.push(error));
  page.on(
    "request",
    (request) =>
      /^(http:\/\/127\.0\.0\.\d:|blob:|data:|file:)/.test(request.url()) || troubles.push(request.url()),
  );
}

before(
  async () => ([server, browser] = await Promise.all([IS_A_FILE ? theFile : startServer(), startBrowser()])),
);
after(() => Promise.all([browser.close(), server.stop()]));
beforeEach(() => {
  troubles = [];
  return open(server.address);
});
afterEach(() => assert.deepEqual(troubles, []));

export const textOf = (selector) => page.locator(selector).textContent();
export const shown = async (field) => parseFloat(await textOf(`[data-field="${field}"] .value`));
export const sixDigits = (number) => Number(number.toPrecision(6));
export const click = async (square) => page.mouse.click(...(await centreOf(page, square)));
export const press = (name) => page.getByRole("button", { name, exact: true }).click();
export const showTab = (name) => page.locator("#tabs").getByText(name).click();
export const takePen = (name) => page.locator("#pens").getByText(name).click();
export const waitForText = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function type(id, text) {
  await page.fill(`[id="${id}"]`, text);
  // Headless Firefox has no focus to lose.
  await page.dispatchEvent(`[id="${id}"]`, "change");
  await page.locator(`[id="${id}"]`).blur();
}

export async function showsTheMeanOf(command) {
  await settled(page);
  const { rolls } = boardFrom(command);
  assert.equal(await shown("rolls.mean"), sixDigits(rolls.mean));
  assert.equal(boardFrom(await textOf("#figures code")).rolls.mean, rolls.mean);
}

/** The text of the file that a button saves. Firefox tells of no download, so there it is read as it leaves the page. */
export async function savedBy(button) {
  if (IS_FIREFOX) {
    await page.evaluate(() => {
      const addressOf = URL.createObjectURL;
      HTMLAnchorElement.prototype.click = () => {};
      window.saved = new Promise((resolve) => {
        URL.createObjectURL = (blob) => (
          blob.type.includes("octet") && resolve(blob.text()),
          addressOf(blob)
        );
      });
    });
    await press(button);
    return page.evaluate(() => window.saved);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
  return readFile(await download.path(), "utf8");
}

export async function isInView(selector) {
  const { top, height } = await page
    .locator(selector)
    .first()
    .evaluate((part) => part.getBoundingClientRect().toJSON());
  return height > 0 && top >= 0 && top + Math.min(height, 60) <= page.viewportSize().height;
}
