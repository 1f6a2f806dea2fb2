"""Who may know what of perks, auctions, ballots and event cards, for the leak check."""

from tests.audiences.allowed import (
    OWN_ANSWER,
    PUBLIC,
    Allowed,
    Audiences,
    asked_for,
    everyone,
    owner,
    side,
)

AUDIENCES = Audiences(
    facts={
        "power|built|earned|has-earned|unused|purse|perks-taken|perks-used|insured": PUBLIC,
        "demanded-of": Allowed(everyone, asked_for, tells_of_hands=True),
        "spaces|placing-order|worker|queued": PUBLIC,
        "prize|bid|sold|debt": PUBLIC,
        "ballot|ballot-vote|chosen-variant": PUBLIC,
    },
    choices={
        "bid|perk|space|demand": OWN_ANSWER,
        "terms": Allowed(
            lambda past, data: (side if past.rules.terms_chooser == "leader" else owner)(past, data)
        ),
    },
)
