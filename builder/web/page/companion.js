// For a game at a real table: timers, a score pad, the rules, and what to talk about.

import { form, h } from "./dom.js";
import { rateButton } from "./form.js";
import { tablesView, titleView } from "./lobby.js";
import { passageView } from "./menu.js";

/** @typedef {import("./app.js").App} App */

/**
 * @param {App} app
 * @param {PhoneScreen} screen
 * @param {Seating} seating
 * @param {Companion} companion
 */
export function companionView(app, screen, seating, companion) {
  const { countdown, talk } = companion;
  /** @param {PromptButton} button */
  const buttonView = ({ label, command = "", primary }) =>
    h("button", { key: label, is: { primary }, onclick: () => app.command(command) }, label);
  const time = countdown === null ? companion.seconds : countdown;
  const clock = `${Math.floor(time / 60)}:${String(time % 60).padStart(2, "0")}`;
  const is = { counting: countdown !== null, stopped: !companion.is_running };
  return h(
    "main.table",
    {},
    titleView(app, screen),
    h(
      "div.page",
      {},
      tablesView(app, seating),
      talk.length > 0 && passageView({ heading: "Talk about it", texts: talk }),
      h("div.clock", { role: "timer", is }, countdown === 0 ? "Time is up!" : clock),
      h("div.answers.timers", {}, companion.timers.map(buttonView)),
      padView(app, companion.pad),
      screen.rules.map(passageView),
    ),
    h(
      "footer.prompt",
      {},
      h("p.warning", { role: "alert" }, app.remark),
      h("div.answers", {}, rateButton(app), companion.buttons.map(buttonView)),
    ),
  );
}

/**
 * @param {App} app
 * @param {PadRow[]} pad
 */
function padView(app, pad) {
  const rows = pad.map(({ name, points }, row) => {
    /** @type {(label: string, amount: number) => import("./dom.js").View} */
    const step = (label, amount) => {
      const onclick = () => app.ask({ do: "score", game: app.game, row, amount });
      return h(
        "button",
        { "aria-label": `${name} ${label}`, "data-repeats": true, onclick },
        label,
      );
    };
    const steps = [step("−1", -1), step("+1", 1), step("+10", 10)];
    return h("div.pad-row", { key: name }, h("bdi", {}, name), h("b", {}, points), steps);
  });
  /** @type {(typed: (field: string) => string, element: HTMLFormElement) => void} */
  const add = (typed, element) => {
    app.ask({ do: "add-row", game: app.game, name: typed("name") });
    element.reset();
  };
  const about = "Another player, or a team";
  const field = h("input", {
    name: "name",
    maxlength: 16,
    placeholder: about,
    "aria-label": about,
  });
  return h("section", {}, rows, form("form.pad-row", {}, add, field, h("button", {}, "Add")));
}
