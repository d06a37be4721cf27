// Turns the mouse, fingers and keys into edits of the board. A finger only taps: a swipe scrolls, and a pinch zooms.
import { BoardEdits } from "./board_edits.js";
import { find } from "./dom.js";
import { showPointing } from "./pointing.js";

/** @type {Record<string, import("./board.js").Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_PIXELS_OF_A_TAP = 12;
const DOUBLE_CLICK_MS = 600;

export class Gestures {
  /** @type {number | undefined} */ #cursor;
  /** @type {number | undefined} */ #pointedJump;
  /** @type {number | undefined} */ #held;
  /** @type {string | undefined} it outlasts answers that arrive meanwhile */ #refusal;
  /** @type {PointerEvent | undefined} the touch that may yet be a tap */ #touch;
  #lastErasure = { square: -1, time: 0 };
  #isDragging = false;
  #byTouch = false;
  #hasChosenAPen = false;
  #board;
  #state;

  /**
   * @param {import("./board.js").BoardView} board
   * @param {import("./state.js").State} state
   */
  constructor(board, state) {
    this.#board = board;
    this.#state = state;
    const { svg } = board;
    svg.onpointerdown = (event) =>
      event.pointerType === "mouse" ? this.#press(event) : this.#beginTouch(event);
    svg.onpointermove = (event) => event.pointerType === "mouse" && this.#pointAt(event);
    svg.onpointerup = (event) =>
      event.pointerType === "mouse" ? this.#release(event) : this.#endTouch(event);
    svg.onpointercancel = () => this.#letGo();
    svg.onpointerleave = (event) => event.pointerType === "mouse" && this.#moveCursor(undefined);
    svg.onkeydown = (event) => this.#key(event);
    find("#pens").onclick = () => (this.#hasChosenAPen = true);
    find("#pens").onchange = () => this.#startOver();
    board.addEventListener("resized", () => this.#startOver());
    board.addEventListener("redrawn", () => this.#show());
    if (matchMedia("(pointer: coarse)").matches) this.#expectFingers();
    state.watch(() => this.#letGo());
  }

  get #pen() {
    return /** @type {HTMLInputElement} */ (find("#pens :checked")).value;
  }

  /** A finger cannot point without touching, so it only looks until a pen is chosen. */
  #expectFingers() {
    this.#byTouch = true;
    if (!this.#hasChosenAPen) /** @type {HTMLInputElement} */ (find("#pens [value=look]")).checked = true;
  }

  /** @param {PointerEvent} event */
  #beginTouch(event) {
    this.#expectFingers();
    this.#touch = event.isPrimary ? event : undefined;
  }

  /** @param {PointerEvent} event */
  #endTouch(event) {
    const began = this.#touch;
    if (
      !began ||
      Math.hypot(event.clientX - began.clientX, event.clientY - began.clientY) > MOST_PIXELS_OF_A_TAP
    )
      return;
    this.#pointAt(event);
    this.#pickByPointer();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#byTouch = false;
    this.#pointAt(event);
    this.#board.svg.setPointerCapture(event.pointerId);
    this.#pickByPointer();
    this.#isDragging = this.#held !== undefined;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#isDragging || this.#held === undefined) return;
    this.#isDragging = false;
    this.#pointAt(event);
    const held = this.#held;
    // A press that ends where it began is the first of two picks.
    if (this.#cursor === held) return;
    if (this.#cursor !== undefined) this.#pick();
    else this.#edit((edits) => edits.removeJump(edits.jumpAt(held) ?? held));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const chosen = this.#held ?? this.#cursor;
    if (event.key in ARROWS) {
      this.#moveCursor(this.#cursor === undefined ? 1 : this.#squareBeside(this.#cursor, ARROWS[event.key]));
    } else if (event.key === "Enter" || event.key === " ") {
      this.#pick();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      if (chosen !== undefined) this.#edit((edits) => edits.erase(chosen));
    } else if (event.key === "Escape") {
      this.#letGo();
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {number} square
   * @param {import("./board.js").Point} step
   */
  #squareBeside(square, step) {
    const [x, y] = this.#board.centre(square).map((at, axis) => at + step[axis] * this.#board.picture.side);
    return this.#board.squareAt(x, y) ?? square;
  }

  /** @param {PointerEvent} event */
  #pointAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.#board.svg.getScreenCTM()?.inverse(),
    );
    const track = event.target instanceof SVGElement ? event.target.dataset.from : undefined;
    this.#moveCursor(this.#board.squareAt(x, y), track === undefined ? undefined : Number(track));
  }

  /**
   * @param {number | undefined} square
   * @param {number} [passingJump] one whose body is under the pointer
   */
  #moveCursor(square, passingJump) {
    const jump =
      square === undefined ? undefined : (new BoardEdits(this.#state).jumpAt(square) ?? passingJump);
    if (square === this.#cursor && jump === this.#pointedJump) return;
    this.#cursor = square;
    this.#pointedJump = jump;
    this.#refusal = undefined;
    this.#show();
  }

  /** Going from one jump to another is looking at them, and must move neither. */
  #pickByPointer() {
    const edits = new BoardEdits(this.#state);
    const areOnJumps = [this.#held, this.#cursor].every(
      (square) => square !== undefined && edits.jumpAt(square) !== undefined,
    );
    if (areOnJumps && this.#held !== this.#cursor) this.#held = undefined;
    this.#pick();
  }

  /** Acts on the square under the cursor, as the pen says. */
  #pick() {
    const [square, held] = [this.#cursor, this.#held];
    if (square === undefined || square === held || this.#pen === "look") {
      this.#letGo();
    } else if (this.#pen === "erase") {
      this.#erase(square, this.#pointedJump);
    } else if (this.#pen !== "jump") {
      this.#edit((edits) => edits.mark(square, this.#pen));
    } else if (held !== undefined) {
      this.#edit((edits) => edits.drag(held, square));
    } else {
      this.#held = square;
      this.#show();
    }
  }

  /**
   * @param {number} square
   * @param {number} [jump]
   */
  #erase(square, jump) {
    const last = this.#lastErasure;
    this.#lastErasure = { square, time: performance.now() };
    if (square === last.square && this.#lastErasure.time - last.time < DOUBLE_CLICK_MS) return;
    this.#edit((edits) => {
      const isMarked = edits.misses.has(square) || edits.agains.has(square);
      return isMarked || jump === undefined ? edits.erase(square) : edits.removeJump(jump);
    });
  }

  /** @param {(edits: BoardEdits) => import("./api.js").Settings} edit */
  #edit(edit) {
    try {
      this.#state.change(edit(new BoardEdits(this.#state)));
      this.#moveCursor(this.#cursor);
      this.#letGo();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#letGo(error.message);
    }
  }

  #startOver() {
    this.#cursor = this.#pointedJump = undefined;
    this.#letGo();
  }

  /** @param {string} [refusal] */
  #letGo(refusal) {
    this.#refusal = refusal;
    this.#held = this.#touch = undefined;
    this.#isDragging = false;
    this.#show();
  }

  #show() {
    const held = this.#held;
    showPointing(this.#board, {
      pen: this.#pen,
      byTouch: this.#byTouch,
      cursor: this.#cursor,
      held,
      jump: held === undefined ? this.#pointedJump : new BoardEdits(this.#state).jumpAt(held),
      isDragging: this.#isDragging,
      refusal: this.#refusal,
    });
  }
}
