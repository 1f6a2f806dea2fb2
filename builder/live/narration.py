"""A frame in words, for a screen reader."""

from collections.abc import Iterator

from builder.engine.gestures import GESTURES
from builder.tables.frame import Frame, FrameZone

_WHERE = {
    "middle": "In the middle",
    "laid": "Laid down",
    "board": "On the board",
    "offer": "On offer",
    "hand": "In hand",
}


def narration_of(frame: Frame) -> str:
    return ". ".join(part.rstrip(".") for part in _parts(frame) if part)


def _parts(frame: Frame) -> Iterator[str]:
    seats = frame["seats"]
    if reveal := frame["reveal"]:
        yield from (reveal["title"], reveal["text"])
        for place in reveal["standings"]:
            yield f"{place['label']} {place['name']}, {place['score']}".strip()
        if ledger := reveal["ledger"]:
            for side, name in enumerate(frame["score"]["headings"]):
                lines = (
                    f"{r['why']} {r['cells'][side]}" for r in ledger["rows"] if r["cells"][side]
                )
                yield f"{name}: {'; '.join(lines)}"
        rows = reveal["timeline"]["rows"] if reveal["timeline"] else []
        yield from (
            f"{each['name']}: {row['text']}" for each, row in zip(seats, rows, strict=False)
        )
    yield from (f"{seat['name']}: {seat['pose']}" for seat in seats if seat["pose"] in GESTURES)
    for role in _WHERE:
        for zone in frame["zones"]:
            if zone["role"] == role and zone["owner"] in (None, frame["anchor"]):
                yield from _pieces(frame, zone)
    for zone in frame["zones"]:
        if zone["role"] in ("front", "aside") and zone["pieces"]:
            where = zone["caption"] if zone["owner"] is None else seats[zone["owner"]]["name"]
            yield f"{where or 'Aside'}: {'; '.join(piece['name'] for piece in zone['pieces'])}"
    yield from (f"{counter['label']}: {counter['value']}" for counter in frame["counters"])
    if terms := frame["terms"]:
        yield from (terms["caption"], terms["title"], terms["suit_text"], *terms["lines"])
    yield from (seat["description"] for seat in seats)


def _pieces(frame: Frame, zone: FrameZone) -> Iterator[str]:
    lying = []
    for piece in zone["pieces"]:
        if piece["laid_by"] is None:
            lying.append(piece["name"])
        else:
            yield f"{frame['seats'][piece['laid_by']]['name']} played {piece['name']}"
    if lying:
        where = "In the tray" if zone["shape"] == "tray" else _WHERE[zone["role"]]
        if zone["role"] == "offer":
            where = zone["caption"] or where
        yield f"{where}: {', '.join(lying)}"
