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
      app.say("Thank you! Your rating is in.");
    }
  };
  /** @param {Event} event */
  const oninput = (event) => {
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    app.rating.keep(Object.fromEntries([...fields].map(([name, value]) => [name, String(value)])));
  };
  const { filled } = app.rating;
  const isLate = asked.game !== app.game && app.link.screen?.seating?.stage !== "waiting";
  return form(
    "form.cover.sheet",
    { key: asked.game, oninput },
    send,
    h(
      "div.page",
      {},
      h("h1", {}, "How did it feel?"),
      isLate &&
        h("p.warning", { role: "status" }, "The next game has begun. This is about the last."),
      h("p.muted", {}, "Only the designer sees this, and without your name. Skip any line."),
      h("p.ends", {}, h("span", {}, "1: not at all"), h("span", {}, "5: very much")),
      asked.feelings.map((feeling) => ratingView(feeling, filled)),
      asked.questions.map(({ id, text }) => field(`q-${id}`, text, 300, filled)),
      field("note", "Anything else?", 1000, filled),
    ),
    h(
      "footer.prompt",
      {},
      h("p.warning", { role: "alert" }, app.remark),
      h(
        "div.answers",
        {},
        h("button", { type: "button", onclick: () => app.skipForm(asked.game) }, "Not now"),
        h("button.primary", {}, "Send"),
      ),
    ),
  );
}

/**
 * The button that opens this game's form, once the game is over.
 * @param {import("./app.js").App} app
 */
export function rateButton(app) {
  const isOver = app.link.screen?.seating?.stage === "over";
  const onclick = app.does(() => app.rating.open(app.game));
  return isOver && app.rating.formFor(app.game) && h("button.primary", { onclick }, "Rate it");
}

/**
 * @param {Question} feeling
 * @param {Record<string, string>} filled
 */
function ratingView({ id, text }, filled) {
  const name = `f-${id}`;
  const marks = SCALE.map((value) => {
    const checked = filled[name] === String(value);
    const props = { type: "radio", name, value, checked, "aria-label": `${text}: ${value}` };
    return h("label", {}, h("input", props), h("span", {}, value));
  });
  return h("div.rating", { role: "radiogroup", "aria-label": text }, h("b", {}, text), marks);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} maxlength
 * @param {Record<string, string>} filled
 */
function field(name, text, maxlength, filled) {
  return h("label.field", {}, text, h("textarea", { name, maxlength, rows: 2 }, filled[name]));
}
