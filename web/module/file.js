// Starts the page when it is one file, and lets it save copies of itself.
import { download, find } from "../page/dom.js";
import { begin } from "../page/main.js";
import { Pool } from "./pool.js";
import { backEndOf } from "./workers.js";

/** Taken before the page has changed anything. */
const blankPage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
const GAME = "meta[name=chutes-game]";

/** @param {string} id of a script that holds gzip in base 64 */
function unpacked(id) {
  const letters = atob(find(`#${id}`).textContent ?? "");
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {import("../page/state.js").State} state */
function saveAsAPage(state) {
  find(GAME, blankPage).setAttribute("content", state.link.split("#")[1]);
  download("chutes.html", `<!DOCTYPE html>\n${blankPage.outerHTML}`);
}

async function start() {
  const [source, compiled] = await Promise.all([
    unpacked("worker").text(),
    unpacked("core").arrayBuffer().then(WebAssembly.compile),
  ]);
  const state = await begin(backEndOf(new Pool(source, compiled)), find(GAME).getAttribute("content") ?? "");
  for (const button of [find("#save-page"), find("#licences-button")]) button.hidden = false;
  find("#save-page").onclick = () => saveAsAPage(state);
  find("#licences-button").onclick = async () => {
    find("#licences").textContent = await unpacked("licence-texts").text();
    /** @type {HTMLDialogElement} */ (find("#licences-dialog")).showModal();
  };
}

start().catch(
  () => (find("#notice").textContent = "This browser cannot run the workbench. One from 2024 or later can."),
);
