// Before a game: typing a name, and choosing a seat.

import { picture } from "./art.js";
import { form, h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { promptView } from "./prompt.js";

/** @typedef {import("./app.js").App} App */

/**
 * @param {App} app
 * @param {PhoneScreen} screen
 */
export function nameView(app, screen) {
  /** @param {(field: string) => string} typed */
  const join = (typed) => {
    remember("name", typed("name"));
    app.ask({ do: "join", name: typed("name") });
  };
  const field = { id: "name", name: "name", maxlength: 16, required: true, autocomplete: "off" };
  return form(
    "form.page.centred",
    {},
    join,
    h("p.muted", {}, "You are invited to playtest"),
    h("h1", {}, screen.title),
    h("label", { for: "name" }, "Your name"),
    h("input.large", { ...field, autofocus: true, value: recall("name") }),
    h("p.warning", { role: "alert" }, app.remark || screen.notice),
    h("button.primary", {}, "Sit down"),
  );
}

/**
 * @param {import("./pieces.js").Scene} scene
 * @param {PhoneScreen} screen
 * @param {Seating} seating
 */
export function lobbyView(scene, screen, seating) {
  const { app, frame, art } = scene;
  const seats = frame.seats.map((seat, number) => {
    const isFree = seating.free.includes(number);
    const isOwn = number === seating.seat;
    return h(
      "button.chair",
      {
        key: number,
        disabled: !isFree,
        is: { mine: isOwn, free: isFree },
        onclick: () => app.ask({ do: "sit", table: seating.table, seat: number }),
      },
      picture(art, "face", `${number} ${isFree ? "rest" : "happy"}`),
      h("b", {}, isOwn ? `${screen.name} (you)` : isFree ? "Free: move here" : seat.name),
      h("small", {}, seat.team?.label),
    );
  });
  return h(
    "main.table",
    { "--felt": frame.look.felt },
    titleView(app, screen),
    h(
      "div.page",
      {},
      tablesView(app, seating),
      h("div.chairs", {}, seats),
      h("p.warning", { role: "alert" }, app.remark),
      h("button", { onclick: app.does(() => (app.menu = "Rules")) }, "Read the rules"),
    ),
    promptView(scene),
  );
}

/**
 * @param {App} app
 * @param {PhoneScreen} screen
 */
export function titleView(app, screen) {
  return h(
    "header",
    {},
    h("div.terms", {}, h("b", {}, screen.title), h("small", {}, `Code ${screen.code}`)),
    h("button", { onclick: app.does(() => (app.menu = "Room")) }, "More"),
  );
}

/**
 * @param {App} app
 * @param {Seating} seating
 */
export function tablesView(app, seating) {
  /** @param {Event} event */
  const onchange = (event) => {
    const list = /** @type {HTMLSelectElement} */ (event.target);
    app.ask({ do: "sit", table: Number(list.value), seat: -1 });
    list.value = String(seating.table);
  };
  const options = seating.tables.map((names, at) => {
    const props = { value: at + 1, selected: at + 1 === seating.table };
    return h("option", props, `Table ${at + 1}: ${names.join(", ") || "empty"}`);
  });
  const props = { key: seating.table, "aria-label": "Your table", onchange };
  return options.length > 0 && h("select", props, options);
}
