// Boards in and out: new, open, save and print.
import { Channel } from "./api.js";
import { ChosenFiles } from "./chosen_files.js";
import { download, find, make, showWarnings, toast } from "./dom.js";
import { linkIn } from "./link.js";
import { Problem } from "./problem.js";

/**
 * @typedef {import("./api.js").Settings} Settings
 * @typedef {import("./state.js").State} State
 * @typedef {import("./controls.js").Controls} Controls
 */

class Dialog {
  #channel = new Channel();
  #controls;

  /**
   * @param {string} name
   * @param {Controls} controls
   * @param {() => void} [onOpening]
   */
  constructor(name, controls, onOpening) {
    this.#controls = controls;
    /** @type {HTMLDialogElement} */
    this.element = find(`#${name}-dialog`);
    find(`#${name}-button`).onclick = () => {
      this.showProblem();
      onOpening?.();
      this.element.showModal();
    };
    this.element.onclose = () => this.#channel.cancel();
  }

  /**
   * @param {Problem} [problem]
   * @param {() => void} [retry]
   */
  showProblem(problem, retry) {
    this.element.querySelector(".warnings")?.replaceChildren();
    this.#controls.showProblem(this.element, find(":scope > .problem", this.element), problem, retry);
  }

  /**
   * @param {string} route
   * @param {import("./api.js").Question} question
   * @param {(answer: any) => void} answer
   */
  ask(route, question, answer) {
    this.showProblem();
    const retry = () => this.ask(route, question, answer);
    this.#channel.ask(route, question, { answer, error: (problem) => this.showProblem(problem, retry) });
  }
}

/**
 * @param {State} state
 * @param {Controls} controls
 * @param {Record<string, Settings>} builtIn
 */
function setUpNew(state, controls, builtIn) {
  const dialog = new Dialog("new", controls);
  /** @param {{settings: Settings}} board */
  const take = ({ settings }) => {
    state.change(settings);
    dialog.element.close();
  };
  /** @param {Settings} counts */
  const ask = (counts) =>
    dialog.ask("random", { settings: { size: "10", ...controls.settingsIn("new"), ...counts } }, take);
  find("#random").onclick = () => ask({});
  find("#blank").onclick = () => ask({ snakes: "0", ladders: "0" });
  for (const [name, settings] of Object.entries(builtIn))
    find("#built-in").append(make("button", { onclick: () => take({ settings }) }, name));
}

/**
 * @param {State} state
 * @param {Controls} controls
 */
function setUpOpen(state, controls) {
  /** @type {HTMLTextAreaElement} */
  const pasted = find("#pasted");
  let lastSettings = "";
  const chosen = new ChosenFiles(() => {
    pasted.value = "";
    if (chosen.copies.length > 0) openFiles(chosen.copies);
  });
  const dialog = new Dialog("open", controls, () => {
    controls.clear("open");
    chosen.clear();
  });

  /** @param {{settings: Settings, warnings: string[]}} board */
  function take({ settings, warnings }) {
    state.change(settings);
    if (warnings.length === 0) dialog.element.close();
    else showWarnings(find(".warnings", dialog.element), ["The board is open, but check it.", ...warnings]);
  }

  /** @param {File[]} files */
  function openFiles(files) {
    const settings = controls.settingsIn("open");
    lastSettings = JSON.stringify(settings);
    dialog.ask("open", { settings, files }, take);
  }

  /** @param {string} link */
  function openLink(link) {
    try {
      state.open(link);
      dialog.element.close();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      dialog.showProblem(error);
    }
  }

  pasted.oninput = () => chosen.clear();
  find("#open").onclick = async () => {
    const link = linkIn(pasted.value);
    if (link) return openLink(link);
    if (chosen.copies.length === 0) return openFiles([new File([pasted.value], "the pasted text")]);
    // Whoever asks the same again has mended the file.
    const isAskedAgain = JSON.stringify(controls.settingsIn("open")) === lastSettings;
    if (!isAskedAgain && !(await chosen.haveChanged())) return openFiles(chosen.copies);
    dialog.showProblem(new Problem("Choose the file again, so that the browser reads it as it is now."));
    chosen.chooseAgain();
  };
}

/**
 * @param {State} state
 * @param {Controls} controls
 */
function setUpPrint(state, controls) {
  const dialog = new Dialog("print", controls);
  const paper = new CSSStyleSheet();
  document.adoptedStyleSheets = [paper];
  /** @param {(sheet: string) => void} use */
  const ask = (use) =>
    dialog.ask("sheet", { settings: { ...controls.game(), ...controls.settingsIn("print") } }, (sheet) => {
      dialog.element.close();
      use(sheet);
    });
  find("#save-sheet").onclick = () => ask((sheet) => download("board.svg", sheet));
  find("#print").onclick = () =>
    ask((sheet) => {
      find("#sheet").innerHTML = sheet;
      const size = ["width", "height"].map((side) => find("#sheet svg").getAttribute(side));
      paper.replaceSync(`@page { size: ${size.join(" ")}; margin: 0; }`);
      print();
    });
  state.watch(() => find("#sheet").replaceChildren());
}

/** @param {Controls} controls */
function setUpSave(controls) {
  const channel = new Channel();
  find("#save").onclick = () =>
    channel.ask(
      "save",
      { settings: controls.game() },
      {
        answer: (file) => download("board.txt", file),
        error: ({ message }) => toast(`Not saved. ${message} Copy link keeps it too.`),
      },
    );
}

/**
 * @param {State} state
 * @param {Controls} controls
 * @param {Record<string, Settings>} builtIn
 */
export function setUpDialogs(state, controls, builtIn) {
  setUpNew(state, controls, builtIn);
  setUpOpen(state, controls);
  setUpPrint(state, controls);
  setUpSave(controls);
  for (const dialog of document.querySelectorAll("dialog"))
    find(".close", dialog).onclick = () => dialog.close();
}
