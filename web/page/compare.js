// The pinned game beside the present one. The state has it as "pinned", in the form of a link.
import { Channel } from "./api.js";
import { find, showProgress } from "./dom.js";

/**
 * @param {import("./state.js").State} state
 * @param {import("./controls.js").Controls} controls
 */
export function setUpCompare(state, controls) {
  const channel = new Channel();
  const panel = find("#compare");
  const pinned = () => Object.fromEntries(new URLSearchParams(state.get("pinned")));
  const bar = find(".progress", panel);
  let asked = "";

  function ask() {
    channel.cancel();
    find(".report", panel).replaceChildren();
    controls.showProblem(panel, find(".problem", panel));
    const isWanted = state.get("pinned") && state.get("tool") === "compare";
    showProgress(bar, isWanted ? { text: "Working…" } : undefined);
    if (!isWanted) return;
    channel.ask(
      "compare",
      { settings: controls.game(), pinned: pinned() },
      {
        progress: (progress) => showProgress(bar, progress),
        answer({ html }) {
          showProgress(bar);
          find(".report", panel).innerHTML = html;
        },
        error(problem) {
          showProgress(bar);
          controls.showProblem(panel, find(".problem", panel), problem, ask);
        },
      },
    );
  }

  find("#pin").onclick = () => state.change({ pinned: String(new URLSearchParams(controls.game())) });
  find("#back-to-pinned").onclick = () => controls.restoreGame(pinned());
  state.watch(() => {
    find("#back-to-pinned").hidden = !state.get("pinned");
    const question = JSON.stringify([controls.game(), state.get("pinned"), state.get("tool")]);
    if (question !== asked) ask();
    asked = question;
  });
}
