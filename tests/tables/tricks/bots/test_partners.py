import pytest

from builder.engine.decisions import NO
from builder.tables.tricks.bots import aims
from builder.tables.tricks.bots.bot import TrickBot
from tests.tables.tricks.deals import Deal


class Blunderer(TrickBot):
    """A casual bot that misjudges far more than any does."""

    @property
    def aim(self):
        aim = super().aim
        aim[aims.JUDGEMENT] = 5000
        return aim


def answers(deal):
    view, asked = deal.match.view(deal.asked.seat), deal.asked
    bots = [
        *(kind("casual", view, seed) for kind in (TrickBot, Blunderer) for seed in range(25)),
        *(TrickBot("expert", view, seed) for seed in range(3)),
    ]
    return {bot.choose(asked) for bot in bots}


def in_spades(hands, moves, add="team-vs-team"):
    return Deal(*hands, contract="positive", add=add).play(f"S {moves}")


def test_it_does_not_trump_its_partners_winner_when_it_plays_last():
    hands = "5C 2D 3D", "KC 4D 5D", "6C 6D 7D", "2S AS 2H"
    assert answers(in_spades(hands, "5C KC 6C")) == {"2H"}


def test_it_does_not_trump_its_partners_ace_with_a_rival_still_to_play():
    hands = "AC 2D 3D", "3C 4D 5D", "2S AS 2H", "6C 6D 7D"
    assert answers(in_spades(hands, "AC 3C")) == {"2H"}


def test_it_does_not_overtake_its_partner_with_a_card_that_is_no_safer():
    hands = "QC 2D 3D", "3C 4D 5D", "KC 4C 2H", "6C 6D 7D"
    assert answers(in_spades(hands, "QC 3C")) == {"4C"}


def test_it_may_overtake_a_partners_card_that_could_be_beaten():
    hands = "9C 2D 3D", "3C 4D 5D", "AC 4C 2H", "6C 6D 7D"
    assert "AC" in answers(in_spades(hands, "9C 3C"))


@pytest.mark.parametrize(
    ("hands", "moves", "card"),
    [
        (("5C 2D 3D", "KC 4D 5D", "6C 6D 7D", "2S 9S AS"), "5C KC 6C", "2S"),
        (("5C 2D 3D", "KC 4D 5D", "6S 6D 7D", "7S 9S AS"), "5C KC 6S", "7S"),
        (("AC 2D 3D", "3S 9S AS", "6C 6D 7D", "7C 4D 5D"), "AC", "3S"),
    ],
)
def test_it_trumps_no_higher_than_it_needs(hands, moves, card):
    assert answers(in_spades(hands, moves, add="")) == {card}


def test_it_may_trump_high_in_front_of_a_rival_who_has_shown_a_void():
    hands = "AC KC 2D", "3C 3S AS", "6D 7D 9S", "7C 4C 5D"
    assert "AS" in answers(in_spades(hands, "AC 3C 6D 7C KC", add=""))


def test_it_spares_a_secret_partner_whose_queen_has_been_played():
    hands = "5C 2D 3D", "QC 4D 5D", "6C 6D 7D", "2S QS 2H"
    assert answers(in_spades(hands, "5C QC 6C", "hidden-identity")) == {"2H"}


@pytest.mark.parametrize("shows", [True, False])
def test_it_spares_a_secret_partner_only_if_that_queen_has_been_shown(shows):
    hands = "5H 2D 3D 8D", "KH JC QC KC", "6H 6D 7D TD", "2S QS 2C 4D"
    deal = in_spades(hands, "", "hidden-identity declaring-combinations")
    while deal.asked.kind == "declare":
        runs = [option for option in deal.asked.options if option != NO]
        deal.say(runs[0] if runs and shows else NO)
    assert ("2S" in answers(deal.play("5H KH 6H"))) != shows
