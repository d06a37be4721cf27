// The tabs, and the long work: simulating, the best die and design.
import { Channel } from "./api.js";
import { CommandBox, find, showProgress, showWarnings, toast } from "./dom.js";
import { Problem } from "./problem.js";

/**
 * @typedef {import("./api.js").Settings} Settings
 * @typedef {import("./state.js").State} State
 * @typedef {import("./controls.js").Controls} Controls
 * @typedef {{html: string, warnings?: string[], settings?: Settings, offer?: string}} ToolAnswer
 */

const TABS = ["figures", "compare", "simulate", "optimize", "design"];
const SEEDS = 1e6;

/** One tab. Its result holds for one board and its rules, and goes when they change. */
class Tool {
  #channel = new Channel();
  #game = "";
  #isRunning = false;
  #name;
  #state;
  #controls;
  #panel;
  #command;
  #moreSettings;

  /**
   * @param {string} name
   * @param {State} state
   * @param {Controls} controls
   * @param {() => Settings} moreSettings
   */
  constructor(name, state, controls, moreSettings = () => ({})) {
    this.#name = name;
    this.#state = state;
    this.#controls = controls;
    this.#moreSettings = moreSettings;
    this.#panel = find(`#${name}`);
    this.#panel.append(/** @type {HTMLTemplateElement} */ (find("#tool-output")).content.cloneNode(true));
    this.#command = new CommandBox(this.#part(".command"));
    find("form", this.#panel).onsubmit = (event) => {
      event.preventDefault();
      this.#start();
    };
    this.#part(".progress button").onclick = () => {
      if (this.#channel.stop()) this.#part(".progress button").textContent = "Stop now";
      else this.#end(new Problem("Stopped."));
    };
    state.watch(() => {
      if (JSON.stringify(controls.game()) === this.#game) return;
      this.#end(this.#isRunning ? new Problem("Stopped, as the board or the rules changed.") : undefined);
      this.#clear();
    });
  }

  /** @param {string} selector */
  #part(selector) {
    return find(`.output ${selector}`, this.#panel);
  }

  #clear() {
    this.#game = JSON.stringify(this.#controls.game());
    this.#show({ html: "" });
    this.#part(".offer").hidden = true;
    this.#command.show();
  }

  /** The page scrolls to news only if the user has not gone back to the board, or to another tab. */
  get #isWatched() {
    const { top, height } = this.#panel.getBoundingClientRect();
    return height > 0 && top < innerHeight;
  }

  /** @param {Problem} [problem] */
  #end(problem) {
    this.#channel.cancel();
    this.#isRunning = false;
    showProgress(this.#part(".progress"));
    this.#controls.showProblem(this.#panel, this.#part(".problem"), problem, () => this.#start());
    if (problem && this.#isWatched)
      this.#panel.querySelector(".problem:not(:empty)")?.scrollIntoView({ block: "center" });
  }

  #start() {
    this.#end();
    this.#clear();
    try {
      this.#ask({
        // So that the command repeats the work.
        seed: String(Math.floor(Math.random() * SEEDS)),
        ...this.#controls.game(),
        ...this.#controls.settingsIn(this.#name),
        ...this.#moreSettings(),
      });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#end(error);
    }
  }

  /** @param {Settings} settings */
  #ask(settings) {
    this.#isRunning = true;
    this.#part(".progress button").textContent = "Stop";
    showProgress(this.#part(".progress"), { text: "Working…" });
    // So that Ctrl+Z then undoes what the work did, and not the typing in a field.
    find(".output", this.#panel).focus();
    this.#channel.ask(
      this.#name,
      { settings },
      {
        command: (line) => this.#command.show(line),
        progress: (progress) => showProgress(this.#part(".progress"), progress),
        frame: (frame) => this.#show(frame),
        answer: (answer) => this.#finish(answer),
        error: (problem) => this.#end(problem),
      },
    );
  }

  /** @param {ToolAnswer} answer */
  #show({ html, warnings }) {
    const isTheFirst = html && !this.#part(".report").hasChildNodes();
    this.#part(".report").innerHTML = html;
    showWarnings(this.#part(".warnings"), warnings);
    if (isTheFirst && this.#isWatched) find(".output", this.#panel).scrollIntoView({ block: "start" });
  }

  /** @param {ToolAnswer} answer */
  #finish(answer) {
    const { settings, offer } = answer;
    this.#end();
    const take = () => {
      const command = this.#command.text;
      this.#state.change(settings ?? {});
      this.#part(".offer").hidden = true;
      // A nearest board's words tell of the one that it has now replaced.
      if (this.#name === "design" && offer) return;
      this.#show(answer);
      this.#command.show(command);
    };
    Object.assign(this.#part(".offer"), { hidden: !offer, textContent: offer, onclick: take });
    if (offer) this.#show(answer);
    else take();
    if (this.#name === "design" && !this.#isWatched)
      toast(
        offer ? "No design met every aim; see the Design tab." : "Your design has taken the board's place.",
      );
  }
}

/**
 * @param {State} state
 * @param {Controls} controls
 * @param {import("./aims.js").Aims} aims
 */
export function setUpTools(state, controls, aims) {
  new Tool("simulate", state, controls);
  new Tool("optimize", state, controls);
  new Tool("design", state, controls, () => aims.settings());
  find("#tabs").onchange = (event) =>
    state.view({ tool: /** @type {HTMLInputElement} */ (event.target).value });
  state.watch(() => {
    const shown = TABS.includes(state.get("tool")) ? state.get("tool") : TABS[0];
    /** @type {HTMLInputElement} */ (find(`#tabs [value=${shown}]`)).checked = true;
    for (const name of TABS) find(`#${name}`).hidden = name !== shown;
  });
}
