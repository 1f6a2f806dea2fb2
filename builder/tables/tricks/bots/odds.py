"""Rough odds and seeded noise, for the policy. Like the kernel, it runs plain or compiled.

Only +, −, ×, ÷ and square roots are used, which give the same bits either way.
"""

from builder.tables.tricks.kernel import PlayRules, suit_of
from builder.tables.tricks.masks import count


def noise(seed: int, salt: int) -> int:
    """32 well-mixed bits. No product passes 63 bits, where compiled code would wrap."""
    bits = (seed + salt * 0x3C6EF35F) & 0xFFFFFFFF
    bits = (bits ^ bits >> 16) * 0x21F0AAAD & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 0x735A2D97 & 0xFFFFFFFF
    return bits ^ bits >> 15


def one_of(cards: int, bits: int) -> int:
    """A mask of one of the cards, each as likely."""
    for _ in range(bits * count(cards) >> 32):
        cards &= cards - 1
    return cards & -cards


def none_happen(expected: float) -> float:
    """Close to exp(−expected): the chance that none happen, of so many that are expected."""
    quarter = expected * 0.25
    root = 1.0 + quarter * (1.0 + 0.5 * quarter)
    return 1.0 / (root * root * root * root)


def within(low: float, value: float, high: float) -> float:
    return max(low, min(value, high))


def wins_later(
    play_rules: PlayRules, card: int, hand: int, others: int, dealt: float, wanted: bool
) -> float:
    """The chance that a card which is kept takes a trick, with players trying to or trying not to.

    `others` are the cards that the other players may hold, and `dealt` the share that they do.
    """
    if play_rules.wild >> card & 1:
        return 0.9
    suit = suit_of(card) & ~play_rules.wild
    higher, lower = suit & -(2 << card), suit & (1 << card) - 1
    above, below, guards = count(others & higher), count(others & lower), count(hand & lower)
    is_trump = play_rules.trumps >> card & 1
    if not wanted:
        height = below / (above + below) if above + below else 0.3
        if is_trump:
            return 0.4 + 0.5 * height
        exposed = max(0.0, height - 0.5 * guards * (play_rules.players - 1) / (above + below + 1))
        return 0.75 * exposed * exposed + 0.25 * height
    chance = none_happen(above * dealt * (0.65 if guards >= above else 1.8))
    rounds_left = (above + below) * dealt / (play_rules.players - 1) - count(hand & higher)
    outlasts = within(0.0, 0.5 - rounds_left, 1.0)
    if is_trump:
        return max(chance, 0.35 + 0.55 * outlasts)
    if others & play_rules.trumps:
        return max(chance * within(0.15, rounds_left * 0.4, 0.9), 0.3 * outlasts)
    return max(chance, 0.5 * outlasts)
