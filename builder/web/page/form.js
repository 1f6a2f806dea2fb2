// The private form: feelings, the designer's questions, and a note.

import { form, h } from "./dom.js";

const SCALE = [1, 2, 3, 4, 5];

/**
 * @param {import("./app.js").App} app
 * @param {RatingForm} asked
 */
export function formView(app, asked) {
  /** @param {(field: string) => string} typed */
  const send = async (typed) => {
    /** @type {(questions: Question[], kind: string) => Array<[string, string]>} */
    const given = (questions, kind) =>
      questions.flatMap(({ id }) => (typed(kind + id).trim() ? [[id, typed(kind + id)]] : []));
    const ratings = Object.fromEntries(given(asked.feelings, "f-").map(([id, n]) => [id, +n]));
    const answers = Object.fromEntries(given(asked.questions, "q-"));
    const note = typed("note").trim();
    if (!Object.keys({ ...ratings, ...answers }).length && !note) {
      app.say("Nothing is filled in yet.");
    } else if (await app.ask({ do: "rate", game: asked.game, ratings, answers, note })) {
      app.form = null;
      app.say("Thank you! Your rating is in.");
    }
  };
  const isLate = asked.game !== app.game && app.link.screen?.seating?.stage === "playing";
  return form(
    "form.cover.sheet",
    { key: asked.game },
    send,
    h(
      "div.page",
      {},
      h("h1", {}, "How did it feel?"),
      isLate &&
        h("p.warning", { role: "status" }, "The next game has begun. This is about the last."),
      h("p.muted", {}, "Only the designer sees this, and without your name. Skip any line."),
      h("p.ends", {}, h("span", {}, "1: not at all"), h("span", {}, "5: very much")),
      asked.feelings.map(ratingView),
      asked.questions.map(({ id, text }) => field(`q-${id}`, text, 300)),
      field("note", "Anything else?", 1000),
    ),
    h(
      "footer.prompt",
      {},
      h("p.warning", { role: "alert" }, app.remark),
      h(
        "div.answers",
        {},
        h("button", { type: "button", onclick: app.does(() => app.skipForm()) }, "Not now"),
        h("button.primary", {}, "Send"),
      ),
    ),
  );
}

/** @param {Question} feeling */
function ratingView({ id, text }) {
  const marks = SCALE.map((value) => {
    const props = { type: "radio", name: `f-${id}`, value, "aria-label": `${text}: ${value}` };
    return h("label", {}, h("input", props), h("span", {}, value));
  });
  return h("div.rating", { role: "radiogroup", "aria-label": text }, h("b", {}, text), marks);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} maxlength
 */
function field(name, text, maxlength) {
  return h("label.field", {}, text, h("textarea", { name, maxlength, rows: 2 }));
}
