// Cards, dice, tiles and chips, and the zones that they lie in.

import { picture } from "./art.js";
import { h } from "./dom.js";

/**
 * @typedef {{app: import("./app.js").App, frame: Frame, art: Art}} Scene
 * @typedef {"tiny" | "small" | "full"} Size
 */

const HOLD_MS = 450;
let holding = 0;

/**
 * @param {Scene} scene
 * @param {FrameZone} zone
 * @param {Size} size
 */
export function zoneView(scene, zone, size) {
  const pieces = zone.shape === "pile" ? zone.pieces.slice(-3) : zone.pieces;
  const owner = zone.owner === null || size === "tiny" ? "" : scene.frame.seats[zone.owner].name;
  const caption = zone.caption || (zone.role === "hand" || zone.role === "offer" ? "" : owner);
  return h(
    `div.zone.as-${zone.shape}.is-${zone.role}.${size}`,
    { key: zone.id, "--count": pieces.length },
    size !== "tiny" && caption && h("div.caption", {}, caption),
    h(
      "div.pieces",
      {},
      pieces.map((piece) => pieceView(scene, piece, size)),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {FramePiece} piece
 * @param {Size} size
 */
export function pieceView(scene, piece, size) {
  const { app, frame, art } = scene;
  const use = size === "tiny" ? undefined : frame.prompt.pieces?.[piece.id];
  const isChosen = app.selection.chosen.includes(piece.id);
  const laidBy = piece.laid_by === null || size === "tiny" ? null : frame.seats[piece.laid_by];
  const tag = piece.kind === "chips" || size === "tiny" ? "" : piece.tag || (piece.wild && "wild");
  return h(
    `${use ? "button" : "div"}.piece.a-${piece.kind}`,
    {
      key: piece.id,
      role: use ? undefined : "img",
      "data-piece": piece.id,
      "data-use": use?.why_not ? "none" : use?.use,
      "aria-label": piece.name,
      "aria-pressed": use && use.use !== "none" ? isChosen : undefined,
      is: { chosen: isChosen, dimmed: use?.dimmed || piece.spent, hinted: use?.hinted },
      onclick: app.does(() => {
        if (use && !app.enlarged) app.selection.touchPiece(piece.id);
        else if (size !== "tiny" && piece.face !== null) app.enlarged = piece;
      }),
      ...enlargedByHolding(app, piece),
    },
    faceOf(art, piece, size),
    tag && h("span.tag", {}, tag),
    laidBy && h("span.laid-by", {}, laidBy.name),
    piece.markers.length > 0 &&
      h(
        "span.markers",
        {},
        piece.markers.map((seat) => picture(art, "face", `${seat} rest`)),
      ),
  );
}

/**
 * @param {import("./app.js").App} app
 * @param {Art} art
 * @param {FramePiece} piece
 */
export function enlargedView(app, art, piece) {
  return h(
    "div.cover.enlarged",
    {
      onpointerdown: () => (holding = 0),
      onclick: app.does(() => holding || (app.enlarged = null)),
    },
    piece.kind === "card" ? picture(art, "large-card", piece.face) : faceOf(art, piece, "full"),
    piece.kind === "card" && h("p", {}, piece.name),
  );
}

/**
 * @param {import("./app.js").App} app
 * @param {FramePiece} piece
 */
function enlargedByHolding(app, piece) {
  const letGo = () => clearTimeout(holding);
  const enlarge = app.does(() => (app.enlarged = piece.face === null ? null : piece));
  return {
    onpointerdown: () => {
      letGo();
      // In a race, a slow tap must still be a grab.
      if (app.selection.use(piece.id) !== "take") holding = setTimeout(enlarge, HOLD_MS);
    },
    onpointerup: letGo,
    onpointercancel: letGo,
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
}

/**
 * @param {Art} art
 * @param {FramePiece} piece
 * @param {Size} size
 */
function faceOf(art, piece, size) {
  if (piece.tile) return tileView(art, piece.tile, size);
  if (piece.kind === "chips") return h("span.chips", {}, h("b", {}, piece.face ?? "?"), piece.tag);
  // A new key makes a new element, which tumbles.
  if (piece.kind === "die") return picture(art, "die", piece.face, { key: `die ${piece.throws}` });
  if (piece.kind === "stone") return picture(art, "stone", piece.face);
  if (piece.kind === "tile") return h("span.tile", {}, "?");
  return picture(art, size === "full" ? "card" : "small-card", piece.face);
}

/**
 * @param {Art} art
 * @param {FrameTile} tile
 * @param {Size} size
 */
function tileView(art, tile, size) {
  const emblem = tile.emblem && picture(art, "symbol", tile.emblem);
  const title = h("b", {}, emblem, tile.title);
  if (size === "tiny") return h("span.tile", { is: { [tile.tone]: tile.tone } }, title);
  const cells = tile.cells?.map((cell) => {
    return h("span.cell", { is: { offered: cell.startsWith("+"), nothing: cell === "+0" } }, cell);
  });
  return h(
    "span.tile",
    { is: { [tile.tone]: tile.tone, line: cells, heading: cells && !tile.text } },
    h("span.words", {}, title, tile.text && h("small", {}, tile.text)),
    tile.foot && h("i", {}, tile.foot),
    cells,
  );
}
