// All that the user has set, with undo. It lives in the address, after the #.

/** @typedef {import("./api.js").Settings} Settings */

const FORMAT = "1";
const MOST_UNDOS = 500;

/** @param {Settings} settings */
function encode(settings) {
  const entries = Object.entries(settings).filter(([, value]) => value !== "");
  const query = new URLSearchParams([["v", FORMAT], ...entries.sort()]);
  return query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
}

export class State extends EventTarget {
  /** @type {Settings} */ #settings = {};
  /** @type {Settings[]} */ #undos = [];
  /** @type {Settings[]} */ #redos = [];
  #firstBoard;

  /** @param {Settings} firstBoard for an address that has none */
  constructor(firstBoard) {
    super();
    this.#firstBoard = firstBoard;
    this.#settings = this.#inAddress();
    addEventListener("hashchange", () => this.#replace(this.#inAddress()));
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  get canRedo() {
    return this.#redos.length > 0;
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

  /** @param {Settings} changes in which "" is the default */
  change(changes) {
    this.#replace({ ...this.#settings, ...changes });
  }

  /**
   * A change of view, which undo passes over.
   * @param {Settings} changes
   */
  view(changes) {
    for (const settings of [...this.#undos, ...this.#redos]) Object.assign(settings, changes);
    this.#show({ ...this.#settings, ...changes });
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

  #inAddress() {
    const settings = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    delete settings.v;
    return settings.grid ? settings : { ...this.#firstBoard, ...settings };
  }

  /**
   * @param {Settings[]} from
   * @param {Settings[]} to
   */
  #step(from, to) {
    const settings = from.pop();
    if (!settings) return;
    to.push(this.#settings);
    this.#show(settings);
  }

  /** @param {Settings} settings */
  #replace(settings) {
    if (encode(settings) === encode(this.#settings)) return;
    this.#undos = [...this.#undos.slice(-MOST_UNDOS), this.#settings];
    this.#redos = [];
    this.#show(settings);
  }

  /** @param {Settings} settings */
  #show(settings) {
    this.#settings = settings;
    history.replaceState(null, "", `#${encode(settings)}`);
    this.dispatchEvent(new Event("change"));
  }
}
