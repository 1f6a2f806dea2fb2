// The page's state: the host's screen, and what only this phone knows.

import { Link } from "./link.js";
import { Rating } from "./rating.js";
import { Selection } from "./selection.js";

const REMARK_MS = 3200;

export class App {
  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    this.remark = "";
    this.remarkTimer = 0;
    /** The page of the menu that is open, if any. */
    this.menu = "";
    this.rating = new Rating();
    /** @type {FramePiece | null} */
    this.enlarged = null;
    this.selection = new Selection(
      (decision, options, pieces) => {
        this.ask({ do: "move", game: this.game, decision, options, pieces });
      },
      (name) => this.command(name),
      (remark) => this.say(remark),
    );
    this.link = new Link(() => this.follow());
  }

  get game() {
    return this.link.screen?.seating?.game ?? "";
  }

  /** @param {string} name */
  command(name) {
    this.ask({ do: "command", game: this.game, name });
  }

  /**
   * Shows why, if it is refused.
   * @param {Message} message
   */
  async ask(message) {
    const why = await this.link.send(message);
    if (why || message.do === "move") this.say(why);
    return !why;
  }

  /** @param {string} remark */
  say(remark) {
    this.remark = remark;
    clearTimeout(this.remarkTimer);
    if (remark) this.remarkTimer = setTimeout(() => this.say(""), REMARK_MS);
    this.draw();
  }

  /**
   * A handler that redraws the page.
   * @template {unknown[]} T
   * @param {(...given: T) => unknown} change
   */
  does(change) {
    return (/** @type {T} */ ...given) => {
      change(...given);
      this.draw();
    };
  }

  /**
   * A blank rating tells the host not to ask again.
   * @param {string} game
   */
  async skipForm(game) {
    if (await this.ask({ do: "rate", game, ratings: {}, answers: {}, note: "" })) {
      this.rating.close(game);
      this.follow();
    }
  }

  follow() {
    const screen = this.link.screen;
    const wasAsked = this.selection.asked.decision !== undefined;
    if (screen?.frame) this.selection.follow(screen.frame, this.game);
    if (!wasAsked && this.selection.asked.decision !== undefined) {
      this.menu = "";
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(30);
    }
    const hasAResult = screen?.companion || screen?.frame?.reveal?.standings.length;
    this.rating.follow(screen?.forms ?? [], hasAResult ? this.game : "");
    this.draw();
  }
}
