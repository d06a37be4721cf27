// The long work: simulating, the best die and design.
import { Channel, Problem } from "./api.js";
import { find, make, showCommand, showProgress } from "./dom.js";

/**
 * @typedef {import("./api.js").Settings} Settings
 * @typedef {import("./state.js").State} State
 * @typedef {import("./controls.js").Controls} Controls
 * @typedef {import("./answers.js").Figure} Figure
 * @typedef {{html: string, warnings?: import("./api.js").Sentence[], settings?: Settings}} ToolAnswer
 */

const TOOLS = ["simulate", "optimize", "design"];
const KINDS_OF_AIM = { target: "about", "at-most": "at most", "at-least": "at least" };

/** One tab. Its result holds for one board and its rules, and goes when they change. */
class Tool {
  #channel = new Channel();
  #game = "";
  #isRunning = false;
  #name;
  #state;
  #controls;
  #panel;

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
    this.#panel = find(`#${name}`);
    this.#panel.append(/** @type {HTMLTemplateElement} */ (find("#tool-output")).content.cloneNode(true));
    find("form", this.#panel).onsubmit = (event) => {
      event.preventDefault();
      try {
        this.#start({ ...controls.game(), ...state.pick(controls.namesIn(name)), ...moreSettings() });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        this.#stop(error);
      }
    };
    this.#part(".progress button").onclick = () => this.#stop(new Problem("Cancelled."));
    state.watch(() => {
      if (JSON.stringify(controls.game()) === this.#game) return;
      this.#stop(this.#isRunning ? new Problem("Stopped, as the board or the rules changed.") : undefined);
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
    this.#part(".use").hidden = true;
    showCommand(this.#part(".command"));
  }

  /** @param {Problem} [problem] */
  #stop(problem) {
    this.#channel.cancel();
    this.#isRunning = false;
    showProgress(this.#part(".progress"));
    this.#controls.showProblem(this.#panel, this.#part(".problem"), problem);
  }

  /** @param {Settings} settings */
  #start(settings) {
    this.#stop();
    this.#clear();
    this.#isRunning = true;
    showProgress(this.#part(".progress"), { text: "Working…" });
    this.#channel.ask(
      this.#name,
      { settings },
      {
        command: (line) => showCommand(this.#part(".command"), line),
        progress: (progress) => showProgress(this.#part(".progress"), progress),
        frame: (frame) => this.#show(frame),
        answer: (answer) => this.#finish(answer),
        error: (problem) => this.#stop(problem),
      },
    );
    this.#part(".progress").scrollIntoView({ block: "center", behavior: "smooth" });
  }

  /** @param {ToolAnswer} answer */
  #show({ html, warnings }) {
    this.#part(".report").innerHTML = html;
    this.#controls.showWarnings(this.#part(".warnings"), warnings);
  }

  /** @param {ToolAnswer} answer */
  #finish(answer) {
    this.#stop();
    this.#show(answer);
    const { settings } = answer;
    if (!settings) return;
    const use = () => {
      const command = this.#part(".command code").textContent ?? "";
      this.#state.change(settings);
      this.#show(answer);
      showCommand(this.#part(".command"), command);
      find("#board-section").scrollIntoView({ block: "nearest", behavior: "smooth" });
    };
    if (this.#name === "design") return use();
    this.#part(".use").hidden = false;
    this.#part(".use").onclick = use;
  }
}

/** A row for each figure on show. The state has each as "aim.FIELD", with its kind and value: "target:30". */
class Aims {
  /** @type {Figure[]} */ #figures = [];
  #state;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    /** @type {HTMLInputElement} */
    const afresh = find("#afresh");
    afresh.onchange = () => state.change({ afresh: afresh.checked ? "true" : "" });
    state.watch(() => {
      afresh.checked = Boolean(state.get("afresh"));
      this.#fill();
    });
  }

  /** @param {Figure[]} figures */
  offer(figures) {
    const areTheSame =
      figures.map(({ field }) => field).join() === this.#figures.map(({ field }) => field).join();
    this.#figures = figures;
    if (!areTheSame) find("#aims").replaceChildren(...figures.map((figure) => this.#row(figure)));
    this.#fill();
  }

  /** Throws a Problem if there are none. */
  settings() {
    /** @type {Settings} */
    const settings = {};
    if (this.#figures.length === 0)
      throw new Problem("A design needs a game whose exact answers can be shown.");
    for (const figure of this.#figures) {
      const [kind, typed] = this.#aimAt(figure);
      if (!typed) continue;
      if (!/^\d*\.?\d+%?$/.test(typed)) throw new Problem(`“${typed}” is not a number such as 25 or 12.5.`);
      const aim = `${figure.field}=${typed.replace("%", "")}${figure.isShare ? "e-2" : ""}`;
      settings[kind] = settings[kind] ? `${settings[kind]},${aim}` : aim;
    }
    if (Object.keys(settings).length === 0) throw new Problem("Give a number for at least one figure.");
    if (this.#state.get("afresh")) settings.size = this.#state.get("grid");
    return settings;
  }

  /** @param {Figure} figure */
  #aimAt({ field }) {
    const [kind, ...value] = this.#state.get(`aim.${field}`).split(":");
    return [kind in KINDS_OF_AIM ? kind : "target", value.join(":")];
  }

  /** @param {Figure} figure */
  #row({ field, label, isShare }) {
    const choices = Object.entries(KINDS_OF_AIM).map(([value, text]) => make("option", { value }, text));
    const kind = make("select", { ariaLabel: `${label}: the kind of aim` }, ...choices);
    const value = make("input", {
      type: "text",
      id: `aim.${field}`,
      inputMode: "decimal",
      placeholder: "any",
    });
    kind.onchange = value.onchange = () =>
      this.#state.change({ [`aim.${field}`]: `${kind.value}:${value.value.trim()}` });
    return make("label", { htmlFor: value.id }, label + (isShare ? ", in %" : ""), kind, value);
  }

  #fill() {
    this.#figures.forEach((figure, at) => {
      const [kind, value] = /** @type {NodeListOf<HTMLInputElement>} */ (
        find("#aims").children[at].querySelectorAll("select, input")
      );
      const isBeingTyped = document.activeElement === value;
      if (!isBeingTyped) [kind.value, value.value] = this.#aimAt(figure);
    });
  }
}

/**
 * @param {State} state
 * @param {Controls} controls
 * @returns {(figures: Figure[]) => void} takes the figures that a design can aim at
 */
export function setUpTools(state, controls) {
  const aims = new Aims(state);
  for (const name of TOOLS)
    new Tool(name, state, controls, name === "design" ? () => aims.settings() : undefined);
  find("#tabs").onchange = (event) =>
    state.view({ tool: /** @type {HTMLInputElement} */ (event.target).value });
  find("#shortcuts").onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    state.view({ tool: target.value });
    find("#tools").scrollIntoView({ behavior: "smooth" });
  };
  state.watch(() => {
    const shown = TOOLS.includes(state.get("tool")) ? state.get("tool") : TOOLS[0];
    /** @type {HTMLInputElement} */ (find(`#tabs [value=${shown}]`)).checked = true;
    for (const name of TOOLS) find(`#${name}`).hidden = name !== shown;
  });
  return (figures) => aims.offer(figures);
}
