// A board: the host's picture of it, with stones and legal moves laid over that.

import { picture } from "./art.js";
import { h } from "./dom.js";
import { nextCells } from "./selection.js";

const THUMB_PIXELS = 33;
const MOST_DOTS = 0.75;

/**
 * @param {import("./pieces.js").Scene} scene
 * @param {FrameZone} zone
 * @param {BoardPicture} board
 */
export function boardView({ app, frame, art }, zone, board) {
  const { selection } = app;
  const asked = frame.prompt.board;
  const open = asked ? nextCells(asked, selection.chosen) : new Set();
  const occupied = new Set(zone.pieces.flatMap((piece) => (piece.spent ? [] : [piece.at])));
  // Where nearly every empty cell will do, dots would say nothing.
  const empty = Object.keys(board.cells).length - occupied.size;
  const isAnywhere = open.size > 9 && open.size >= MOST_DOTS * empty;
  const ends = asked?.moves.flatMap((move) => (move.ends ? [move.ends] : [])) ?? [];
  const marked = [...selection.chosen, selection.aimed].filter((cell) => cell in board.cells);

  /** @param {Box} box */
  const at = (box) => ({ "--x": box.x, "--y": box.y, "--size": box.size });

  /** @param {MouseEvent} event */
  const touch = (event) => {
    const whole = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    const pitch = whole.width / board.width;
    const [x, y] = [(event.clientX - whole.left) / pitch, (event.clientY - whole.top) / pitch];
    // A key press has no position.
    const pressed = /** @type {HTMLElement} */ (event.target).dataset.cell;
    const cell = pressed ?? nearest(board, x, y);
    selection.touchCell(cell, pitch >= THUMB_PIXELS || !event.detail || ends.length > 0);
  };

  return h(
    "div.board-room",
    { "--width": board.width, "--height": board.height },
    h(
      "div.whole-board",
      { key: board.key, onclick: app.does(touch) },
      picture(art, "board", board.key),
      zone.pieces.map((piece) =>
        picture(art, "stone", piece.face, {
          key: piece.id,
          alt: piece.name,
          is: { placed: true, last: piece.tag },
          ...at(board.stones[piece.id]),
        }),
      ),
      ends.map((cell) => h("span.placed.end", at(board.cells[cell]))),
      marked.map((cell) =>
        asked?.places
          ? picture(art, "stone", asked.places, {
              key: `aimed ${cell}`,
              is: { placed: true, marked: true },
              ...at(board.cells[cell]),
            })
          : h("span.placed.marked", at(board.cells[cell])),
      ),
      [...open].map((cell) =>
        h("button.placed.open", {
          key: cell,
          "aria-label": cell,
          "data-cell": cell,
          is: {
            dot: !isAnywhere && !occupied.has(cell),
            ring: occupied.has(cell),
            hinted: asked?.hint?.includes(cell),
          },
          ...at(board.cells[cell]),
        }),
      ),
    ),
  );
}

/**
 * @param {BoardPicture} board
 * @param {number} x
 * @param {number} y
 */
function nearest(board, x, y) {
  /** @param {Box} box */
  const distance = (box) => Math.hypot(box.x - x, box.y - y) / box.size;
  return Object.entries(board.cells).reduce((a, b) => (distance(b[1]) < distance(a[1]) ? b : a))[0];
}
