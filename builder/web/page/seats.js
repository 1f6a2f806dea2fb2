// The people and bots at the table, each with what lies in front of them.

import { picture } from "./art.js";
import { h } from "./dom.js";
import { zoneView } from "./pieces.js";

/** @typedef {import("./pieces.js").Scene} Scene */

/**
 * The others, from the viewer's left.
 * @param {Scene} scene
 * @param {FrameZone[]} zones Those that are drawn small, by their owners.
 */
export function othersView(scene, zones) {
  const { seats, anchor } = scene.frame;
  const others = seats.slice(1).map((_, step) => (anchor + step + 1) % seats.length);
  const across = others.length <= 4 ? others.length : others.length <= 6 ? 3 : 4;
  return h(
    "div.others",
    { "--across": across, is: { crowded: others.length > 3 } },
    others.map((seat) => seatView(scene, seat, zones)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} number
 * @param {FrameZone[]} zones
 */
export function seatView(scene, number, zones) {
  const { app, frame, art } = scene;
  const seat = frame.seats[number];
  const action = app.selection.buttonFor(number);
  const own = zones.filter((zone) => zone.owner === number && zone.pieces.length);
  const hidden = own.filter((zone) => zone.pieces.every((piece) => piece.face === null));
  const held = hidden.find((zone) => zone.role === "hand")?.pieces.length;
  const count = held && !/card/.test(seat.tag) ? h("span.held", {}, held) : "";
  const labels = [seat.team?.label === "partner" && "partner", seat.role, seat.tag, ...seat.badges];
  const moves = seat.pose_since !== null;
  return h(
    "button.seat",
    {
      key: number,
      "aria-label": seat.description,
      "data-seat": number,
      "data-pose": seat.pose,
      is: { active: seat.active, [`team-${(seat.team?.number ?? 0) % 6}`]: seat.team },
      onclick: app.does(() => (action ? app.selection.press(action) : (app.menu = "Table"))),
    },
    picture(art, "face", `${number} ${seat.pose}`, { is: { moves } }),
    h(
      "b.name",
      {},
      seat.piece && picture(art, "stone", seat.piece),
      h("bdi", {}, seat.name),
      count,
    ),
    h("span.score", {}, scoreOf(seat, frame.round > 0)),
    h(
      "span.labels",
      {},
      labels
        .flatMap((label) => (label ? label.split(" · ") : []))
        .map((part) => h("span", {}, part)),
    ),
    h(
      "span.things",
      {},
      own.filter((zone) => !hidden.includes(zone)).map((zone) => zoneView(scene, zone, "tiny")),
    ),
    frame.cues.shout?.seat === number && h("span.shout", {}, frame.cues.shout.text),
  );
}

/**
 * @param {FrameSeat} seat
 * @param {boolean} hasBegun
 */
function scoreOf(seat, hasBegun) {
  const { letters, progress } = seat;
  if (!hasBegun) return seat.player === "person" ? "" : "bot";
  if (letters) {
    const word = [...letters.word];
    const held = h(`b.${letters.tone || "bad"}`, {}, word.slice(0, letters.held).join(""));
    return h("span.letters", {}, held, word.slice(letters.held).join(""));
  }
  const reach = progress && `${progress.value}${progress.target ? ` / ${progress.target}` : ""}`;
  return [reach, seat.score].filter(Boolean).join(" · ");
}
