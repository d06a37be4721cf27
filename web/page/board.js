// The board: shows the server's picture, and turns pointers and keys into edits.
import { BoardEdits } from "./board_edits.js";
import { find, shape } from "./dom.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{from: number, to: number, points: Point[]}} Track
 * @typedef {{width: number, height: number, side: number, svg: string, corners: Point[], tracks: Track[], title: string}} Picture
 *   `corners` has each square's top left, from square 0
 * @typedef {{colours: string[], notes: string[], worth: Record<number, string>, traps: number[], advice: Record<number, string[]>, longest: string}} Shading
 */

/** @type {Record<string, string>} */
const HINTS = {
  jump: "Drag up from a square for a ladder, or down for a snake. Drag an end to move it, or off the board to remove it.",
  miss: "Pick a square to make it cost a turn. Pick it again for more turns, and then to clear it.",
  again: "Pick a square to make it give another roll. Pick it again to clear it.",
  erase: "Pick a snake, a ladder or a marked square to remove it.",
};
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  /** @type {SVGSVGElement} */ #svg = find("#board");
  /** @type {Picture} */ #picture = {
    width: 0,
    height: 0,
    side: 1,
    svg: "",
    corners: [],
    tracks: [],
    title: "",
  };
  /** @type {Shading | undefined} */ #shading;
  /** @type {number | undefined} the square that is pointed at */ #cursor;
  /** @type {number | undefined} the start of the jump that is pointed at */ #pointedJump;
  /** @type {number | undefined} the square on which a drag, or the first of two picks, began */ #held;
  /** @type {string | undefined} why the last edit was refused; it outlasts answers that arrive meanwhile */ #refusal;
  #isDragging = false;
  #state;

  /** @param {import("./state.js").State} state */
  constructor(state) {
    this.#state = state;
    this.#svg.onpointerdown = (event) => this.#press(event);
    this.#svg.onpointermove = (event) => this.#pointAt(event);
    this.#svg.onpointerup = (event) => this.#release(event);
    this.#svg.onpointercancel = () => this.#letGo();
    this.#svg.onpointerleave = (event) => event.pointerType === "mouse" && this.#moveCursor(undefined);
    this.#svg.onkeydown = (event) => this.#key(event);
    this.#svg.onfocus = () => this.#moveCursor(this.#cursor ?? 1);
    find("#pens").onchange = () => {
      this.#cursor = this.#pointedJump = undefined;
      this.#letGo();
    };
    state.watch(() => this.#letGo());
  }

  /** @param {Picture} picture */
  draw(picture) {
    const isResized = picture.corners.join() !== this.#picture.corners.join();
    this.#picture = picture;
    this.#svg.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    find("#art").innerHTML = picture.svg;
    find("#tracks").replaceChildren(
      ...picture.tracks.map(({ from, points }) =>
        shape("polyline", { points: points.join(" "), "data-from": from }),
      ),
    );
    find("#board-title").textContent = picture.title.replace("chute", "snake");
    // Otherwise the old shading stays for the moment that the new takes, so that the board does not flash.
    if (isResized) {
      this.#cursor = this.#pointedJump = undefined;
      this.shade(undefined);
    }
    this.#drawMarks();
  }

  /** @param {Shading | undefined} shading */
  shade(shading) {
    this.#shading = shading;
    const { corners, side } = this.#picture;
    const squares = [...corners.keys()].slice(1);
    find("#shades").replaceChildren(
      ...squares.map((square) => this.#box(square, { fill: shading?.colours[square] ?? "#fff" })),
    );
    const crosses = (shading?.traps ?? [])
      .filter((square) => square > 0)
      .flatMap((square) => {
        const [x, y] = corners[square];
        const arm = 0.4 * side;
        return [
          this.#box(square, {}),
          shape("path", {
            d: `M${x + 0.3 * side} ${y + 0.42 * side}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`,
          }),
        ];
      });
    find("#traps").replaceChildren(...crosses);
    find("#advice").replaceChildren(
      ...Object.keys(shading?.advice ?? {}).map((square) => {
        const [x, y] = corners[Number(square)];
        const arm = 0.14 * side;
        return shape("path", {
          d: `M${x + 0.8 * side} ${y + 0.06 * side}l${arm} ${arm}l${-arm} ${arm}l${-arm} ${-arm}z`,
        });
      }),
    );
    find("#scale").hidden = !shading;
    find("#longest").textContent = shading?.longest ?? "";
    this.#drawMarks();
  }

  get #pen() {
    return /** @type {HTMLInputElement} */ (find("#pens :checked")).value;
  }

  /**
   * @param {number} square
   * @param {Record<string, string>} attributes
   */
  #box(square, attributes) {
    const { corners, side } = this.#picture;
    const [x, y] = corners[square];
    return shape("rect", { x, y, width: side, height: side, ...attributes });
  }

  /** @param {number} square */
  #centre(square) {
    return this.#picture.corners[square].map((edge) => edge + this.#picture.side / 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #squareAt(x, y) {
    const { corners, side } = this.#picture;
    const square = corners.findIndex(
      ([left, top]) => x >= left && x < left + side && y >= top && y < top + side,
    );
    return square < 0 ? undefined : square;
  }

  /** @param {PointerEvent} event */
  #pointAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.#svg.getScreenCTM()?.inverse(),
    );
    const track = event.target instanceof SVGElement ? event.target.dataset.from : undefined;
    this.#moveCursor(this.#squareAt(x, y), track === undefined ? undefined : Number(track));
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
    this.#drawMarks();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#pointAt(event);
    this.#svg.setPointerCapture(event.pointerId);
    // Going from one jump to another is looking at them, and must move neither.
    const edits = new BoardEdits(this.#state);
    const areOnJumps = [this.#held, this.#cursor].every(
      (square) => square !== undefined && edits.jumpAt(square) !== undefined,
    );
    if (areOnJumps && this.#held !== this.#cursor) this.#held = undefined;
    this.#pick();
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
    const cursor = this.#cursor ?? 1;
    if (event.key in ARROWS && this.#picture.corners[cursor]) {
      const [x, y] = this.#centre(cursor).map(
        (at, axis) => at + ARROWS[event.key][axis] * this.#picture.side,
      );
      this.#moveCursor(this.#squareAt(x, y) ?? cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#pick();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      const square = this.#held ?? cursor;
      this.#edit((edits) => edits.erase(square));
    } else if (event.key === "Escape") {
      this.#letGo();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Acts on the square under the cursor, as the pen says. */
  #pick() {
    const [square, held, jump] = [this.#cursor, this.#held, this.#pointedJump];
    if (square === undefined || square === held) {
      this.#letGo();
    } else if (this.#pen === "erase") {
      this.#edit((edits) => {
        const isMarked = edits.misses.has(square) || edits.agains.has(square);
        return isMarked || jump === undefined ? edits.erase(square) : edits.removeJump(jump);
      });
    } else if (this.#pen !== "jump") {
      this.#edit((edits) => edits.mark(square, this.#pen));
    } else if (held !== undefined) {
      this.#edit((edits) => edits.drag(held, square));
    } else {
      this.#held = square;
      this.#drawMarks();
    }
  }

  /** @param {(edits: BoardEdits) => import("./api.js").Settings} edit */
  #edit(edit) {
    try {
      const changes = edit(new BoardEdits(this.#state));
      this.#state.change(changes);
      this.#moveCursor(this.#cursor);
      this.#letGo();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#letGo(error.message);
    }
  }

  /** @param {string} [refusal] */
  #letGo(refusal) {
    this.#refusal = refusal;
    this.#held = undefined;
    this.#isDragging = false;
    this.#drawMarks();
  }

  #drawMarks() {
    const edits = new BoardEdits(this.#state);
    const [cursor, held] = [this.#cursor, this.#held].map((square) =>
      square !== undefined && this.#picture.corners[square] ? square : undefined,
    );
    const jump = held === undefined ? this.#pointedJump : edits.jumpAt(held);
    const track = this.#picture.tracks.find(({ from }) => from === jump);
    const marks = track ? [shape("polyline", { class: "glow", points: track.points.join(" ") })] : [];
    if (cursor !== undefined) marks.push(this.#box(cursor, { class: "cursor" }));
    if (held !== undefined) marks.push(this.#box(held, { class: "held" }));
    if (held !== undefined && cursor !== undefined) {
      const fixedEnd = track?.from === held ? track.to : (track?.from ?? held);
      marks.push(
        shape("polyline", { class: "band", points: `${this.#centre(fixedEnd)} ${this.#centre(cursor)}` }),
      );
    }
    find("#marks").replaceChildren(...marks);
    this.#svg.classList.toggle("on-jump", cursor !== undefined && edits.jumpAt(cursor) !== undefined);
    find("#tip").textContent = this.#refusal ?? this.#tip(track, cursor, held);
  }

  /**
   * @param {Track | undefined} track
   * @param {number | undefined} cursor
   * @param {number | undefined} held
   */
  #tip(track, cursor, held) {
    if (held !== undefined && cursor !== undefined && cursor !== held) {
      return track
        ? `Move this end from ${held} to ${cursor}.`
        : `Add a ${held < cursor ? "ladder" : "snake"} from ${held} to ${cursor}.`;
    }
    if (track && held !== undefined && cursor === undefined && this.#isDragging)
      return "Let go to remove it.";
    if (track) {
      const name = `${track.from < track.to ? "Ladder" : "Snake"} from ${track.from} to ${track.to}.`;
      return `${name} ${this.#shading?.worth[track.from] ?? ""}${this.#adviceOn(track.from)}${held === undefined ? "" : " Pick a square to move this end."}`;
    }
    if (held !== undefined)
      return `From ${held}: pick a higher square for a ladder, or a lower one for a snake.`;
    const note = cursor === undefined ? undefined : this.#shading?.notes[cursor];
    return note ? `Square ${cursor}: ${note}.${this.#adviceOn(cursor)}` : HINTS[this.#pen];
  }

  /** @param {number | undefined} square */
  #adviceOn(square) {
    const first = this.#shading?.advice[square ?? -1]?.[0];
    return first ? ` ${first}` : "";
  }
}
