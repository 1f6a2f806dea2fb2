// What the table has no room for: the rules, everyone's things, the scores, and the room.

import { h } from "./dom.js";
import { remember } from "./memory.js";
import { zoneView } from "./pieces.js";
import { scoreView } from "./results.js";

/**
 * @typedef {import("./app.js").App} App
 * @typedef {import("./pieces.js").Scene} Scene
 */

/** Remembers the game whose new rules have been read. */
export const NEW_RULES_READ = "new rules read";

/**
 * @param {App} app
 * @param {PhoneScreen} screen
 * @param {Scene | null} scene
 */
export function menuView(app, screen, scene) {
  /** @type {Record<string, () => import("./dom.js").Part[]>} */
  const pages = {
    Rules: () => screen.rules.map(passageView),
    ...(scene?.frame.round && { Table: () => tablePage(scene), Scores: () => scorePage(scene) }),
    Room: () => roomPage(app, screen),
  };
  const open = app.menu in pages ? app.menu : "Rules";
  const tabs = Object.keys(pages).map((name) => {
    const onclick = app.does(() => (app.menu = name));
    return h("button", { key: name, "aria-pressed": name === open, onclick }, name);
  });
  const back = h("button.primary", { onclick: app.does(() => (app.menu = "")) }, "Back");
  return h(
    "div.cover.sheet",
    {},
    h("nav.answers", {}, tabs),
    h("div.page", { key: open }, pages[open]()),
    h("footer.prompt", {}, h("div.answers", {}, back)),
  );
}

/**
 * @param {App} app
 * @param {Seating} seating
 */
export function newRulesView(app, { game, new_rules }) {
  const onclick = app.does(() => remember(NEW_RULES_READ, game));
  const done = h("button.primary", { onclick }, "Got it");
  return h(
    "div.cover.sheet",
    {},
    h("div.page", {}, passageView({ heading: "New in this game", texts: new_rules })),
    h("footer.prompt", {}, h("div.answers", {}, done)),
  );
}

/** @param {Passage} passage */
export function passageView({ heading, texts }) {
  const paragraphs = texts.map((text) => h("p", {}, text));
  return h("section.passage", {}, h("h2", {}, heading), paragraphs);
}

/** @param {Scene} scene */
function tablePage(scene) {
  const { terms, seats, zones, anchor } = scene.frame;
  const texts = terms ? [terms.title, terms.suit_text, ...terms.lines].filter(Boolean) : [];
  const places = seats.map((seat, number) => {
    const own = zones.filter((zone) => zone.owner === number && zone.role !== "taken");
    const open = own.filter((zone) => zone.pieces.some((piece) => piece.face !== null));
    const shown = open.filter((zone) => zone.role !== "hand" || number !== anchor);
    const things = shown.map((zone) => zoneView(scene, { ...zone, owner: null }, "small"));
    return h("section", {}, h("p", {}, seat.description), h("div.shelf", {}, things));
  });
  return [terms && passageView({ heading: terms.caption, texts }), ...places];
}

/** @param {Scene} scene */
function scorePage({ frame }) {
  const texts = frame.commentary.map((line) => line.text).reverse();
  return [
    scoreView(frame.score),
    passageView({ heading: "What has happened, latest first", texts }),
  ];
}

/**
 * @param {App} app
 * @param {PhoneScreen} screen
 */
function roomPage(app, screen) {
  const leave = () => {
    if (!confirm("Leave the room, and give up your seat?")) return;
    app.menu = "";
    app.ask({ do: "leave" });
  };
  const toRate = screen.forms.map(({ game }) => {
    const onclick = app.does(() => {
      app.menu = "";
      app.rating.open(game);
    });
    const label = game === app.game ? "Rate the game now" : "Rate the last game";
    return h("button", { key: game, onclick }, label);
  });
  const where = screen.seating ? `, at table ${screen.seating.table}` : "";
  return [
    h("p", {}, `You are ${screen.name}${where}.`),
    h("p", {}, "A latecomer opens this address, and types the code:"),
    h("p.invitation", {}, location.host, h("b", {}, screen.code)),
    ...toRate,
    h("button", { onclick: leave }, "Leave the room"),
  ];
}
