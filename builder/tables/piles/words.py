"""The piles table's rules in words. Each property is one sentence or a few, for any rules."""

from builder.engine.words import capitalised, counted, listed, sentences, with_article
from builder.house_rules.played import all_rules
from builder.house_rules.vocabulary import MOVES_HANDS, words_in
from builder.tables.piles.rules import COURT_VALUE, PilesRules
from builder.tables.turns.words import TurnWords

_MATCHES = {
    "suit-or-rank": "has the same suit or the same rank as the top card",
    "suit": "has the same suit as the top card",
    "rank": "has the same rank as the top card",
    "higher": "ranks at least as high as the top card",
    "next": "is one rank above or below the top card",
}
_MATCHES_IN_BRIEF = {
    "suit-or-rank": "Match the top card by suit or rank.",
    "suit": "Match the top card's suit.",
    "rank": "Match the top card's rank.",
    "higher": "Play as high as the top card, or higher.",
    "next": "Play one rank above or below the top card.",
    "rows": "Extend a suit's row at either end.",
}
_STUCK = {
    "draw": "draw one card, which you may not play in this turn",
    "draw-play": "draw one card, and then play or pass",
    "until": "draw until you play",
    "pass": "pass",
    "pile": "take the whole pile",
}
_MOST_RANKS_LISTED = 8
_CHANGES_A_HAND = MOVES_HANDS | {"draw", "discard"}


class PilesWords(TurnWords):
    rules: PilesRules
    taking_turns = "Take turns, clockwise. The player on the dealer's left begins."

    @property
    def the_order(self) -> str:
        ranks = [self.look.dress(self.rules.one_of(rank)) for rank in self.rules.rising_ranks]
        if len(ranks) > _MOST_RANKS_LISTED:
            return f"Ranks rise from {ranks[0]} to {ranks[-1]}."
        return f"From low to high, the ranks are {listed(ranks)}." if ranks[1:] else ""

    @property
    def the_deal(self) -> str:
        rules = self.rules
        decks = "the deck" if rules.deck.copies == 1 else f"{rules.deck.copies} decks together"
        deal = f"deal {counted(rules.dealt, 'card')} to each player"
        rest = "The rest lie face down, as the stock."
        if not (rules.hand_size or rules.draft):
            deal, rest = "deal out every card, though some players may get one more", ""
        turn_up = "Just before play, turn up its top card to start the pile."
        if rules.matches and rules.wild_cards:
            turn_up += " If that is wild, any card may follow."
        if rules.house_rules:
            turn_up += " Turning it up sets off no house rule."
        return sentences(
            f"Shuffle {decks}, and {deal}.",
            rest,
            turn_up * bool(rest and rules.turns_up),
            f"The deal passes to the left after each {self.round}." * (self.goal.length != 1),
        )

    # A turn

    @property
    def _draw(self) -> str:
        rules = self.rules
        choices = ["draw the top card of the stock"]
        choices += ["take the top card of the pile"] * (rules.take_top and rules.has_pile)
        choices += ["take the whole pile"] * (rules.takes_pile and rules.has_pile)
        return listed(choices, "or")

    def _steps(self, draw: str) -> list[str]:
        rules = self.rules
        steps = {
            draw: rules.draws_first,
            "ask a rival for a rank": rules.asks,
            "lay down any melds that you wish": rules.meld_size,
            "play one card": rules.matches,
            "discard one card face up on the pile": rules.discards,
        }
        return [step for step, applies in steps.items() if applies]

    @property
    def a_turn(self) -> str:
        rules, (first, *then) = self.rules, self._steps(self._draw)
        takes = rules.has_pile and (rules.take_top or rules.takes_pile) and rules.draws_first
        return sentences(
            f"On your turn, {first}.",
            *(f"Then {step}." for step in then),
            "You may not put back the card that was on top, unless you have no other." * takes,
            f"Whenever your hand is empty, draw {counted(rules.refill, 'card')} if the stock "
            "has any."
            if rules.refill
            else "",
        )

    @property
    def a_turn_in_brief(self) -> str:
        short = {"discard one card face up on the pile": "discard", "play one card": "play a card"}
        steps = self._steps("draw")
        steps = ["meld if you wish" if "meld" in s else short.get(s, s) for s in steps]
        return f"{capitalised(', then '.join(steps))}."

    @property
    def matching(self) -> str:
        rules, matching = self.rules, self.rules.matching
        if rules.matches == "rows":
            return sentences(self._rows, self._when_stuck)
        lacks = {"suit-or-rank": "neither suit nor rank", "suit": "no suit"}
        return sentences(
            f"Your card goes face up on the pile, and must be one that {_MATCHES[rules.matches]}.",
            self.the_order * (rules.matches in ("higher", "next")),
            "The highest and the lowest rank are neighbours." * (rules.matches == "next"),
            f"A card with {lacks.get(rules.matches, 'no rank')} goes on any card, and any card "
            "goes on it." * bool(matching.unsorted - rules.wild_cards),
            "Any card starts a new pile."
            * (rules.takes_pile or rules.take_top or not rules.hand_size),
            self._when_stuck,
            "Whoever is made to draw still takes their turn."
            * (
                not rules.stacks_draws and any(" draws " in rule.text for rule in rules.house_rules)
            ),
        )

    @property
    def _rows(self) -> str:
        rules, places = self.rules, self.rules.matching.places
        openers = dict.fromkeys(rules.deck.rank_of[card] for card in places if not places[card])
        first = listed([with_article(self.rank(rank)) for rank in openers] or ["any card"], "or")
        return sentences(
            f"Each suit has a row in the middle, which is begun with {first}. Either begin a row, "
            "or put the next card of its suit at one of its ends.",
            self.the_order,
            "A second copy of a card goes on the first." * (not rules.deck.has_each_card_once),
            "A card that has no place in a row may be played at any time, and is set aside."
            * (len(places) < len(rules.deck.cards)),
        )

    @property
    def _when_stuck(self) -> str:
        rules = self.rules
        if rules.may_hold_back:
            text = f"If you cannot play, or would rather not, {_STUCK[rules.stuck]}."
        else:
            text = f"You must play if you can. If you cannot, {_STUCK[rules.stuck]}."
        return text + " With nothing to draw, pass." * (rules.stuck not in ("pass", "pile"))

    @property
    def matching_in_brief(self) -> str:
        return f"{_MATCHES_IN_BRIEF[self.rules.matches]} {self.if_stuck}"

    @property
    def if_stuck(self) -> str:
        return f"If you cannot, {_STUCK[self.rules.stuck].partition(',')[0]}."

    @property
    def melds(self) -> str:
        rules, more = self.rules, f"{self.rules.meld_size} or more cards"
        in_suit = " of one suit" * bool(rules.deck.suits)
        return sentences(
            f"A set is {more} of one rank." * rules.melding.sets,
            f"A run is {more}{in_suit}, with ranks in a row. {self.the_order}" * rules.melding.runs,
            "To meld is to lay one face up on the table.",
            "You may also add cards to anyone's meld, one at a time." * rules.adds_to_melds,
            "You need not keep a card to play." * rules.plays_a_card,
        )

    @property
    def melds_in_brief(self) -> str:
        rules = self.rules
        kinds = {"both": "sets and runs"}.get(rules.meld_kinds, rules.meld_kinds)
        adding = ", or add to any" * rules.adds_to_melds
        return f"Lay down {kinds} of {rules.meld_size} or more{adding}."

    @property
    def books(self) -> str:
        return sentences(
            f"A book is {self.rules.book_size} cards of one rank. As soon as you hold one, even "
            "from the deal or out of turn, lay it face up in front of you.",
            "A wild card counts only as itself in a book." * bool(self.rules.wild_cards),
        )

    @property
    def asking(self) -> str:
        return sentences(
            "Ask one rival, aloud, for a rank of which you hold a card. They must hand you all "
            "that they have of it, face up. If they have none, they say “Go fish!”, and you draw a "
            "card if the stock has one.",
            self.cards_without_rank,
        )

    @property
    def wild_cards(self) -> str:
        return self.look.dress(self.rules.deck.described(self.rules.wild_cards))

    @property
    def what_is_wild(self) -> str:
        is_one = sum(self.rules.deck.face[card].copies for card in self.rules.wild_cards) == 1
        is_one |= self.wild_cards.startswith("the ") and len(self.rules.wild_cards) == 1
        return f"{capitalised(self.wild_cards)} {'is' if is_one else 'are'} wild."

    @property
    def how_wild(self) -> str:
        rules = self.rules
        then = "name the suit that must follow" if rules.matching.names_suits else "any may follow"
        return sentences(
            "A wild card has no place in the rows, which skip its rank."
            * (rules.matches == "rows"),
            f"A wild card goes on any card, and then {then}."
            * (rules.has_pile and bool(rules.matches)),
            "A meld may hold one wild card, which stands for a card that it lacks, and stays there."
            * bool(rules.meld_size),
        )

    @property
    def the_stock(self) -> str:
        rules = self.rules
        has_discards = rules.has_pile or rules.hand_limit
        if not (rules.reshuffles and has_discards and (rules.draws_first or rules.stuck != "pass")):
            return ""
        often = {1: "once", 2: "twice"}.get(rules.reshuffles, f"{rules.reshuffles} times")
        piles = ["all of the pile but its top card"] * rules.has_pile
        may_set_aside = rules.hand_limit or rules.bluff_penalty or rules.house_rules
        piles += ["any cards that were set aside"] * bool(may_set_aside)
        return (
            f"When the stock is too small for a draw, shuffle {', and '.join(piles)}, and put "
            f"them under it. Do so at most {often} in a {self.round}."
        )

    # The end

    @property
    def _blocked(self) -> str:
        if self.rules.draws_first:
            return "a turn begins with nothing left to draw"
        if self.rules.asks and not self.rules.plays_a_card:
            return "the stock is gone, and no more can be laid down"
        return "everyone in turn has passed"

    @property
    def the_end_of_play(self) -> str:
        if self.rules.first_out_wins:
            return ""
        if self.rules.plays_on:
            return f"A player with no cards left sits out. Play ends when {self._blocked}."
        return f"Play ends as soon as a player has no cards left, or when {self._blocked}."

    @property
    def winning(self) -> str:
        side = self.side
        return (
            f"The first player with no cards left wins{', with their team' * (side == 'team')}. "
            f"If before that {self._blocked}, the {side} with the fewest cards wins, and those "
            "who are level share the win."
        )

    @property
    def going_out(self) -> str:
        """Where a house rule can fill or empty a hand at the last moment."""
        rules = self.rules
        if rules.plays_on or not any(
            words_in(rule.sentence) & _CHANGES_A_HAND for rule in all_rules(rules)
        ):
            return ""
        return sentences(
            "A house rule takes effect before anyone is out, even one that a last card sets off. "
            "Only a player who has no cards after it is out.",
            "Draws that are still being passed on are then dropped." * rules.stacks_draws,
        )

    @property
    def aim(self) -> str:
        rules = self.rules
        if rules.scoring == "books":
            return f"Lay down the most {'melds' if rules.meld_size else 'books'}."
        return (
            "Lay down valuable cards."
            if rules.scoring == "laid"
            else "Get rid of your cards first."
        )

    @property
    def round_points(self) -> str:
        rules = self.rules
        if rules.first_out_wins:
            return ""
        laid = listed(["meld"] * bool(rules.meld_size) + ["book"] * bool(rules.book_size) or [""])
        verb = "adds" if self.goal.point_value < 0 else "loses"
        text = {
            "out": "Whoever went out scores the value of the cards that their rivals hold. If "
            "nobody did, whoever holds the least value scores by how much each rival's is more.",
            "left": f"Each player {verb} the value of the cards that they still hold.",
            "laid": "Each player scores the value of the cards that they laid down, less that of "
            "the cards that they still hold.",
            "books": f"Each player scores a point for each {laid} that they laid down.",
        }[rules.scoring]
        is_judged = self.goal.scale.counts_rounds
        return sentences(
            text,
            self._values * (rules.scoring != "books"),
            f"The best score wins the {self.round}, and the worst loses it. If all are level, "
            "nobody does." * is_judged,
        )

    @property
    def round_points_in_brief(self) -> str:
        return {
            "out": "Whoever goes out scores what the rivals hold.",
            "left": "The cards that you still hold count against you.",
            "laid": "Score what you laid down, less what you hold.",
            "books": f"A point for each {'meld' if self.rules.meld_size else 'book'}.",
        }[self.rules.scoring]

    @property
    def _values(self) -> str:
        rules = self.rules
        if rules.card_values == "one":
            return "Each card is worth 1."
        if rules.has_printed_values:
            return "Each card is worth the value printed on it."
        has_ace = rules.rising_ranks[:1] == ("A",)
        parts = [f"A wild card is worth {rules.wild_value}"] * bool(rules.wild_cards)
        parts += [f"{with_article(self.rank('A'))} is worth 1"] * has_ace
        parts += ["a card with a number is worth that number", f"any other {COURT_VALUE}"]
        return f"{capitalised(listed(parts))}."
