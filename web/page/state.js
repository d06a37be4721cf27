// All that the user has set, with undo. It lives in the address, and the browser keeps the last of it.
import { decode, encode } from "./link.js";
import { Problem } from "./problem.js";

/** @typedef {import("./api.js").Settings} Settings */

const MOST_UNDOS = 500;
const MOST_UNDOS_KEPT = 30;
const KEY = "chutes, format 1";
const KEY_OF_UNDOS = "chutes undos, format 1";

/**
 * A browser may refuse its storage, and the page works without.
 * @template Value
 * @param {() => Value} use
 */
function ifStorageAllows(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class State extends EventTarget {
  /** @type {Settings} */ #settings;
  /** @type {Settings[]} */ #undos;
  /** @type {Settings[]} */ #redos = [];
  /** @type {unknown} */ #lastBurst;
  /** @type {Problem | undefined} why the address was not opened; the next change clears it */ refusal;
  /** Whether the address took the place of other work, which is one Undo away. */
  replacedWork = false;
  /** A game that is only looked at must not take the place of the work that the browser keeps. */
  #isOpening = true;
  #firstBoard;

  /**
   * @param {Settings} firstBoard for a first visit, and for an address that has no board
   * @param {string} ownGame as in a link, to open on if the address has none
   */
  constructor(firstBoard, ownGame) {
    super();
    this.#firstBoard = firstBoard;
    const last = ifStorageAllows(() => decode(localStorage.getItem(KEY) ?? ""));
    this.#settings = last?.grid ? last : firstBoard;
    const undos = () => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY_OF_UNDOS) ?? "[]";
    this.#undos = ifStorageAllows(() => JSON.parse(undos())) ?? [];
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const isAReload = arrival?.type === "reload";
    // The work that a link replaces is one Undo away. On a reload that work may be another tab's, and is left alone.
    if (!last?.grid || isAReload) this.#lastBurst = {};
    this.#follow(location.hash.slice(1) || ownGame, this.#lastBurst);
    this.replacedWork = Boolean(last?.grid) && !isAReload && encode(this.#settings) !== encode(last ?? {});
    this.#isOpening = false;
    addEventListener("hashchange", () => this.#follow(location.hash.slice(1)));
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  get link() {
    return `${location.href.split("#")[0]}#${encode(this.#settings)}`;
  }

  /** @param {string} name */
  get(name) {
    return this.#settings[name] ?? "";
  }

  /**
   * @param {string[]} names
   * @returns {Settings}
   */
  pick(names) {
    return Object.fromEntries(names.map((name) => [name, this.get(name)]).filter(([, value]) => value));
  }

  /**
   * @param {Settings} changes in which "" is the default
   * @param {unknown} [burst] changes that follow one another with the same one are undone together
   */
  change(changes, burst) {
    this.#replace({ ...this.#settings, ...changes }, burst);
  }

  /**
   * A change that is not to the game, and that undo passes over.
   * @param {Settings} changes
   */
  view(changes) {
    for (const settings of [...this.#undos, ...this.#redos]) Object.assign(settings, changes);
    const isTheLast = ifStorageAllows(() => localStorage.getItem(KEY)) === encode(this.#settings);
    this.#show({ ...this.#settings, ...changes });
    if (isTheLast) this.#keepAsTheLast(this.#settings);
  }

  /**
   * Throws a Problem.
   * @param {string} link the part after its #
   * @param {unknown} [burst]
   */
  open(link, burst) {
    const settings = decode(link);
    this.#replace(settings.grid ? settings : { ...this.#firstBoard, ...settings }, burst);
  }

  undo() {
    this.#step(this.#undos, this.#redos);
  }

  redo() {
    this.#step(this.#redos, this.#undos);
  }

  /** @param {() => void} listener called now, and after each change */
  watch(listener) {
    this.addEventListener("change", listener);
    listener();
  }

  /**
   * @param {string} link
   * @param {unknown} [burst]
   */
  #follow(link, burst) {
    try {
      if (link) this.open(link, burst);
      this.#show(this.#settings);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.refusal = error;
      this.dispatchEvent(new Event("change"));
    }
  }

  /**
   * @param {Settings[]} from
   * @param {Settings[]} to
   */
  #step(from, to) {
    const settings = from.pop();
    if (!settings) return;
    to.push(this.#settings);
    this.#lastBurst = undefined;
    this.#keepAsTheLast(settings);
    this.#show(settings);
  }

  /**
   * @param {Settings} settings
   * @param {unknown} [burst]
   */
  #replace(settings, burst) {
    if (encode(settings) === encode(this.#settings)) return;
    if (burst === undefined || burst !== this.#lastBurst)
      this.#undos = [...this.#undos.slice(-MOST_UNDOS), this.#settings];
    this.#lastBurst = burst;
    this.#redos = [];
    this.#keepAsTheLast(settings);
    this.#show(settings);
  }

  get #undosToKeep() {
    return JSON.stringify(this.#undos.slice(-MOST_UNDOS_KEPT));
  }

  /** @param {Settings} settings */
  #keepAsTheLast(settings) {
    if (this.#isOpening) return;
    ifStorageAllows(() => {
      localStorage.setItem(KEY, encode(settings));
      localStorage.setItem(KEY_OF_UNDOS, this.#undosToKeep);
    });
  }

  /** @param {Settings} settings */
  #show(settings) {
    this.#settings = settings;
    this.refusal = undefined;
    history.replaceState(null, "", this.link);
    ifStorageAllows(() => sessionStorage.setItem(KEY, this.#undosToKeep));
    this.dispatchEvent(new Event("change"));
  }
}
