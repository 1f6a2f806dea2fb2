// Where the host keeps its pictures.

import { h } from "./dom.js";

const MOST_FETCHED_AHEAD = 120;
/** @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/**
 * @param {Art} art
 * @param {string} kind
 * @param {string | number | null} key
 */
export function pictureOf(art, kind, key) {
  return `art/${art.deck}/${kind}?${new URLSearchParams({ of: String(key ?? "") })}`;
}

/**
 * @param {Art} art
 * @param {string} kind
 * @param {string | number | null} key
 * @param {import("./dom.js").Props} props
 */
export function picture(art, kind, key, props = {}) {
  const src = pictureOf(art, kind, key);
  return h(`img.${kind}`, { src, alt: "", draggable: "false", ...props });
}

/**
 * While people sit down, so that no card or gesture comes late in a race.
 * @param {Art} art
 * @param {number} seats
 */
export function fetchAhead(art, seats) {
  const cards = [...new Set(art.cards)].slice(0, MOST_FETCHED_AHEAD);
  const sources = [
    ...Array.from({ length: seats }, (_, seat) =>
      art.poses.map((pose) => pictureOf(art, "face", `${seat} ${pose}`)),
    ).flat(),
    ...["card", "small-card"].flatMap((kind) => cards.map((card) => pictureOf(art, kind, card))),
  ];
  for (const source of sources.filter((each) => !fetched.has(each))) {
    const image = new Image();
    image.setAttribute("fetchpriority", "low");
    image.src = source;
    fetched.set(source, image);
  }
}
