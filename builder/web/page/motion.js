// A piece whose id has changed place glides there.

const GLIDE_MS = 200;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {() => void} change */
export function gliding(change) {
  const before = places();
  change();
  for (const [id, now] of still.matches ? [] : places()) {
    const was = before.get(id);
    // One that only shifts with its neighbours stays the same element.
    if (!was || was.element === now.element) continue;
    const from = `translate(${was.box.x - now.box.x}px, ${was.box.y - now.box.y}px)`;
    const frames = [{ transform: from }, { transform: "none" }];
    // Only the picture moves, so that a tap lands on the piece's new place at once.
    now.element.firstElementChild?.animate(frames, { duration: GLIDE_MS, easing: "ease-out" });
  }
}

function places() {
  const elements = [...document.querySelectorAll("main [data-piece]")];
  return new Map(
    elements.map((element) => [
      element.getAttribute("data-piece"),
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}
