// What each gesture does to the board's jumps and special squares. Each gives the settings that change.

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./api.js").Settings} Settings
 */

const MOST_TURNS_BY_CLICKING = 3;

/**
 * From "5:25,80:3" or "15,55:2". A square alone has the value 1.
 * @param {string} text
 */
function squaresIn(text) {
  const items = text
    .split(",")
    .filter(Boolean)
    .map((item) => item.split(":").map(Number));
  return new Map(items.map(([square, value = 1]) => [square, value]));
}

export class BoardEdits {
  /** @param {State} state */
  constructor(state) {
    this.jumps = squaresIn(state.get("add"));
    this.misses = squaresIn(state.get("miss"));
    this.agains = squaresIn(state.get("again"));
    const [width, height] = state.get("grid").split("x").map(Number);
    this.goal = Number(state.get("goal")) || width * height;
  }

  /**
   * The start of the jump that starts on this square, or else of one that ends there.
   * @param {number} square
   */
  jumpAt(square) {
    return this.jumps.has(square) ? square : [...this.jumps].find(([, to]) => to === square)?.[0];
  }

  /**
   * Moves the end of a jump that is on `from`, or else adds a jump. Throws a RangeError to show the user.
   * @param {number} from
   * @param {number} to
   */
  drag(from, to) {
    const held = this.jumpAt(from);
    const [start, end] = held === from ? [to, this.jumps.get(held)] : [held ?? from, to];
    if (held !== undefined) this.jumps.delete(held);
    if (start === 0) throw new RangeError("Nothing can start off the board.");
    if (start === end) throw new RangeError("A snake or ladder needs two different squares.");
    if (this.jumps.has(start)) throw new RangeError(`A snake or ladder already starts on ${start}.`);
    this.#clear(start);
    this.jumps.set(start, end ?? to);
    return this.#settings();
  }

  /**
   * Removes the square's mark if it has one, or else its jump.
   * @param {number} square
   */
  erase(square) {
    if (!this.#clear(square)) this.jumps.delete(this.jumpAt(square) ?? square);
    return this.#settings();
  }

  /** @param {number} start */
  removeJump(start) {
    this.jumps.delete(start);
    return this.#settings();
  }

  /**
   * Marking it again costs one more turn, and at last clears it. Throws a RangeError to show the user.
   * @param {number} square
   * @param {string} kind "miss" or "again"
   */
  mark(square, kind) {
    if (square === 0 || this.jumps.has(square))
      throw new RangeError("No piece comes to rest there, so it cannot be marked.");
    if (square === this.goal) throw new RangeError("The goal ends the game, so it cannot be marked.");
    const [marks, most] = kind === "miss" ? [this.misses, MOST_TURNS_BY_CLICKING] : [this.agains, 1];
    const count = (marks.get(square) ?? 0) + 1;
    this.#clear(square);
    if (count <= most) marks.set(square, count);
    return this.#settings();
  }

  /** @param {number} square */
  #clear(square) {
    return this.misses.delete(square) || this.agains.delete(square);
  }

  /** @returns {Settings} */
  #settings() {
    /** @param {Map<number, number>} squares */
    const rising = (squares) => [...squares].sort(([one], [other]) => one - other);
    return {
      add: rising(this.jumps)
        .map((jump) => jump.join(":"))
        .join(),
      miss: rising(this.misses)
        .map(([square, turns]) => (turns === 1 ? square : `${square}:${turns}`))
        .join(),
      again: rising(this.agains)
        .map(([square]) => square)
        .join(),
    };
  }
}
