// The figures, which follow each change of the board or the rules. None outlives the game that it describes.
import { Channel } from "./api.js";
import { CommandBox, find, make, showProgress, showWarnings } from "./dom.js";

/**
 * @typedef {{field: string, label: string, value: number, text: string, change: string}} Figure
 * @typedef {object} Answer
 * @property {string} headline
 * @property {boolean} isExact
 * @property {string} command
 * @property {Figure[]} tiles
 * @property {Figure[]} seats
 * @property {string} chart
 * @property {string} skill
 * @property {import("./board.js").Shading | null} shading
 * @property {string[]} warnings
 * @property {unknown} memo what the next answer needs to tell the changes
 */

const RECONNECTING_PAUSE_MS = 1500;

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

export class Answers {
  #channel = new Channel();
  #command = new CommandBox(find("#figures .command"));
  #asked = "";
  #reconnecting = 0;
  /** @type {unknown} */ #memo;
  #controls;
  #board;

  /**
   * @param {import("./state.js").State} state
   * @param {import("./controls.js").Controls} controls
   * @param {import("./board.js").BoardView} board
   */
  constructor(state, controls, board) {
    this.#controls = controls;
    this.#board = board;
    state.watch(() => JSON.stringify(controls.game()) === this.#asked || this.#ask());
  }

  #ask() {
    const settings = this.#controls.game();
    this.#asked = JSON.stringify(settings);
    clearTimeout(this.#reconnecting);
    this.#blank();
    this.#channel.ask(
      "solve",
      { settings, before: this.#memo },
      {
        picture: (picture) => this.#board.draw(picture),
        progress: (progress) => showProgress(find("#answers .progress"), progress),
        answer: (answer) => this.#show(answer),
        error: (problem) => this.#fail(problem),
      },
    );
  }

  /** Everything keeps its place, so that the page does not jump for the moment that an answer takes. */
  #blank() {
    find("#answers").ariaBusy = "true";
    if (find("#headline").textContent) find("#headline").textContent = "…";
    for (const value of document.querySelectorAll("#figures .value")) value.textContent = "…";
    for (const change of document.querySelectorAll("#figures .change")) change.replaceChildren();
    for (const part of document.querySelectorAll("#figures .bar, #lengths > *, #skill > *, #warnings > *"))
      /** @type {HTMLElement} */ (part).style.visibility = "hidden";
    this.#command.awaitTheNext();
    this.#board.forgetFigures();
  }

  /** @param {Partial<Answer>} answer */
  #show({
    headline = "",
    isExact,
    command,
    tiles = [],
    seats = [],
    chart = "",
    skill = "",
    shading,
    warnings,
    memo,
  }) {
    this.#memo = memo ?? this.#memo;
    find("#headline").textContent = headline;
    const estimated =
      "Estimated from sampled games, as the exact answer would take too long. A ± gives one standard error.";
    find("#source").textContent = headline && (isExact ? "These figures are exact." : estimated);
    showWarnings(find("#warnings"), warnings);
    find("#tiles").replaceChildren(...tiles.map((tile) => rowOf(tile)));
    find("#seats").replaceChildren(...seats.map(seatRow));
    find("#seats-part").hidden = seats.length === 0;
    find("#lengths").innerHTML = chart;
    find("#skill").innerHTML = skill;
    this.#command.show(command);
    this.#board.svg.classList.remove("behind");
    this.#board.shade(shading ?? undefined);
    showProgress(find("#answers .progress"));
    this.#controls.showProblem(find("#rules"), find("#answers .problem"));
    find("#answers").ariaBusy = "false";
  }

  /** @param {import("./problem.js").Problem} problem */
  #fail(problem) {
    this.#show({});
    this.#controls.showProblem(find("#rules"), find("#answers .problem"), problem, () => this.#ask());
    if (!problem.isOffline) return;
    // The server draws the board, so this picture lacks the latest edits.
    this.#board.svg.classList.add("behind");
    this.#reconnecting = window.setTimeout(() => this.#ask(), RECONNECTING_PAUSE_MS);
  }
}
