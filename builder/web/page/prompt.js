// The question, and a button for each answer that does not lie on the table.

import { picture } from "./art.js";
import { h } from "./dom.js";
import { rateButton } from "./form.js";

/** @param {import("./pieces.js").Scene} scene */
export function promptView(scene) {
  const { app, frame } = scene;
  const { text, buttons, exchange } = app.selection.prompt;
  const answers = buttons.filter((button) => !button.aside);
  const faces = answers.filter((button) => button.pose && !button.seats);
  const toRate = rateButton(app);
  return h(
    "footer.prompt",
    // Buttons come and go with each tap, and must not push the next tap's target away.
    { is: { race: exchange, steady: frame.prompt.select || app.link.screen?.board } },
    !(frame.reveal && text.startsWith(frame.reveal.title)) &&
      h("p.question", { "aria-live": "polite" }, text),
    faces.length > 0 &&
      h(
        "div.gestures",
        {},
        faces.map((button) => buttonView(scene, button, !exchange)),
      ),
    h(
      "div.answers",
      {},
      toRate,
      answers
        .filter((button) => !faces.includes(button))
        .map((button) => buttonView(scene, toRate ? { ...button, primary: false } : button, true)),
    ),
  );
}

/**
 * @param {import("./pieces.js").Scene} scene
 * @param {PromptButton} button
 * @param {boolean} hasWords
 */
export function buttonView({ app, art }, button, hasWords) {
  const { label, option, command, menu, pose, suit, caption } = button;
  const isChosen = !!option && app.selection.chosen.includes(option);
  return h(
    "button",
    {
      key: label,
      "aria-label": label,
      "aria-pressed": app.selection.asked.count && option ? isChosen : undefined,
      disabled: !(option || command || menu),
      is: { primary: button.primary, hinted: button.hinted, chosen: isChosen },
      onclick: app.does(() => app.selection.press(button)),
    },
    pose && picture(art, "face", `${button.pose_seat} ${pose}`),
    suit && picture(art, "symbol", suit),
    hasWords ? h("span", {}, caption || label) : caption && h("span.tag", {}, caption),
  );
}
