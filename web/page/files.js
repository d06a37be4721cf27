// Boards in and out: new, open, save and print.
import { Channel } from "./api.js";
import { find, make, toast } from "./dom.js";

/**
 * @typedef {import("./api.js").Settings} Settings
 * @typedef {import("./api.js").Sentence} Sentence
 * @typedef {import("./state.js").State} State
 * @typedef {import("./controls.js").Controls} Controls
 */

/**
 * @param {string} name
 * @param {State} state
 * @param {Controls} controls
 * @returns {(route: string, question: import("./api.js").Question) => void} asks for a board, and takes it
 */
function setUpDialog(name, state, controls) {
  /** @type {HTMLDialogElement} */
  const dialog = find(`#${name}-dialog`);
  const channel = new Channel();
  /** @param {import("./api.js").Problem} [problem] */
  const showProblem = (problem) => {
    dialog.querySelector(".warnings")?.replaceChildren();
    controls.showProblem(dialog, find(":scope > .problem", dialog), problem);
  };
  find(`#${name}-button`).onclick = () => {
    showProblem();
    dialog.showModal();
  };
  find(".close", dialog).onclick = () => dialog.close();
  dialog.onclose = () => channel.cancel();
  return (route, question) =>
    channel.ask(route, question, {
      error: showProblem,
      answer: (/** @type {{settings: Settings, warnings?: Sentence[]}} */ { settings, warnings = [] }) => {
        showProblem();
        state.change(settings);
        if (warnings.length === 0) dialog.close();
        else
          controls.showWarnings(find(".warnings", dialog), [
            { parts: ["The board is open, but check it."] },
            ...warnings,
          ]);
      },
    });
}

/**
 * @param {State} state
 * @param {Controls} controls
 * @param {Record<string, Settings>} builtIn
 */
function setUpNew(state, controls, builtIn) {
  const ask = setUpDialog("new", state, controls);
  const usualSize = "10";
  find("#option-size").setAttribute("placeholder", usualSize);
  const settings = () => ({ size: usualSize, ...state.pick(controls.namesIn("new")) });
  find("#random").onclick = () => ask("random", { settings: settings() });
  find("#blank").onclick = () => ask("random", { settings: { ...settings(), snakes: "0", ladders: "0" } });
  for (const [name, board] of Object.entries(builtIn)) {
    const onclick = () => {
      state.change(board);
      /** @type {HTMLDialogElement} */ (find("#new-dialog")).close();
    };
    find("#built-in").append(make("button", { onclick }, name));
  }
}

/**
 * @param {State} state
 * @param {Controls} controls
 */
function setUpOpen(state, controls) {
  const ask = setUpDialog("open", state, controls);
  /** @type {HTMLInputElement} */
  const chooser = find("#files");
  /** @type {HTMLTextAreaElement} */
  const pasted = find("#pasted");
  const open = () => {
    const files = chooser.files?.length ? [...chooser.files] : [new File([pasted.value], "the pasted text")];
    ask("open", { settings: state.pick(controls.namesIn("open")), files });
  };
  find("#open").onclick = open;
  chooser.onchange = () => {
    pasted.value = "";
    open();
  };
  pasted.oninput = () => (chooser.value = "");
}

/**
 * @param {State} state
 * @param {Controls} controls
 */
function setUpExport(state, controls) {
  const channel = new Channel();
  /**
   * @param {Settings} settings
   * @param {(exported: {file: string, sheet: string}) => void} answer
   */
  const ask = (settings, answer) =>
    channel.ask(
      "export",
      { settings },
      { answer, error: ({ sentence }) => toast(controls.worded(sentence)) },
    );
  find("#save").onclick = () =>
    ask(controls.game(), ({ file }) => {
      make("a", { href: `data:text/plain,${encodeURIComponent(file)}`, download: "board.txt" }).click();
    });
  find("#print").onclick = () =>
    ask(controls.game(), ({ sheet }) => {
      find("#sheet").innerHTML = sheet;
      print();
    });
  state.watch(() => find("#sheet").replaceChildren());
}

/**
 * @param {State} state
 * @param {Controls} controls
 * @param {Record<string, Settings>} builtIn
 */
export function setUpFiles(state, controls, builtIn) {
  setUpNew(state, controls, builtIn);
  setUpOpen(state, controls);
  setUpExport(state, controls);
}
