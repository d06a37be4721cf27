// Joins the parts of the page.
import { Aims } from "./aims.js";
import { Answers } from "./answers.js";
import { useBackEnd } from "./api.js";
import { BoardView } from "./board.js";
import { setUpCompare } from "./compare.js";
import { Controls } from "./controls.js";
import { setUpDialogs } from "./dialogs.js";
import { copy, find, toast } from "./dom.js";
import { Gestures } from "./gestures.js";
import { State } from "./state.js";
import { setUpTools } from "./tools.js";

/**
 * @typedef {object} Setup
 * @property {import("./controls.js").Option[]} controls
 * @property {import("./aims.js").Aimable[]} figures
 * @property {Record<string, import("./api.js").Settings>} boards
 */

/** @param {State} state */
function setUpUndo(state) {
  find("#undo").onclick = () => state.undo();
  find("#redo").onclick = () => state.redo();
  state.watch(() => {
    find("#undo").toggleAttribute("disabled", !state.canUndo);
    find("#redo").toggleAttribute("disabled", !state.canRedo);
  });
  addEventListener("keydown", (event) => {
    const isElsewhere =
      event.target instanceof Element && event.target.matches("input[type=text], dialog, dialog *");
    const key = event.key.toLowerCase();
    if (isElsewhere || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) state.redo();
    else state.undo();
  });
}

/**
 * @param {import("./api.js").BackEnd} backEnd
 * @param {string} [ownGame] as in a link, to open on if the address has none
 */
export async function begin(backEnd, ownGame = "") {
  useBackEnd(backEnd);
  /** @type {Setup} */
  const setup = await backEnd.loadSetup();
  const state = new State(setup.boards.classic, ownGame);
  const controls = new Controls(setup.controls, state);
  const board = new BoardView();
  new Gestures(board, state);
  new Answers(state, controls, board);
  setUpTools(state, controls, new Aims(setup.figures, state));
  setUpCompare(state, controls);
  setUpDialogs(state, controls, setup.boards);
  setUpUndo(state);
  state.watch(() => (find("#notice").textContent = state.refusal?.message ?? ""));
  if (state.replacedWork) toast("Undo brings back the game that you had before.");
  find("#copy-link").onclick = () => copy(state.link);
  return state;
}
