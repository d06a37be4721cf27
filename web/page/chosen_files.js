// The files that the user chose. A browser shows a file only as it was then, so one that has changed must be chosen again.
import { find } from "./dom.js";

/** @param {File} file */
const copyOf = async (file) => new File([await file.arrayBuffer()], file.name);

export class ChosenFiles {
  /** @type {HTMLInputElement} */ #chooser = find("#files");
  /** @type {File[]} */ #onDisk = [];
  /** @type {File[]} */ copies = [];

  /** @param {() => void} onChosen */
  constructor(onChosen) {
    find("#choose").onclick = () => this.chooseAgain();
    this.#chooser.onchange = async () => {
      const files = [...(this.#chooser.files ?? [])];
      // Otherwise choosing the same file again would go unnoticed.
      this.#chooser.value = "";
      this.#hold(files, await Promise.all(files.map(copyOf)).catch(() => []));
      onChosen();
    };
  }

  chooseAgain() {
    this.#chooser.click();
  }

  clear() {
    this.#hold([], []);
  }

  /** Chromium refuses to read a file that has changed, and Firefox reads as many bytes as it had. */
  async haveChanged() {
    try {
      const texts = await Promise.all([...this.#onDisk, ...this.copies].map((file) => file.text()));
      return this.copies.some((_, at) => texts[at] !== texts[at + this.copies.length]);
    } catch {
      return true;
    }
  }

  /**
   * @param {File[]} onDisk
   * @param {File[]} copies
   */
  #hold(onDisk, copies) {
    this.#onDisk = onDisk;
    this.copies = copies;
    const names = onDisk.map(({ name }) => name).join(", ");
    find("#chosen").textContent = copies.length < onDisk.length ? `${names} cannot be read.` : names;
  }
}
