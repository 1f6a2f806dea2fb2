// A frame, upright: the others at the top, the middle, and your own hand under your thumb.

import { picture } from "./art.js";
import { boardView } from "./board.js";
import { h } from "./dom.js";
import { zoneView } from "./pieces.js";
import { buttonView, promptView } from "./prompt.js";
import { revealView } from "./results.js";
import { othersView, seatView } from "./seats.js";

/** @typedef {import("./pieces.js").Scene} Scene */

const MOST_FULL_CARDS = 5;
const MOST_ACROSS = 7;
const HOW_TO_READ = "Hold a card to read it.";
const HOW_TO_EXCHANGE = "To choose which card goes, tap it first.";

/**
 * @param {Scene} scene
 * @param {BoardPicture | null} board
 */
export function tableView(scene, board) {
  const { app, frame } = scene;
  const hand = frame.zones.find((zone) => zone.role === "hand" && zone.owner === frame.anchor);
  const others = frame.zones.filter((zone) => zone !== hand && zone.role !== "taken");
  // Whatever can be touched needs room for a thumb. A rival's hand is touched through their seat.
  const bySeats = others.filter(
    (zone) =>
      zone.owner !== null &&
      !["middle", "offer", "laid", "board"].includes(zone.role) &&
      (zone.role === "hand" ||
        !zone.pieces.some((piece) => app.selection.use(piece.id) !== "none")),
  );
  const central = others.filter((zone) => !bySeats.includes(zone));
  return h(
    "main.table",
    { "--felt": frame.look.felt, is: { race: frame.prompt.exchange, over: frame.reveal } },
    headerView(scene),
    othersView(scene, bySeats),
    centreView(scene, central, board),
    noteView(scene),
    h("div.own", {}, seatView(scene, frame.anchor, bySeats)),
    hand && hand.pieces.length > 0 && handView(scene, hand),
    promptView(scene),
  );
}

/** @param {Scene} scene */
function headerView(scene) {
  const { app, frame, art } = scene;
  const { terms } = frame;
  const { timer } = frame.cues;
  const left = timer && Math.ceil((timer.until - frame.now) / 1000);
  const details = [terms?.title && terms.caption, terms?.suit_text, terms?.lines[0]];
  return h(
    "header",
    {},
    terms?.suit && picture(art, "symbol", terms.suit),
    h(
      "button.terms",
      { onclick: app.does(() => (app.menu = "Table")) },
      h("b", {}, terms?.title || terms?.caption || app.link.screen?.title),
      h("small", {}, details.filter(Boolean).join(" · ")),
    ),
    timer && left !== undefined && left >= 0
      ? h("span.timer", { is: { soon: left <= 3 } }, `${timer.text} ${left} s`)
      : null,
    frame.prompt.buttons.filter((each) => each.aside).map((each) => buttonView(scene, each, true)),
    h("button", { onclick: app.does(() => (app.menu = "Rules")) }, "More"),
  );
}

/**
 * @param {Scene} scene
 * @param {FrameZone[]} zones
 * @param {BoardPicture | null} board
 */
function centreView(scene, zones, board) {
  const { frame } = scene;
  const { veil, reveal, cues } = frame;
  if (veil && !veil.leaves_in_sight) {
    const words = h("section.slate", {}, h("h2", {}, veil.title), h("p", {}, veil.text));
    return h("div.centre", {}, words);
  }
  /** @type {(...roles: string[]) => FrameZone[]} */
  const inRole = (...roles) =>
    zones.filter((zone) => roles.includes(zone.role) && (zone.pieces.length || zone.caption));
  /** @type {(name: string, some: FrameZone[], size: import("./pieces.js").Size) => any} */
  const shelf = (name, some, size) =>
    some.length > 0 &&
    h(
      `div.shelf.${name}`,
      {},
      some.map((zone) => zoneView(scene, zone, zone.pieces.length > 6 ? "small" : size)),
    );
  const onBoard = zones.find((zone) => zone.plan || zone.path);
  const sheets = zones.filter((zone) => zone.shape === "sheet");
  const piles = inRole("stock", "shared");
  const middles = inRole("middle");
  const isOfPiles = middles.every((zone) => zone.shape === "pile");
  const counters = frame.counters.map(({ label, value, tone }) =>
    h("div.counter", { is: { [tone]: tone } }, h("b", {}, value), label),
  );
  const countdown = cues.countdown_until && Math.ceil((cues.countdown_until - frame.now) / 1000);
  const parts = [
    reveal && revealView(scene, reveal),
    shelf("offers", inRole("offer"), "full"),
    onBoard && board && boardView(scene, onBoard, board),
    shelf("asides", [...inRole("aside", "front", "recap"), ...(isOfPiles ? [] : piles)], "small"),
    shelf("melds", inRole("laid"), "small"),
    shelf("middles", isOfPiles ? [...piles, ...middles] : middles, "full"),
    counters.length > 0 && h("div.shelf", {}, counters),
    shelf("sheets", sheets.flatMap(inTwoColumns), "small"),
  ];
  return h(
    "div.centre",
    { "aria-label": frame.narration, role: "group", is: { "with-board": onBoard } },
    // A race is laid out from the bottom, so that nothing above can move the cards.
    frame.prompt.exchange ? parts.reverse() : parts,
    (countdown || cues.flash) && h("div.flash", {}, countdown || cues.flash),
  );
}

/**
 * A long score card for two fits the screen that way. Each half has the heading.
 * @param {FrameZone} sheet
 */
function inTwoColumns(sheet) {
  const [heading, ...lines] = sheet.pieces;
  if (lines.length <= MOST_ACROSS || (heading.tile?.cells?.length ?? 0) > 2) return [sheet];
  const half = Math.ceil(lines.length / 2);
  return [lines.slice(0, half), lines.slice(half)].map((some, at) => {
    const pieces = [{ ...heading, id: `${heading.id} ${at}` }, ...some];
    return { ...sheet, id: `${sheet.id} ${at}`, pieces };
  });
}

/** @param {Scene} scene */
function noteView({ app, frame }) {
  const how = app.selection.hasExchanged ? "" : HOW_TO_EXCHANGE;
  const last = frame.prompt.exchange ? how : frame.commentary[frame.commentary.length - 1]?.text;
  const rule = ruleOfSelected(app, frame);
  const advice = rule || frame.advice;
  const text = app.remark || advice || frame.cues.news || (frame.reveal ? "" : last);
  const is = { remark: app.remark, advice, news: !app.remark && !advice && frame.cues.news };
  return h("div.note", { role: "status" }, text && h("p", { is }, text));
}

/**
 * On the card itself it is too small to read.
 * @param {Scene["app"]} app
 * @param {Frame} frame
 */
function ruleOfSelected({ selection }, frame) {
  const piece = selection.pieces.find((each) => each.id === selection.chosen.slice(-1)[0]);
  return frame.look.cards?.find((card) => card.id === piece?.face)?.rule;
}

/**
 * In rows, so that every card is wide enough to tap.
 * @param {Scene} scene
 * @param {FrameZone} hand
 */
function handView(scene, hand) {
  const count = hand.pieces.length;
  const across = Math.ceil(count / Math.ceil(count / MOST_ACROSS));
  const hasWords = !!scene.frame.look.cards?.some((c) => c.text || c.rule);
  const size = count <= MOST_FULL_CARDS || hasWords ? "full" : "small";
  return h(
    "div.hand",
    { "--across": across, is: { few: count <= MOST_FULL_CARDS } },
    zoneView(scene, hand, size),
    hasWords && h("p.how", {}, HOW_TO_READ),
  );
}
