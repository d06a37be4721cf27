// A control for each of the workbench's options, and its errors beside it.
import { find, make } from "./dom.js";

/**
 * @typedef {{form: string, name: string, label: string, choices: [string, string][], usual: string, help: string}} Option
 * @typedef {import("./api.js").Settings} Settings
 * @typedef {import("./state.js").State} State
 * @typedef {import("./problem.js").Problem} Problem
 * @typedef {HTMLInputElement | HTMLSelectElement} Input
 */

const GAME_FORMS = ["board", "rules", "more"];
/** These keep their values to themselves. */
const DIALOG_FORMS = ["new", "open"];
const TYPING_PAUSE_MS = 400;

/**
 * @param {Option} option
 * @returns {Input}
 */
function inputFor({ choices, usual }) {
  if (choices.length === 0)
    return make("input", { type: "text", placeholder: usual, autocomplete: "off", spellcheck: false });
  return make("select", {}, ...choices.map(([value, label]) => make("option", { value }, label)));
}

/**
 * @param {Input} input
 * @param {Option} option
 * @returns {string} "" for the default
 */
const valueOf = (input, { usual }) =>
  input instanceof HTMLSelectElement && input.value === usual ? "" : input.value;

/**
 * @param {Input} input
 * @param {Option} option
 * @param {string} value
 */
function fill(input, { usual }, value) {
  input.value = value || (input instanceof HTMLSelectElement ? usual : "");
  // A link may spell a keyword in its own way.
  if (value && input.value !== value) input.append(make("option", { value, selected: true }, value));
}

export class Controls {
  #options;
  #state;

  /**
   * @param {Option[]} options
   * @param {State} state
   */
  constructor(options, state) {
    this.#options = options;
    this.#state = state;
    for (const option of options)
      document.getElementById(`${option.form}-controls`)?.append(this.#control(option));
    let rarerRules = "";
    state.watch(() => {
      const inForce = Object.keys(state.pick(this.#namesIn("more"))).join();
      if (inForce && inForce !== rarerRules) find("#rules details").setAttribute("open", "");
      rarerRules = inForce;
    });
    find("#reset-rules").onclick = () =>
      state.change(Object.fromEntries(this.#namesIn("rules", "more").map((name) => [name, ""])));
  }

  /** The board and the rules: all that the figures depend on. */
  game() {
    return this.#state.pick(["grid", ...this.#namesIn(...GAME_FORMS)]);
  }

  /** @param {Settings} game as `game` gave it */
  restoreGame(game) {
    this.#state.change({
      ...Object.fromEntries(this.#namesIn(...GAME_FORMS).map((name) => [name, ""])),
      ...game,
    });
  }

  /**
   * @param {string} form
   * @returns {Settings}
   */
  settingsIn(form) {
    const entries = this.#inputsIn(form).map(({ input, option }) => [option.name, valueOf(input, option)]);
    return Object.fromEntries(entries.filter(([, value]) => value));
  }

  /** @param {string} form that of a dialog */
  clear(form) {
    for (const { input, option } of this.#inputsIn(form)) fill(input, option, "");
  }

  /**
   * Tells of the problem in `note`, and beside a control in `section` that is to blame.
   * @param {HTMLElement} section
   * @param {HTMLElement} note
   * @param {Problem} [problem] none clears the last
   * @param {() => void} [retry] is offered, if asking again may help
   */
  showProblem(section, note, problem, retry) {
    for (const old of [note, ...section.querySelectorAll(".control .problem")]) old.replaceChildren();
    for (const input of section.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
    if (!problem) return;
    const inputs = problem.options.flatMap((name) => [...section.querySelectorAll(`[name="${name}"]`)]);
    for (const input of inputs) input.setAttribute("aria-invalid", "true");
    const control = inputs[0]?.parentElement;
    control?.closest("details")?.setAttribute("open", "");
    if (control) find(".problem", control).textContent = problem.message.replace(/^“[^”]*”: /, "");
    if (!control || !section.contains(note)) note.append(problem.message);
    if (problem.mayPass && retry) note.append(make("button", { onclick: retry }, "Try again"));
  }

  /** @param {string[]} forms */
  #namesIn(...forms) {
    return this.#options.filter(({ form }) => forms.includes(form)).map(({ name }) => name);
  }

  /** @param {string} form */
  #inputsIn(form) {
    return this.#options
      .filter((option) => option.form === form)
      .map((option) => ({ option, input: /** @type {Input} */ (find(`#${form}-${option.name}`)) }));
  }

  /** @param {Option} option */
  #control(option) {
    const { form, name, label, help } = option;
    const input = Object.assign(inputFor(option), { id: `${form}-${name}`, name, title: help });
    input.setAttribute("aria-describedby", `${input.id}-help`);
    if (!DIALOG_FORMS.includes(form)) this.#bind(input, option);
    return make(
      "div",
      { className: "control" },
      make("label", { htmlFor: input.id }, label),
      input,
      make("p", { className: "problem", role: "alert" }),
      make("small", { id: `${input.id}-help` }, help),
    );
  }

  /**
   * All that is typed in one visit to a field is one step of undo.
   * @param {Input} input
   * @param {Option} option
   */
  #bind(input, option) {
    let typing = 0;
    let visit = {};
    const commit = () => {
      clearTimeout(typing);
      typing = 0;
      const changes = { [option.name]: valueOf(input, option) };
      if (GAME_FORMS.includes(option.form)) this.#state.change(changes, visit);
      else this.#state.view(changes);
    };
    input.onchange = () => {
      commit();
      visit = {};
    };
    input.oninput = () => {
      clearTimeout(typing);
      typing = window.setTimeout(commit, TYPING_PAUSE_MS);
    };
    this.#state.watch(() => typing || fill(input, option, this.#state.get(option.name)));
  }
}
