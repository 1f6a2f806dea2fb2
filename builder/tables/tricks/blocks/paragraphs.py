"""The rulebook's paragraphs for the tricks table's own blocks."""

from builder.engine.phases.auction import Currency, currency_of
from builder.engine.words import capitalised, listed, sentences
from builder.tables.tricks.blocks import trumps
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.deal_rules import (
    BURIED_CARDS,
    cards_each,
    court_prices,
    may_leave_cards_out,
    only_predictions_score,
    prediction_pays,
)
from builder.tables.tricks.patterns import SET_NAMES
from builder.tables.tricks.places import BLACK_QUEENS, USUAL_DECK
from builder.tables.tricks.rewards import deals_between_counts, region_pays
from builder.tables.tricks.words import highest_rank, only_twos_are_wild, which_are_wild


def pie(w: TrickWords) -> str:
    return (
        "Once a player has named a trump or none, the player on their left may exchange whole "
        "hands with them, without seeing theirs first. The exchange is final, the trump stands, "
        "and each of the two knows the other's cards. So name a trump that makes the hands even. "
        "In a deal in which nobody names a trump there is no exchange."
    )


def bury(w: TrickWords) -> str:
    rules = w.rules
    kept = "the rest" if rules.hand_sizes else f"the other {cards_each(rules, 1)}"
    later = " They wait in front of you, and are part of your next hand."
    barred = "You may not bury a penalty card while you hold any other. " * w.has_penalty_cards
    return (
        f"All at once, each player buries {BURIED_CARDS} cards face down, and plays with {kept}. "
        f"{barred}Buried cards score nothing, "
        f"and only their owner may look at them.{later if rules.takes_back_buried else ''}"
    )


def bury_in_brief(w: TrickWords) -> str:
    later = " They return in your next hand." if w.rules.takes_back_buried else ""
    return f"Bury {BURIED_CARDS} cards.{later}"


def combinations(w: TrickWords) -> str:
    each, best, other = w.rules.combination_points, "adds its worth to", "takes its worth off"
    if w.rules.as_scored(each) < 0:
        best, other = other, "adds its worth"
    high = w.look.dress(highest_rank(w.rules.deck))
    return (
        "All at once, each player may show everyone one combination, and keeps it in hand. A run "
        f"is three or more cards in a row in one suit, {high} high, and is worth {each} for each "
        f"card: show all of it, never a part. Four of a kind is worth {8 * each}. The best is the "
        "one worth most; between equals, the one with the highest card; and if they are still "
        "level, each of them. "
        f"Whoever showed a best one {best} their points for the deal, and whoever showed any other "
        f"{other}. Showing nothing costs nothing."
    )


def predict(w: TrickWords) -> str:
    in_turn = f"In turn from the dealer's {w.way}, each player"
    if not w.rules.sides_bid:
        return (
            f"{in_turn} says aloud how many tricks they will take, from none to all. The numbers "
            "need not add up to the tricks that there are."
        )
    return sentences(
        f"{in_turn} bids a number of tricks, and promises to take at least as many.",
        "Partners add their bids together, and may not bid more tricks than there are."
        * (w.rules.sides == "teams"),
        "A bid of none is nil: a promise to take no trick at all." * bool(w.rules.nil_points),
    )


def predict_in_brief(w: TrickWords) -> str:
    rules, price = w.rules, w.rules.price
    if not rules.sides_bid:
        exact = f"{price(rules.exact_points)}, and {price(rules.exact_trick_points)} a trick"
        return f"Predict your tricks. If exact: {exact}."
    return sentences(
        f"Bid your tricks: ±{rules.bid_points} each.",
        f"Nil: ±{rules.nil_points}." * bool(rules.nil_points),
        f"{rules.bag_limit} overtricks: {price(-rules.bag_points)}." * bool(rules.bag_limit),
    )


def _bids_paid(w: TrickWords) -> str:
    rules, price = w.rules, w.rules.price
    return sentences(
        f"A {w.side} that took at least the tricks of its bid scores {price(rules.bid_points)} for "
        f"each trick bid, and {price(rules.overtrick_points)} for each overtrick. One that fell "
        f"short scores {price(-rules.bid_points)} for each trick bid.",
        f"Nil scores {price(rules.nil_points)} if its bidder took no trick, and otherwise "
        f"{price(-rules.nil_points)}; any tricks still count as the {w.side}'s."
        * bool(rules.nil_points),
        f"Overtricks are also bags, and are kept from deal to deal. Whenever a {w.side} has "
        f"{rules.bag_limit}, it gives them up, and scores {price(-rules.bag_points)}."
        * bool(rules.bag_limit),
    )


def predictions_paid(w: TrickWords) -> str:
    rules = w.rules
    more = f", and {rules.price(rules.exact_trick_points)} more for each of them" * bool(
        rules.exact_trick_points
    )
    replaced = [f"“{c.name}”" for c in w.played_contracts if only_predictions_score(rules, c)]
    beside = "This is on top of the contract's points."
    if len(replaced) == len(w.played_contracts):
        beside = "It takes the place of the contract's points."
    elif replaced:
        names = w.look.dress(listed(dict.fromkeys(replaced)))
        beside = f"In {names} this is all that the contract scores; elsewhere it is on top."
    if rules.sides_bid:
        return f"{_bids_paid(w)} {beside}"
    return (
        f"A player who took exactly the tricks that they predicted scores "
        f"{rules.price(rules.exact_points)}{more} (for two tricks, "
        f"{rules.price(prediction_pays(rules, 2))}). One who took more or fewer scores "
        f"nothing for it. {beside}"
    )


def secret_partners(w: TrickWords) -> str:
    rules = w.rules
    # An idle block is described too, and its deck may lack them.
    clubs, spades = (
        w.card(card) if card in rules.deck.face else USUAL_DECK.name(card) for card in BLACK_QUEENS
    )
    return sentences(
        f"Whoever holds the {clubs} and whoever holds the {spades} when play begins "
        "are partners for the deal, against the rest. Nobody may say which side they are on: you "
        "find out as those two cards appear. One who holds both plays alone against the rest.",
        "So does one who holds the only one in any hand. If neither is in a hand, there are no "
        "sides in this deal."
        if may_leave_cards_out(rules)
        else "",
    )


def also_counted(w: TrickWords) -> str:
    """Points that came before play, and so have no step of their own in scoring."""
    rules = w.rules
    own = ["bids"] * (currency_of(rules) is Currency.POINTS and bool(rules.auction))
    own += ["the spare hand's price"] * rules.spare_hand
    own += ["combinations"] * bool(rules.combination_points)
    return f" ({listed(own)} included)" if own else ""


def secret_sides_paid(w: TrickWords) -> str:
    rules = w.rules
    each, higher = rules.side_stakes * rules.stake, w.goal.scale.favour > 0
    pays = (
        f"Then compare the two averages. Each player of the side with the "
        f"{'higher' if higher else 'lower'} one {'adds' if higher else 'takes off'} {each} for "
        f"each player of the other side, and each of those {'takes off' if higher else 'adds'} "
        f"{each} for each of the winners. If the averages are equal, nobody does."
    )
    return sentences(
        f"Each secret side adds up its players' own points for the deal{also_counted(w)} and "
        "divides by their number, dropping any fraction (−7½ becomes −7). Each of them scores "
        "that average instead.",
        pays if each else "",
    )


def signal(w: TrickWords) -> str:
    return (
        "All at once, each player chooses a card that is their highest, their lowest or their "
        "only one of its suit, shows it to their own side alone, and says which of the three it "
        "is. It stays in their hand. Apart from what a rule tells you to show or say, nothing "
        "may be said or signalled about a hand."
    )


def together(w: TrickWords) -> str:
    return (
        "Only the lead is played face up. The others then choose at the same time, each putting "
        "a card face down that they could legally play straight after the lead, and may not take "
        "it back. When all are down, turn them up; they count as played "
        f"{'anti' * w.rules.anticlockwise}clockwise from the leader."
    )


def _wild_noun(w: TrickWords) -> str:
    return "two" if only_twos_are_wild(w.rules) else "wild card"


def wild_cards(w: TrickWords) -> str:
    rules, wild = w.rules, _wild_noun(w)
    bound = any(c.no_lead or c.forced or c.when_void != "anything" for c in rules.contracts)
    return sentences(
        w.look.dress(which_are_wild(rules)),
        "You may lead one, or play one to any trick even if you could follow suit"
        + (", whatever a contract bans or demands." if bound else "."),
        "The earliest one played to a trick wins it"
        + (", over any trump." * trumps.are_possible(w) or "."),
        f"In all else a {wild} belongs to its printed suit: it scores as one of that suit, the "
        "others must follow that suit if it is led, and if it is your only card of the suit led "
        f"you must play it or another {wild}.",
    )


def wild_cards_in_brief(w: TrickWords) -> str:
    if only_twos_are_wild(w.rules):
        return "Play a two at any time: the first wins the trick."
    return f"{w.look.dress(which_are_wild(w.rules))} Play one at any time: the first wins."


def must_beat(w: TrickWords) -> str:
    rules, wild = w.rules, _wild_noun(w)
    target = "the card that was led" if rules.follow_together else "every card in the trick so far"
    return sentences(
        f"Of the cards that the other rules let you play, you must play one that beats {target}, "
        "if you have one, even when the trick is bad for you"
        + (" or a partner is winning it." if rules.sides in ("teams", "together") else "."),
        "So if you cannot follow suit, you must trump when that would win."
        if trumps.are_possible(w)
        else "",
        f"If only a {wild} would win, you must play a {wild}." if rules.wild_cards else "",
        "If none would win, play any of them.",
    )


def courts_priced(w: TrickWords) -> str:
    prices = court_prices(w.rules.deck, w.rules.court_points)
    return listed(f"{w.rank(rank)} {w.rules.price(price)}" for rank, price in prices.items())


def courts(w: TrickWords) -> str:
    return (
        f"In every deal, each high card that you captured scores too: {courts_priced(w)}. "
        "This is on top of anything that the contract gives or charges for the same card."
    )


def _high_only(w: TrickWords) -> str:
    return f"{capitalised(w.look.dress(highest_rank(w.rules.deck)))} are high only."


def _partners_pool_cards(w: TrickWords) -> str:
    return " Partners put their captured cards together, and score once." * (
        w.rules.sides == "teams"
    )


def sets(w: TrickWords) -> str:
    rules, worth = w.rules, w.rules.set_worth
    more = (
        f"Three of a kind scores {rules.amount(worth // 2)}."
        if rules.set_kind == "matching"
        else _high_only(w)
    )
    return (
        f"Each {w.side} that has {SET_NAMES[rules.set_kind]} among the cards captured in this "
        f"deal scores {rules.amount(worth)}. {more} Only your one best set counts. Its cards "
        f"may come from different tricks, and score in other ways too.{_partners_pool_cards(w)}"
    )


def runs(w: TrickWords) -> str:
    return (
        f"Each {w.side} lays out the cards captured in this deal, by suit and rank. Every "
        "card in a run of three or more in a row in one suit scores "
        f"{w.rules.amount(w.rules.run_points)}. {_high_only(w)} A run may come from different "
        f"tricks, and all your runs count.{_partners_pool_cards(w)}"
    )


def regions(w: TrickWords) -> str:
    deals = deals_between_counts(w.rules)
    when, then = "After each deal", ""
    if deals > 1:
        when = f"Keep a count of the cards of each suit that each {w.side} captures. After "
        when += f"deal {deals}" if deals == w.goal.length else f"every {deals} deals"
        if deals != w.goal.length:
            then = " The count then starts afresh. One that the match cuts short scores nothing."
    return (
        f"{when}, the {w.side} that has captured most "
        f"cards of a suit scores {w.rules.amount(region_pays(w.rules))} for it. If the lead in "
        f"a suit is shared, nobody scores for it.{then}{_partners_pool_cards(w)}"
    )


def play_to_lose(w: TrickWords) -> str:
    return f"{w.goal.ending} Wherever a rule speaks of the best result, it means the lowest."


def double(w: TrickWords) -> str:
    return (
        f"Once round from the dealer's left, each {w.side} may double one rival, but not one who "
        "has already doubled them. That rival says at once whether to redouble. Several may "
        "double the same rival, and a double costs nothing in itself."
    )


def doubles_settled(w: TrickWords) -> str:
    void = "A double between two who proved to be secret partners is void."
    return sentences(
        f"Settle each double. Each of the two {w.side}s adds their points for the deal less the "
        "other's, and twice that if it was redoubled: with −60 against −100, one adds 40 and the "
        "other takes off 40. Use the points as they stood before any double was settled.",
        "A team's points are those of its players together." if w.rules.sides == "teams" else "",
        void if w.rules.secret_partners else "",
    )
