"""The worked example: one round that bots really played, as its table retells it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from builder.blocks import Compiled
from builder.blocks.wording import Words
from builder.engine.events import Event
from builder.export.page import (
    BoardTable,
    Heading,
    Items,
    Paragraph,
    Part,
    ShownZone,
    TextTable,
    ZoneTable,
    led,
)
from builder.export.sample_matches import SampleMatches
from builder.export.steps import paper_of
from builder.live.frames import frame_of
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from builder.tables.frame import FramePiece
from builder.tables.story import (
    Boards,
    Passage,
    PassageList,
    ScoreTable,
    Snapshot,
    Story,
    StoryPart,
)

_LONGEST_SPELT_OUT = 5
"""A longer hand is written suit by suit."""


def worked_example(compiled: Compiled, samples: SampleMatches) -> list[Part]:
    paper, wording = paper_of(compiled), Wording(compiled.look, compiled.rules.players)
    stories = (paper.story(paper.words, events, wording.names) for events in samples.first_rounds)
    story = min(stories, key=lambda each: (each.awkwardness, -_house_rules_seen(each)))
    source = f"Bots played this {story.words.round} by the rules above"
    if not all(sentence.simulated for sentence in compiled.sentences):
        some_play = any(wire.plays for wire in compiled.house_rules)
        source += ", without the house rules" + (" that are not simulated" if some_play else "")
    return [
        Heading(f"An example {story.words.round}"),
        *(part for told in story.parts() for part in _as_parts(told, story, wording)),
        Paragraph(f"{source}. The playing time is estimated from their matches.", "small"),
    ]


def _house_rules_seen(story: Story) -> int:
    credited = {block for event in story.events for block in event.blocks}
    return sum(rule.id in credited for rule in story.rules.house_rules)


def _as_parts(told: StoryPart, story: Story, wording: Wording) -> Iterator[Part]:
    match told:
        case Passage(lead, text):
            yield Paragraph(led(lead, text) if lead else text)
        case PassageList(passages):
            yield Items(tuple(led(lead, text) if lead else text for lead, text in passages))
        case ScoreTable(head, rows):
            yield TextTable(head, rows)
        case Boards(diagrams):
            yield BoardTable.of(diagrams)
        case Snapshot():
            if zones := tuple(_zones_in(told, story.events, story.words, wording)):
                in_words = tuple((z.label, _in_words(z.pieces, story.words)) for z in zones)
                only_cards = all(piece["kind"] == "card" for z in zones for piece in z.pieces)
                yield ZoneTable(
                    ("Who", "Cards") if only_cards else ("Where", "What"), in_words, zones
                )


def _zones_in(
    snapshot: Snapshot, events: Sequence[Event], words: Words, wording: Wording
) -> Iterator[ShownZone]:
    """Hands first, and then the others in the order of their labels."""
    heights = words.rules.deck.height_of
    feed = SeatFeed(words.rules, wording, None, all_seeing=True)
    feed.watch(events[: snapshot.after])
    zones = frame_of(feed, events[snapshot.after - 1].ms)["zones"]
    for role in ("hand", *snapshot.labels):
        for zone in (zone for zone in zones if zone["role"] == role and zone["pieces"]):
            seat = zone["owner"] if role == "hand" else None
            label = snapshot.labels[role] if seat is None else wording.names[seat]
            pieces = zone["pieces"]
            if role == "hand" and zone["shape"] == "row":
                # In play it is unsorted, but on paper like cards should lie together.
                pieces = sorted(pieces, key=lambda piece: heights.get(str(piece["face"]), 0))
            yield ShownZone(label, tuple(pieces), seat)


def _in_words(pieces: Sequence[FramePiece], words: Words) -> str:
    cards = [str(piece["face"]) for piece in pieces if piece["kind"] == "card" and piece["face"]]
    if len(cards) < len(pieces):
        return ", ".join(piece["name"] for piece in pieces)
    if len(cards) <= _LONGEST_SPELT_OUT:
        return ", ".join(map(words.card, cards))
    deck = words.rules.deck
    named = [card for card in deck.by_suit(cards) if deck.face[card].name]
    others = (card for card in deck.by_suit(cards) if card not in named)
    suits = (
        f"{', '.join(deck.sign(deck.rank_of[card]) for card in run)} of {words.suit(suit)}"
        for suit, run in groupby(others, key=deck.suit_of.__getitem__)
    )
    return "; ".join((*suits, *map(words.card, named)))
