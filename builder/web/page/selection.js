// A half-made answer. It follows the prompt as docs/frames.md says, and knows no game.

const STRAY_TAP_MS = 500;

export class Selection {
  /**
   * @param {(decision: number, options: string[], pieces: string[]) => void} answer
   * @param {(command: string) => void} command
   * @param {(remark: string) => void} say
   */
  constructor(answer, command, say) {
    this.answer = answer;
    this.command = command;
    this.say = say;
    /** @type {Prompt} */
    this.asked = { text: "", buttons: [] };
    /** @type {FramePiece[]} */
    this.pieces = [];
    /** @type {string[]} The ids of pieces or of options, or the names of cells, the oldest first. */
    this.chosen = [];
    /** @type {PromptMenu | null} */
    this.menu = null;
    /** On a board whose cells are smaller than a thumb, the cell that a second tap confirms. */
    this.aimed = "";
    this.game = "";
    this.ignoresTapsUntil = 0;
    this.hasExchanged = false;
  }

  /**
   * @param {Frame} frame
   * @param {string} game
   */
  follow(frame, game) {
    const was = this.asked;
    const now = (this.asked = frame.prompt);
    this.pieces = frame.zones.flatMap((zone) => zone.pieces);
    const hint = usesWhere(now, (use) => use.use === "select" && !!use.hinted);
    if (game !== this.game || now.decision !== was.decision) {
      this.chosen = now.board ? onlyPiece(now.board) : usesWhere(now, (use) => !!use.held);
      [this.game, this.menu, this.aimed] = [game, null, ""];
      // A tap this soon after a question broke into a race was meant for a card.
      if (was.exchange && !now.exchange) this.ignoresTapsUntil = Date.now() + STRAY_TAP_MS;
    } else if (hint.length && !hint.every((id) => was.pieces?.[id]?.hinted)) {
      this.chosen = hint;
    } else if (now.pieces) {
      this.chosen = this.chosen.filter((id) => this.use(id) !== "none");
    }
  }

  /** @returns {Prompt} The frame's, with what this choice adds to it. */
  get prompt() {
    const { asked, chosen, menu } = this;
    /** @type {(label: string, command?: string) => PromptButton} */
    const own = (label, command) => ({ label, key: "", command, primary: command !== "back" });
    if (menu) return { text: menu.text, buttons: [...menu.buttons, own("Never mind", "back")] };
    if (this.aimed) return { ...asked, buttons: [own(`Play ${this.aimed}`, "aimed")] };
    if (asked.select) return this.forTheSelection(asked.select);
    if (!asked.count) return asked;
    const [least, most] = asked.count;
    const amount = least === most ? `${chosen.length} of ${most} picked` : `Pick up to ${most}`;
    const label = chosen.length || least ? "Done" : "None";
    const done = own(label, chosen.length >= least ? "confirm" : undefined);
    return { ...asked, text: `${asked.text} (${amount}.)`, buttons: [...asked.buttons, done] };
  }

  /** @param {Selecting} selecting */
  forTheSelection(selecting) {
    const { asked, chosen } = this;
    const faces = this.pieces.filter((p) => chosen.includes(p.id)).map((p) => String(p.face));
    /** @param {string[]} cards */
    const name = (cards) => JSON.stringify([...cards].sort());
    const buttons = asked.buttons.filter((each) => name(each.for_cards ?? faces) === name(faces));
    if (!faces.length || buttons.some((each) => each.for_cards)) return { ...asked, buttons };
    const own = faces.length === 1 && asked.pieces?.[chosen[0]].unfit;
    return { ...asked, text: own || selecting.unfit, buttons };
  }

  /** @param {PromptButton} button */
  press(button) {
    if (Date.now() < this.ignoresTapsUntil) return;
    if (button.command === "confirm") this.reply(this.chosen);
    else if (button.command === "aimed") this.touchCell(this.aimed, true);
    else if (button.menu || button.command === "back") this.menu = button.menu ?? null;
    else if (button.command) this.command(button.command);
    else if (button.option && button.with_held) this.replyWithHeld(button.option);
    else if (button.option) this.pick(button.option);
  }

  /** @param {number} seat */
  buttonFor(seat) {
    const buttons = this.prompt.buttons.flatMap((each) => [each, ...(each.menu?.buttons ?? [])]);
    return buttons.find((each) => each.seats?.includes(seat));
  }

  /** @param {string} id */
  touchPiece(id) {
    const { asked, chosen } = this;
    const use = asked.pieces?.[id];
    if (!use || Date.now() < this.ignoresTapsUntil) return;
    if (use.why_not) this.say(use.why_not);
    else if (use.use === "pick") this.pick(id);
    else if (use.use === "hold") this.chosen = toggled(chosen, id, Infinity);
    else if (use.use === "select") this.chosen = toggled(chosen, id, asked.select?.most ?? 1);
    else if (use.use === "take") this.take(id, use.pays_with ?? "");
    else if (use.use === "give") {
      this.chosen = toggled(this.chosenTo("give"), id, asked.exchange ?? 1);
      this.command("stir");
    }
  }

  /**
   * It goes on with the move in the making, or else begins another.
   * @param {string} touched
   * @param {boolean} isSure
   */
  touchCell(touched, isSure) {
    const { board, decision, text } = this.asked;
    if (!board) return this.say(decision === undefined ? "It is not your turn." : text);
    const cell = board.falls_to[touched] ?? touched;
    const wasAimed = this.aimed === cell;
    this.aimed = "";
    if (this.chosen.includes(cell)) {
      const rest = this.chosen.filter((each) => each !== cell);
      this.chosen = rest.length ? rest : onlyPiece(board);
      return;
    }
    for (const cells of [[...this.chosen, cell], [cell]]) {
      const [move] = movesThrough(board, cells);
      if (!move) continue;
      if (move.cells.length > cells.length) this.chosen = cells;
      else if (isSure || wasAimed) this.reply([move.option]);
      else this.aimed = cell;
      return;
    }
    this.say(board.why_not[cell] ?? board.how);
  }

  /** @param {string} id */
  pick(id) {
    if (this.asked.count) this.chosen = toggled(this.chosen, id, this.asked.count[1]);
    else this.reply([id]);
  }

  /**
   * With two pieces raised to be given, it waits for a second to take.
   * @param {string} id
   * @param {string} paysWith
   */
  take(id, paysWith) {
    const giving = this.chosenTo("give");
    const taking = toggled(this.chosenTo("take"), id, this.asked.exchange ?? 1);
    const isWhole = taking.length >= Math.max(1, giving.length);
    this.chosen = isWhole ? [] : [...giving, ...taking];
    this.hasExchanged = true;
    if (isWhole) this.reply([...taking, ...(giving.length ? giving : [paysWith])]);
  }

  /** @param {string} option */
  replyWithHeld(option) {
    const all = usesWhere(this.asked, (use) => use.use === "hold");
    if (all.every((id) => this.chosen.includes(id))) this.say("Let go of at least one first.");
    else this.reply([option, ...this.chosen]);
  }

  /** @param {string[]} ids */
  reply(ids) {
    const { decision, pieces = {} } = this.asked;
    if (decision === undefined) return;
    this.menu = null;
    const touched = ids.filter((id) => Object.keys(pieces).includes(id));
    const options = ids.filter((id) => !touched.includes(id));
    this.answer(decision, options, touched);
  }

  /** @param {string} id */
  use(id) {
    return this.asked.pieces?.[id]?.use ?? "none";
  }

  /** @param {string} use */
  chosenTo(use) {
    return this.chosen.filter((id) => this.use(id) === use);
  }
}

/**
 * @param {BoardPrompt} board
 * @param {string[]} touched
 */
export function nextCells(board, touched) {
  const rest = movesThrough(board, touched).flatMap(({ cells }) =>
    board.any_order ? cells : cells.slice(touched.length, touched.length + 1),
  );
  return new Set(rest.filter((cell) => !(board.any_order && touched.includes(cell))));
}

/**
 * @param {BoardPrompt} board
 * @param {string[]} touched
 */
function movesThrough(board, touched) {
  return board.moves.filter(({ cells }) =>
    touched.every((cell, at) => (board.any_order ? cells.includes(cell) : cells[at] === cell)),
  );
}

/**
 * If just one piece can move, it is picked up unasked.
 * @param {BoardPrompt} board
 */
function onlyPiece(board) {
  const firsts = [...nextCells(board, [])];
  const movesAPiece = !board.any_order && board.moves.every((move) => move.cells.length > 1);
  return movesAPiece && firsts.length === 1 ? firsts : [];
}

/**
 * @param {Prompt} prompt
 * @param {(use: PieceUse) => boolean} test
 */
function usesWhere(prompt, test) {
  return Object.entries(prompt.pieces ?? {}).flatMap(([id, use]) => (test(use) ? [id] : []));
}

/**
 * One too many replaces the oldest.
 * @param {string[]} chosen
 * @param {string} id
 * @param {number} most
 */
function toggled(chosen, id, most) {
  if (chosen.includes(id)) return chosen.filter((other) => other !== id);
  return most ? [...chosen, id].slice(-most) : [];
}
