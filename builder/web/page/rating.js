// Which rating form is open. What is filled in is kept in the browser, so a reload loses nothing.

import { recall, remember } from "./memory.js";

/** @typedef {{game: string, isOpen: boolean, filled: Record<string, string>}} Draft */

const DRAFT = "rating draft";

export class Rating {
  constructor() {
    /** @type {RatingForm[]} Those that the host would take. */
    this.forms = [];
    const draft = savedDraft();
    /** The game whose form is open. */
    this.game = draft?.isOpen ? draft.game : "";
    /** What the open form held when it was opened, by field. */
    this.filled = draft?.filled ?? {};
  }

  get openForm() {
    return this.formFor(this.game);
  }

  /** @param {string} game */
  formFor(game) {
    return this.forms.find((form) => form.game === game);
  }

  /**
   * An open form stays open for as long as it can be sent. Otherwise one that is due opens.
   * @param {RatingForm[]} forms
   * @param {string} showingResult A game whose result is on the screen, and must not be covered.
   */
  follow(forms, showingResult) {
    this.forms = forms;
    if (this.openForm) return;
    const draft = savedDraft();
    if (draft && !this.formFor(draft.game)) remember(DRAFT, "");
    const due = forms.find((form) => form.is_due && form.game !== showingResult);
    this.game = "";
    if (due) this.open(due.game);
  }

  /** @param {string} game */
  open(game) {
    const draft = savedDraft();
    this.game = game;
    this.filled = draft?.game === game ? draft.filled : {};
    this.keep(this.filled);
  }

  /** @param {Record<string, string>} filled */
  keep(filled) {
    saveDraft({ game: this.game, isOpen: true, filled });
  }

  /** @param {string} game */
  close(game) {
    const draft = savedDraft();
    if (draft?.game === game) saveDraft({ ...draft, isOpen: false });
    if (this.game === game) this.game = "";
  }
}

/** @returns {Draft | null} */
function savedDraft() {
  return JSON.parse(recall(DRAFT) || "null");
}

/** @param {Draft} draft */
function saveDraft(draft) {
  remember(DRAFT, JSON.stringify(draft));
}
