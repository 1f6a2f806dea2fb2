"""Sets of cards as bit masks. A suit has 16 bits, its lowest rank first, so 61 bits hold a pack."""

MOST_SUITS, MOST_RANKS, SUIT_BITS = 4, 13, 16
ONE_SUIT = (1 << MOST_RANKS) - 1
EVERY_CARD = sum(ONE_SUIT << SUIT_BITS * suit for suit in range(MOST_SUITS))


# The compiled kernel swaps each of these two for one machine instruction.


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
