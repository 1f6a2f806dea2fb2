"""What the tricks table always does, in words."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import VERDICT, TableSentence
from builder.engine.phases.bets import winning_counts
from builder.engine.phases.perks import points_count
from builder.engine.words import capitalised, counted, listed, sentences
from builder.tables.tricks.blocks import contracts, paragraphs, trumps
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.deal_rules import (
    BURIED_CARDS,
    cards_each,
    deals_of_each_size,
    is_predicted,
    may_stop_early,
    openers,
    prices_count,
    stock_sizes,
)
from builder.tables.tricks.dealing import first_dealers_card
from builder.tables.tricks.words import highest_rank, left_out


def _pack(w: TrickWords) -> str:
    rules, deck = w.rules, w.rules.deck
    out = [f"the {w.card(card)}" for card in rules.places.of if card not in deck.cards]
    keeper = "" if rules.secret_scores else ", and keeps the score for the whole match"
    order = f"From low to high, the ranks are {listed(map(w.rank, deck.ranks))}."
    return sentences(
        f"With {rules.players} players, take out {listed(out)}." if out else "",
        order if deck.faces or deck.order else _high(w),
        "Leave the other ranks out."
        * (len(rules.places.of) < sum(f.copies for f in deck.face.values())),
        "To find the first dealer, deal cards face up round the table: whoever gets the "
        f"{w.card(first_dealers_card(rules))} deals first{keeper}.",
        f"The deal then moves to the {w.way}.",
    )


def _high(w: TrickWords) -> str:
    return f"{capitalised(w.look.dress(highest_rank(w.rules.deck)))} are high."


def _deal(w: TrickWords) -> str:
    rules = w.rules
    extra = BURIED_CARDS if rules.cards_kept else 0
    sizes = [cards_each(rules, deal) + extra for deal in deals_of_each_size(rules)]
    each = f"{counted(sizes[0], 'card')} each"
    if len(set(sizes)) > 1:
        each += f" in the first deal, then {listed(map(str, sizes[1:]))}"
        each += ", and so round again" if rules.rounds > len(sizes) else ""
    return sentences(
        _spare_hand(w),
        f"Shuffle, and deal {each}.",
        f"After the first deal, deal {BURIED_CARDS} fewer: each player takes back the cards that "
        "they buried, which stay out of the shuffle."
        if rules.cards_kept and rules.takes_back_buried
        else "",
        f"The rest lie face down as a stock{', and score for nobody' * (not rules.drawing)}."
        if any(stock_sizes(rules))
        else "",
    )


def _spare_hand(w: TrickWords) -> str:
    if not w.rules.spare_hand:
        return ""
    if not w.has_penalty_cards:
        return "Lay four cards aside at random, unseen, as a spare hand."
    chosen = w.rules.schedule == "dealer" and not w.rules.terms_chooser
    return (
        f"Take out the penalty cards{' of every contract that may be chosen' if chosen else ''}, "
        "lay four of the rest aside at random, unseen, as a spare hand, and put the penalty "
        "cards back."
    )


def tricks(w: TrickWords) -> str:
    rules = w.rules
    others = "adds one, face down" if rules.follow_together else "adds one"
    bound = any(c.when_void != "anything" or c.forced for c in w.played_contracts)
    follow = "Follow suit if you can" + (
        ", unless you play a wild card" if rules.wild_cards else ""
    )
    otherwise = "any card that the contract allows" if bound else "any card"
    winners = ["the highest card of the suit led"]
    if trumps.are_possible(w):
        may = not rules.must_beat and all(c.when_void != "trump" for c in rules.contracts)
        otherwise += " (nobody has to trump)" if may else ""
        winners.insert(0, "the highest trump")
    if rules.wild_cards:
        winners.insert(0, "the first wild card played to it")
    until = "nothing is left to score" if _may_stop(w) else "all the cards are played"
    if w.together:
        until = "the task is done or has failed"
    opened = [bool(openers(rules, contract)) for contract in w.played_contracts]
    chosen = ", unless the Lead perk says otherwise" if rules.has_perks else ""
    chosen = ", unless the contract says who does" if any(opened) else chosen
    first = f"The player on the dealer's {w.way} leads a card to the first trick{chosen}"
    first = "One player leads a card" if all(opened) else first
    beat = " Either way, you must beat the trick if you can." if rules.must_beat else ""
    return (
        f"{first}, and each of "
        f"the others {others}. {follow}; otherwise play {otherwise}.{beat} The trick is won by "
        f"{'; failing that, by '.join(winners)}. Its winner captures its cards and leads to the "
        f"next, until {until}."
    )


def _drawing(w: TrickWords) -> str:
    if not (w.rules.drawing and any(stock_sizes(w.rules))):
        return ""
    return sentences(
        "After each trick, while the stock lasts, everyone draws a card from it, the winner first.",
        "Until it is gone you may play any card, and need not follow suit."
        * (w.rules.drawing == "free"),
    )


def tricks_in_brief(w: TrickWords) -> str:
    winner = "Highest trump, or else highest" if trumps.are_possible(w) else "Highest"
    return f"Follow suit. {winner} of the suit led, wins and leads."


def _may_stop(w: TrickWords) -> bool:
    return any(may_stop_early(w.rules, contract) for contract in w.rules.contracts)


def _predicting(w: TrickWords) -> str:
    """For contracts that ask for predictions themselves."""
    names = [f"“{c.name}”" for c in w.played_contracts if is_predicted(w.rules, c)]
    if w.rules.predictions or not names:
        return ""
    only = w.look.dress(f"Only in {listed(names)}.") if len(w.rules.contracts) > 1 else ""
    return sentences(only, paragraphs.predict(w))


def _adding_up(w: TrickWords) -> str:
    if not any(prices_count(w.rules, contract) for contract in w.played_contracts):
        return ""
    return "Each player scores their own tricks and captured cards, as the contract says."


def _verdict(w: TrickWords) -> str:
    """Told only where something depends on it."""
    rules, scale = w.rules, w.goal.scale
    if w.together or not (winning_counts(rules) or rules.secret_scores):
        return ""
    best, worst = ("highest", "lowest")[:: rules.as_scored(rules.point_sign)]
    losing = f", and whoever has the {worst} loses it"
    return (
        f"Whoever now has the {best} points for the deal wins it"
        f"{losing if scale.per_loss or rules.secret_scores else ''}. Those who tie all do, "
        "but if everyone is level, nobody does."
    )


def _double_and_insurance(w: TrickWords) -> str:
    rules = w.rules
    if not (rules.has_perks and points_count(rules)):
        return ""
    prizes = ["sets"] * bool(rules.set_stakes) + ["runs"] * bool(rules.run_points)
    prizes += ["suits"] * bool(rules.region_stakes) + ["bids"] * rules.sides_bid
    prizes += ["tricks over a number"] * rules.has_tricks_over
    half = "upwards (−7½ becomes −7)" if rules.as_scored(1) > 0 else "downwards (7½ becomes 7)"
    return sentences(
        "If anyone used either perk, take the average of every player's own points so far"
        f"{paragraphs.also_counted(w)}.",
        f"Leave out what teams scored for {listed(prizes)}." if rules.has_team_prizes else "",
        f"Round it to the nearest point, a half {half}. A player's gap is their "
        "own points less that average. Double adds the gap, be it plus or minus. Insurance makes "
        "up half of a gap that is worse than the average, dropping any half point.",
    )


SENTENCES = (
    TableSentence(Step.SET_UP, _pack, brief=lambda w: f"{_high(w)} The deal moves {w.way}."),
    TableSentence(Step.SET_UP, contracts.penalty_card_for_perks, brief=""),
    TableSentence(Step.DEAL, contracts.in_full, brief=contracts.in_brief),
    TableSentence(Step.DEAL, lambda w: left_out(w.rules), brief=""),
    TableSentence(Step.DEAL, _deal),
    TableSentence(Step.DEAL, trumps.of_contracts_at_the_deal, closes_step=True),
    TableSentence(
        Step.BEFORE_PLAY, trumps.of_contracts_before_play, title="Trumps", brief=trumps.in_brief
    ),
    TableSentence(
        Step.BEFORE_PLAY,
        _predicting,
        closes_step=True,
        title="Predictions",
        phase="predictions",
        brief="Predict your tricks where the contract asks for it.",
    ),
    TableSentence(Step.PLAY, _drawing, closes_step=True),
    TableSentence(Step.SCORE, _adding_up, title="The contract", brief=""),
    TableSentence(
        Step.SCORE, _double_and_insurance, title="Double and Insurance", phase="has_perks", brief=""
    ),
    TableSentence(
        Step.SCORE,
        _verdict,
        title="Who won the deal",
        phase=VERDICT,
        brief="The best score wins the deal.",
    ),
)
