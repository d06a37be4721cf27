// The board: shows its picture and its shading, and tells where its squares are.
import { find, shape } from "./dom.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{from: number, to: number, points: Point[]}} Track
 * @typedef {{width: number, height: number, side: number, svg: string, corners: Point[], tracks: Track[], title: string}} Picture
 *   `corners` has each square's top left, from square 0
 * @typedef {object} Shading
 * @property {string[]} colours
 * @property {string[]} notes
 * @property {Record<number, string>} worth of each jump, by its start
 * @property {number[]} traps
 * @property {boolean} hasDeadSquares
 * @property {Record<number, string[]>} advice
 * @property {string} longest
 */

/** It dispatches "redrawn", and before that "resized" if its squares have moved. */
export class BoardView extends EventTarget {
  /** @type {SVGSVGElement} */ svg = find("#board");
  /** @type {Picture} */ picture = {
    width: 0,
    height: 0,
    side: 1,
    svg: "",
    corners: [],
    tracks: [],
    title: "",
  };
  /** @type {Shading | undefined} */ shading;

  /** @param {Picture} picture */
  draw(picture) {
    const isResized = picture.corners.join() !== this.picture.corners.join();
    this.picture = picture;
    this.svg.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    find("#art").innerHTML = picture.svg;
    find("#tracks").replaceChildren(
      ...picture.tracks.map(({ from, points }) =>
        shape("polyline", { points: points.join(" "), "data-from": from }),
      ),
    );
    find("#board-title").textContent = picture.title;
    if (isResized) {
      this.dispatchEvent(new Event("resized"));
      this.shade(undefined);
    }
    this.dispatchEvent(new Event("redrawn"));
  }

  /** The colours stay for a moment, so that the board does not flash. */
  forgetFigures() {
    this.shading = undefined;
    this.svg.classList.add("stale");
    find("#longest").textContent = "…";
    this.dispatchEvent(new Event("redrawn"));
  }

  /** @param {Shading | undefined} shading */
  shade(shading) {
    this.shading = shading;
    this.svg.classList.remove("stale");
    const squares = [...this.picture.corners.keys()].slice(1);
    find("#shades").replaceChildren(
      ...squares.map((square) => this.box(square, { fill: shading?.colours[square] ?? "#fff" })),
    );
    const traps = shading?.traps ?? [];
    find("#traps").replaceChildren(
      ...traps.flatMap((square) => [this.box(square, {}), this.#sign(square, "m30 42l40 40m0-40l-40 40")]),
    );
    const advised = Object.keys(shading?.advice ?? {}).map(Number);
    find("#advice").replaceChildren(
      ...advised.map((square) => this.#sign(square, "m80 6l14 14l-14 14l-14-14z")),
    );
    find("#key-scale").hidden = !shading || shading.longest === "0";
    find("#key-dead").hidden = !shading?.hasDeadSquares;
    find("#key-trap").hidden = traps.length === 0;
    find("#key-advice").hidden = advised.length === 0;
    find("#longest").textContent = shading?.longest ?? "";
    this.dispatchEvent(new Event("redrawn"));
  }

  /**
   * @param {number} square
   * @param {Record<string, string>} attributes
   */
  box(square, attributes) {
    const { corners, side } = this.picture;
    const [x, y] = corners[square];
    return shape("rect", { x, y, width: side, height: side, ...attributes });
  }

  /** @param {number} square */
  centre(square) {
    return this.picture.corners[square].map((edge) => edge + this.picture.side / 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  squareAt(x, y) {
    const { corners, side } = this.picture;
    const square = corners.findIndex(
      ([left, top]) => x >= left && x < left + side && y >= top && y < top + side,
    );
    return square < 0 ? undefined : square;
  }

  /**
   * @param {number} square
   * @param {string} path from its top left, in hundredths of its side
   */
  #sign(square, path) {
    const { corners, side } = this.picture;
    return shape("path", { d: path, transform: `translate(${corners[square]}) scale(${side / 100})` });
  }
}
