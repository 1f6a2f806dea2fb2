// How a round ended, and the scores.

import { picture } from "./art.js";
import { h } from "./dom.js";

/**
 * @param {import("./pieces.js").Scene} scene
 * @param {Reveal} reveal
 */
export function revealView({ frame, art }, reveal) {
  const { ledger, timeline, standings } = reveal;
  return h(
    "section.slate.reveal",
    {},
    h("h2", {}, reveal.title),
    reveal.text && h("p", {}, reveal.text),
    standings.map((place) =>
      h(
        "div.place",
        { is: { won: place.won } },
        h("span", {}, place.label),
        place.seats.map((seat) => picture(art, "face", `${seat} ${frame.seats[seat].pose}`)),
        h("b", {}, place.name),
        h("span", {}, place.score),
      ),
    ),
    timeline?.rows.map((row, seat) =>
      h(
        "div.moment",
        {},
        h("b", {}, frame.seats[seat].name),
        h("span", {}, row.text),
        row.tag && h("span.tag", { is: { [row.tone]: row.tone } }, row.tag),
      ),
    ),
    ledger &&
      figures(
        [ledger.unit, ...frame.score.headings],
        ledger.rows.map((row) => [row.why, ...row.cells]),
      ),
  );
}

/** @param {FrameScore} score */
export function scoreView(score) {
  const rows = score.rounds.map((round) => [round.label, ...round.cells]);
  return figures(["", ...score.headings], [...rows, ["Total", ...score.totals]]);
}

/**
 * The last row is the total.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
function figures(headings, rows) {
  /** @type {(tag: string, cells: string[]) => import("./dom.js").View} */
  const row = (tag, cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, cell)),
    );
  const table = h(
    "table",
    {},
    row("th", headings),
    rows.map((cells) => row("td", cells)),
  );
  return h("div.figures", {}, table);
}
