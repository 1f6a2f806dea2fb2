// Chooses what to show for the host's screen. The page holds no rule of any game.

import { App } from "./app.js";
import { fetchAhead } from "./art.js";
import { companionView } from "./companion.js";
import { h, render } from "./dom.js";
import { formView } from "./form.js";
import { lobbyView, nameView } from "./lobby.js";
import { recall } from "./memory.js";
import { menuView, NEW_RULES_READ, newRulesView } from "./menu.js";
import { gliding } from "./motion.js";
import { enlargedView } from "./pieces.js";
import { tableView } from "./table.js";

const DOUBLE_TAP_MS = 320;
const DOUBLE_TAP_PIXELS = 24;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const app = new App(() => gliding(() => render(root, h("div", {}, views()).children)));
let fetchedFor = "";

function views() {
  const { screen, ending, isUp } = app.link;
  if (ending || !screen) return [message(ending || "Connecting…")];
  const { frame, art, seating } = screen;
  const scene = frame && art && { app, frame, art };
  if (scene && fetchedFor !== app.game) {
    fetchedFor = app.game;
    fetchAhead(scene.art, scene.frame.seats.length);
  }
  const hasNews =
    seating && seating.new_rules.length > 0 && recall(NEW_RULES_READ) !== seating.game;
  return [
    mainView(screen, scene),
    screen.name && app.menu && menuView(app, screen, scene),
    hasNews && newRulesView(app, seating),
    app.rating.openForm && formView(app, app.rating.openForm),
    app.enlarged && art && enlargedView(app, art, app.enlarged),
    !isUp && h("div.offline", { role: "alert" }, "Reconnecting… Your seat is kept."),
  ];
}

/**
 * @param {PhoneScreen} screen
 * @param {import("./pieces.js").Scene | null} scene
 */
function mainView(screen, scene) {
  const { seating, companion } = screen;
  if (!screen.name) return nameView(app, screen);
  if (seating && companion) return companionView(app, screen, seating, companion);
  if (!seating || !scene) return message(screen.notice);
  if (seating.stage === "waiting") return lobbyView(scene, screen, seating);
  return tableView(scene, screen.board);
}

/** @param {string} text */
function message(text) {
  return h("main.page.centred", {}, h("h2", { role: "status" }, text));
}

// The second of two quick taps would land on whatever has taken the place of the first's target.
let lastTap = { timeStamp: -DOUBLE_TAP_MS, clientX: 0, clientY: 0 };
addEventListener(
  "click",
  (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (!event.detail || target.closest("[data-repeats], label, input, textarea, select")) return;
    const apart = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY);
    if (event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && apart < DOUBLE_TAP_PIXELS) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      lastTap = event;
    }
  },
  { capture: true },
);
app.draw();
