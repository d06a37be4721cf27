// Settings as the part of an address after its #, in format 1.
import { Problem } from "./problem.js";

/** @typedef {import("./api.js").Settings} Settings */

const FORMAT = "1";

/** @param {[string, string][]} entries */
const lengthOf = (entries) => entries.flat().join("").length;

/**
 * Its `length` comes first, so that a link that was cut short can be told from a smaller board.
 * @param {Settings} settings
 */
export function encode(settings) {
  const entries = Object.entries(settings).filter(([, value]) => value !== "");
  const query = new URLSearchParams([
    ["v", FORMAT],
    ["length", String(lengthOf(entries))],
    ...entries.sort(),
  ]);
  return query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/**
 * Throws a Problem. One that was typed by hand needs no `v`, no `length` and no board.
 * @param {string} text
 * @returns {Settings}
 */
export function decode(text) {
  const { v, length, ...settings } = Object.fromEntries(new URLSearchParams(text));
  if (v && v !== FORMAT)
    throw new Problem("That link is from a later release of chutes, so it was not opened.");
  const isShort =
    lengthOf(Object.entries(settings)) < Number(length ?? 0) || (v !== undefined && !settings.grid);
  if (isShort) throw new Problem("That link was cut short, so it was not opened. Ask for the whole of it.");
  return length === undefined && v ? fromRelease1_1(settings) : settings;
}

/**
 * There the dialogs left their fields in the link, and a design began afresh by a switch.
 * @param {Settings} settings
 */
function fromRelease1_1({ afresh, ...settings }) {
  return { ...settings, snakes: "", ladders: "", size: afresh ? settings.grid.split("x")[0] : "" };
}

/**
 * What follows the # of some pasted text, if that is a link.
 * @param {string} text
 */
export const linkIn = (text) =>
  text
    .trim()
    .match(/^(?:[a-z]+:\S*)?#((?:v|grid)=.*)$/s)?.[1]
    .replaceAll(/\s/g, "");
