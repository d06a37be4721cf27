// Joins the parts of the page.
import { followChanges } from "./answers.js";
import { BoardView } from "./board.js";
import { Controls } from "./controls.js";
import { copy, find } from "./dom.js";
import { setUpFiles } from "./files.js";
import { State } from "./state.js";
import { setUpTools } from "./tools.js";

/** @param {State} state */
function setUpUndo(state) {
  find("#undo").onclick = () => state.undo();
  find("#redo").onclick = () => state.redo();
  state.watch(() => {
    find("#undo").toggleAttribute("disabled", !state.canUndo);
    find("#redo").toggleAttribute("disabled", !state.canRedo);
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input[type=text], textarea");
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) state.redo();
    else state.undo();
  });
}

/** @type {{controls: import("./controls.js").Option[], boards: Record<string, import("./api.js").Settings>}} */
const setup = await (await fetch("api/setup")).json();
const state = new State(setup.boards.classic);
const controls = new Controls(setup.controls, state);
followChanges(state, controls, new BoardView(state), setUpTools(state, controls));
setUpFiles(state, controls, setup.boards);
setUpUndo(state);
find("#copy-link").onclick = () => copy(location.href);
