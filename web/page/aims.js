// A row for each figure that a design can aim at. The state has each as "aim.FIELD", with its kind and value: "target:30".
import { find, make } from "./dom.js";
import { Problem } from "./problem.js";

/**
 * @typedef {import("./api.js").Settings} Settings
 * @typedef {{field: string, label: string, needs: string, isShare: boolean}} Aimable
 */

const KINDS = { target: "about", between: "between", "at-most": "at most", "at-least": "at least" };
const NUMBER = String.raw`(\d*\.?\d+) ?%?`;

/**
 * Throws a Problem.
 * @param {string} kind
 * @param {string} typed
 * @returns {[string, string][]} each flag with its number
 */
function limitsIn(kind, typed) {
  if (kind === "between") {
    const ends = typed.match(`^${NUMBER} *(?:to|and|-|–) *${NUMBER}$`);
    if (!ends || Number(ends[1]) > Number(ends[2]))
      throw new Problem(`“${typed}” is not a range such as 10 to 14.`);
    return [
      ["at-least", ends[1]],
      ["at-most", ends[2]],
    ];
  }
  const number = typed.match(`^${NUMBER}$`);
  if (!number) throw new Problem(`“${typed}” is not a number such as 25 or 12.5.`);
  return [[kind, number[1]]];
}

export class Aims {
  #state;
  #rows;

  /**
   * @param {Aimable[]} figures
   * @param {import("./state.js").State} state
   */
  constructor(figures, state) {
    this.#state = state;
    this.#rows = figures.map((figure) => ({ figure, row: this.#row(figure) }));
    find("#aims").append(...this.#rows.map(({ row }) => row));
    state.watch(() => {
      for (const { figure, row } of this.#rows) row.hidden = !this.#applies(figure);
    });
  }

  /** Throws a Problem if there are none. */
  settings() {
    /** @type {Settings} */
    const settings = {};
    for (const { figure } of this.#rows) {
      const [kind, typed] = this.#aimAt(figure);
      if (!typed || !this.#applies(figure)) continue;
      for (const [flag, number] of limitsIn(kind, typed)) {
        if (figure.isShare && Number(number) > 100) throw new Problem(`“${figure.label}” is at most 100%.`);
        const aim = `${figure.field}=${number}${figure.isShare ? "e-2" : ""}`;
        settings[flag] = settings[flag] ? `${settings[flag]},${aim}` : aim;
      }
    }
    if (Object.keys(settings).length === 0) throw new Problem("Give a number for at least one figure.");
    return settings;
  }

  /** @param {Aimable} figure */
  #applies({ needs }) {
    const state = this.#state;
    const isARace =
      parseInt(state.get("for-players") || state.get("players")) > 1 || state.get("starts").includes(",");
    if (needs === "" || needs === "alone") return needs === "" || !isARace;
    return isARace && (needs === "players" || Boolean(state.get(needs)));
  }

  /** @param {Aimable} figure */
  #aimAt({ field }) {
    const [kind, ...value] = this.#state.get(`aim.${field}`).split(":");
    return [kind in KINDS ? kind : "target", value.join(":")];
  }

  /** @param {Aimable} figure */
  #row(figure) {
    const { field, label, isShare } = figure;
    const choices = Object.entries(KINDS).map(([value, text]) => make("option", { value }, text));
    const kind = make("select", { ariaLabel: `${label}: the kind of aim` }, ...choices);
    const value = make("input", { type: "text", id: `aim.${field}` });
    kind.onchange = value.oninput = () =>
      this.#state.view({ [`aim.${field}`]: `${kind.value}:${value.value.trim()}` });
    this.#state.watch(() => {
      if (document.activeElement !== value) [kind.value, value.value] = this.#aimAt(figure);
      value.placeholder = kind.value === "between" ? "10 to 14" : "any";
    });
    return make("label", { htmlFor: value.id }, label + (isShare ? ", in %" : ""), kind, value);
  }
}
