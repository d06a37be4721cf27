// What is pointed at or held on the board: its marks there, and the line of words above it.
import { find, shape } from "./dom.js";

/**
 * @typedef {import("./board.js").BoardView} BoardView
 * @typedef {object} Pointing
 * @property {string} pen
 * @property {boolean} byTouch
 * @property {number} [cursor] the square that is pointed at
 * @property {number} [held] the square on which a drag, or the first of two picks, began
 * @property {number} [jump] the start of the jump that is held, or else pointed at
 * @property {boolean} isDragging
 * @property {string} [refusal] why the last edit was refused
 */

/** @type {Record<string, string>} */
const HINTS = {
  look: "Pick a square, a snake or a ladder to see what it is worth. The other buttons above change the board.",
  jump: "Drag up from a square for a ladder, or down for a snake. Drag an end to move it, or off the board to remove it.",
  miss: "Pick a square to make it cost a turn. Pick it again for more turns, and then to clear it.",
  again: "Pick a square to make it give another roll. Pick it again to clear it.",
  erase: "Pick a snake, a ladder or a marked square to remove it.",
};
const HINT_FOR_A_FINGER =
  "Tap a square, and then a higher one for a ladder or a lower one for a snake. Tap an end to move it.";

/**
 * @param {BoardView} board
 * @param {Pointing} pointing
 * @param {import("./board.js").Track} [track]
 */
function tipFor({ shading }, { pen, byTouch, cursor, held, isDragging }, track) {
  if (held !== undefined && cursor !== undefined && cursor !== held) {
    return track
      ? `Move this end from ${held} to ${cursor}.`
      : `Add a ${held < cursor ? "ladder" : "snake"} from ${held} to ${cursor}.`;
  }
  if (track && held !== undefined && cursor === undefined && isDragging) return "Let go to remove it.";
  const advice = shading?.advice[track?.from ?? cursor ?? -1]?.[0] ?? "";
  if (track) {
    const name = `${track.from < track.to ? "Ladder" : "Snake"} from ${track.from} to ${track.to}.`;
    return [
      name,
      shading?.worth[track.from],
      advice,
      held === undefined ? "" : "Pick a square to move this end.",
    ].join(" ");
  }
  if (held !== undefined)
    return `From ${held}: pick a higher square for a ladder, or a lower one for a snake.`;
  const note = cursor === undefined ? undefined : shading?.notes[cursor];
  if (note) return `Square ${cursor}: ${note}. ${advice}`;
  return pen === "jump" && byTouch ? HINT_FOR_A_FINGER : HINTS[pen];
}

/**
 * @param {BoardView} board
 * @param {Pointing} pointing
 */
export function showPointing(board, pointing) {
  const [cursor, held] = [pointing.cursor, pointing.held].map((square) =>
    square !== undefined && board.picture.corners[square] ? square : undefined,
  );
  const track = board.picture.tracks.find(({ from }) => from === pointing.jump);
  const marks = track ? [shape("polyline", { class: "glow", points: track.points.join(" ") })] : [];
  if (cursor !== undefined) marks.push(board.box(cursor, { class: "cursor" }));
  if (held !== undefined) marks.push(board.box(held, { class: "held" }));
  if (held !== undefined && cursor !== undefined) {
    const fixedEnd = track?.from === held ? track.to : (track?.from ?? held);
    marks.push(
      shape("polyline", { class: "band", points: `${board.centre(fixedEnd)} ${board.centre(cursor)}` }),
    );
  }
  find("#marks").replaceChildren(...marks);
  board.svg.classList.toggle(
    "on-jump",
    pointing.pen === "jump" && (track?.from === cursor || track?.to === cursor) && Boolean(track),
  );
  find("#tip").textContent = pointing.refusal ?? tipFor(board, { ...pointing, cursor, held }, track);
}
