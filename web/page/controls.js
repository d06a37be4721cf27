// A control for each of the server's options, and its errors beside it.
import { find, make } from "./dom.js";

/**
 * @typedef {{form: string, name: string, label: string, choices: string[], usual: string, help: Sentence}} Option
 * @typedef {import("./api.js").Sentence} Sentence
 * @typedef {import("./state.js").State} State
 * @typedef {import("./api.js").Problem} Problem
 */

/** The rules that are always in view, in order. */
const COMMON_RULES = ["players", "faces", "weights", "overshoot", "sixes", "enter-on", "capture"];
const BOARD = ["grid", "add", "miss", "again"];
const TYPING_PAUSE_MS = 400;

/** @type {Record<string, string>} */
const SWITCH_WORDS = { false: "no", true: "yes" };

/**
 * @param {Option} option
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function inputFor({ choices, usual }) {
  if (choices.length === 0)
    return make("input", { type: "text", placeholder: usual, autocomplete: "off", spellcheck: false });
  return make(
    "select",
    {},
    ...choices.map((value) => make("option", { value }, SWITCH_WORDS[value] ?? value)),
  );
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
    /** @param {Option} option */
    const rank = ({ name }) =>
      COMMON_RULES.includes(name) ? COMMON_RULES.indexOf(name) : COMMON_RULES.length;
    for (const option of [...options].sort((one, other) => rank(one) - rank(other))) {
      const form = option.form === "rules" && !COMMON_RULES.includes(option.name) ? "more" : option.form;
      document.getElementById(`${form}-controls`)?.append(this.#control(option));
    }
    const moreRules = this.namesIn("rules").filter((name) => !COMMON_RULES.includes(name));
    state.watch(() => {
      if (moreRules.some((name) => state.get(name))) find("#rules details").setAttribute("open", "");
    });
    find("#reset-rules").onclick = () =>
      state.change(Object.fromEntries(this.namesIn("rules").map((name) => [name, ""])));
  }

  /** @param {string} form */
  namesIn(form) {
    return this.#options.filter((option) => option.form === form).map((option) => option.name);
  }

  /** The board and the rules: all that the exact answers depend on. */
  game() {
    return this.#state.pick([...BOARD, ...this.namesIn("rules")]);
  }

  /**
   * With controls' labels for the options in it.
   * @param {Sentence} sentence
   */
  worded({ parts, about }) {
    /** @param {string} name */
    const called = (name) => {
      const label = this.#options.find((option) => option.name === name)?.label;
      return label ? `“${label}”` : `--${name}`;
    };
    const text = parts.map((part) => (typeof part === "string" ? part : called(part.option))).join("");
    return about ? `${called(about)}: ${text}` : text;
  }

  /**
   * @param {HTMLElement} list
   * @param {Sentence[]} [warnings]
   */
  showWarnings(list, warnings = []) {
    list.replaceChildren(...warnings.map((warning) => make("li", {}, this.worded(warning))));
  }

  /**
   * Puts the problem beside a control in `section` that is to blame, or else in `otherwise`.
   * @param {HTMLElement} section
   * @param {HTMLElement} otherwise
   * @param {Problem} [problem] none clears the last
   * @returns {boolean} whether a control was to blame
   */
  showProblem(section, otherwise, problem) {
    for (const note of [otherwise, ...section.querySelectorAll(".control .problem")]) note.replaceChildren();
    for (const input of section.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
    if (!problem) return false;
    const inputs = problem.options.flatMap((name) => [...section.querySelectorAll(`#option-${name}`)]);
    for (const input of inputs) input.setAttribute("aria-invalid", "true");
    const control = inputs[0]?.parentElement;
    if (control) {
      control.closest("details")?.setAttribute("open", "");
      find(".problem", control).textContent = this.worded({ parts: problem.sentence.parts });
    } else {
      otherwise.textContent = this.worded(problem.sentence);
    }
    return Boolean(control);
  }

  /** @param {Option} option */
  #control(option) {
    const { name, label, usual, help } = option;
    const input = inputFor(option);
    const isChoice = input instanceof HTMLSelectElement;
    input.id = `option-${name}`;
    input.setAttribute("aria-describedby", `help-${name}`);
    let typing = 0;
    const commit = () => {
      clearTimeout(typing);
      typing = 0;
      this.#state.change({ [name]: isChoice && input.value === usual ? "" : input.value });
    };
    input.onchange = commit;
    input.oninput = () => {
      clearTimeout(typing);
      typing = setTimeout(commit, TYPING_PAUSE_MS);
    };
    this.#state.watch(() => {
      if (!typing) input.value = this.#state.get(name) || (isChoice ? usual : "");
    });
    return make(
      "div",
      { className: "control" },
      make("label", { htmlFor: input.id }, label),
      input,
      make("p", { className: "problem", role: "alert" }),
      make("small", { id: `help-${name}` }, this.worded(help)),
    );
  }
}
