// Small helpers for the page. Users' text only ever becomes text nodes.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  find("#toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => find("#toast").replaceChildren(), 2000 + 50 * message.length);
}

/**
 * A page that is served to a room is not a secure context, and has no clipboard.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    /** @type {HTMLTextAreaElement} */
    const box = find("#copy-dialog textarea");
    box.value = text;
    /** @type {HTMLDialogElement} */ (find("#copy-dialog")).showModal();
    box.select();
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
}

/** A command line, and the button that copies it. */
export class CommandBox {
  #box;
  #isWanted = false;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    find("button", box).onclick = () => (this.text ? copy(this.text) : (this.#isWanted = true));
  }

  get text() {
    return find("code", this.#box).textContent ?? "";
  }

  /** The last is out of date. A click on the button now copies the next. */
  awaitTheNext() {
    find("code", this.#box).textContent = "";
  }

  /** @param {string} [command] none hides the box */
  show(command = "") {
    this.#box.hidden = !command;
    find("code", this.#box).textContent = command;
    if (this.#isWanted && command) copy(command);
    this.#isWanted = false;
  }
}

/**
 * @param {HTMLElement} list
 * @param {string[]} [warnings]
 */
export function showWarnings(list, warnings = []) {
  list.replaceChildren(...warnings.map((warning) => make("li", {}, warning)));
}

/**
 * @param {HTMLElement} box
 * @param {{share?: number, text: string}} [progress] none hides the box
 */
export function showProgress(box, progress) {
  box.hidden = !progress;
  find("span", box).textContent = progress?.text ?? "";
  if (progress?.share === undefined) find("progress", box).removeAttribute("value");
  else find("progress", box).setAttribute("value", String(progress.share));
}
