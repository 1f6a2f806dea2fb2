// The page's state: the host's screen, and what only this phone knows.

import { Link } from "./link.js";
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
    /** @type {RatingForm | null} It stays open if the next game is dealt meanwhile. */
    this.form = null;
    /** The game whose form was put aside. */
    this.skipped = "";
    /** The game whose new rules have been read. */
    this.informed = "";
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

  skipForm() {
    const game = this.form?.game ?? "";
    [this.skipped, this.form] = [game, null];
    this.link.send({ do: "rate", game, ratings: {}, answers: {}, note: "" });
  }

  follow() {
    const screen = this.link.screen;
    const wasAsked = this.selection.asked.decision !== undefined;
    if (screen?.frame) this.selection.follow(screen.frame, this.game);
    if (!wasAsked && this.selection.asked.decision !== undefined) {
      this.menu = "";
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(30);
    }
    // Another tab has sent it, or this phone has left the room.
    if (!screen?.form) this.form = null;
    // A game that was played to its end shows its result first, with a button for the form.
    const hasAResult = screen?.companion || screen?.frame?.reveal?.standings.length;
    const form = screen?.form?.is_due && screen.form.game !== this.skipped ? screen.form : null;
    // The host keeps only one earlier game open for rating.
    if (form && form.game !== this.game && form.game !== this.form?.game) this.form = null;
    if (form && !(hasAResult && form.game === this.game)) this.form ??= form;
    this.draw();
  }
}
