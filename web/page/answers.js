// The exact answers, which follow each change of the board or the rules.
import { Channel } from "./api.js";
import { find, make, showCommand, showProgress } from "./dom.js";

/**
 * @typedef {{field: string, label: string, value: number, isShare: boolean, text: string, change: string}} Figure
 * @typedef {{tiles: Figure[], seats: Figure[], chart: string, skill: string, shading: import("./board.js").Shading, warnings: import("./api.js").Sentence[], memo: unknown}} Answer
 */

/**
 * @param {Figure} figure
 * @param {Node[]} beforeTheValue
 */
function rowOf({ field, label, text, change }, ...beforeTheValue) {
  const row = make(
    "div",
    {},
    make("dt", {}, label),
    ...beforeTheValue,
    make("dd", { className: "value" }, text),
    make("dd", { className: "change" }, change),
  );
  row.dataset.field = field;
  return row;
}

/** @param {Figure} seat */
function seatRow(seat) {
  const bar = make("dd", { className: "bar" });
  bar.style.setProperty("--share", `calc(${seat.value} * 100%)`);
  return rowOf(seat, bar);
}

/**
 * @param {import("./state.js").State} state
 * @param {import("./controls.js").Controls} controls
 * @param {import("./board.js").BoardView} board
 * @param {(figures: Figure[]) => void} onFigures
 */
export function followChanges(state, controls, board, onFigures) {
  const channel = new Channel();
  let asked = "";
  /** @type {unknown} what the server needs to tell the changes since its last answer */
  let before;

  /** @param {boolean} isStale */
  function markStale(isStale) {
    find("#figures").classList.toggle("stale", isStale);
    if (isStale) board.shade(undefined);
  }

  /** @param {import("./api.js").Problem} [problem] */
  function end(problem) {
    showProgress(find("#solve-progress"));
    markStale(Boolean(problem));
    find("#answers").ariaBusy = "false";
    const blamesTheBoard = !problem || problem.isInTheInput;
    find("#board-problem").replaceChildren();
    find("#solve-problem").replaceChildren();
    const blamesARule = controls.showProblem(
      find("#rules"),
      find(blamesTheBoard ? "#board-problem" : "#solve-problem"),
      problem,
    );
    if (blamesARule)
      find("#solve-problem").textContent =
        "One of the rules needs mending, so these figures are out of date.";
  }

  /** @param {Answer} answer */
  function show({ tiles, seats, chart, skill, shading, warnings, memo }) {
    before = memo;
    controls.showWarnings(find("#warnings"), warnings);
    find("#tiles").replaceChildren(...tiles.map((tile) => rowOf(tile)));
    find("#seats").replaceChildren(...seats.map(seatRow));
    find("#seats-part").hidden = seats.length === 0;
    find("#lengths").innerHTML = chart;
    find("#skill").innerHTML = skill;
    board.shade(shading);
    onFigures(tiles);
    end();
  }

  state.watch(() => {
    const settings = controls.game();
    if (JSON.stringify(settings) === asked) return;
    asked = JSON.stringify(settings);
    find("#answers").ariaBusy = "true";
    let command = "";
    channel.ask(
      "solve",
      { settings, before },
      {
        picture: (picture) => board.draw(picture),
        command: (line) => showCommand(find("#solve-command"), (command = line)),
        progress: (progress) => {
          markStale(true);
          showProgress(find("#solve-progress"), progress);
        },
        answer: show,
        error: (problem) => {
          showCommand(find("#solve-command"), command);
          end(problem);
        },
      },
    );
  });
}
