"""Who may know what of perks, auctions, ballots and event cards, for the leak check."""

from tests.audiences.allowed import OWN_ANSWER, PUBLIC, Allowed, Audiences, owner, side

AUDIENCES = Audiences(
    facts={"shock|power|earned|unused|purse": PUBLIC},
    choices={
        "bid|perk": OWN_ANSWER,
        "terms": Allowed(
            lambda past, data: (side if past.rules.terms_chooser == "leader" else owner)(past, data)
        ),
    },
)
