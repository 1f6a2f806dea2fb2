from builder.engine.phases import variants
from tests.engine.phases.support import dealt
from tests.scripted import drive, rules


def test_the_table_votes_on_the_next_variant():
    round_ = dealt("try-a-rule", variants_on_offer={"a": "A", "b": "B", "c": "C"})
    drive(variants.choose(round_), (0, "a"), (1, "c"), (2, "b"), (3, "c"))
    assert round_.variant == "c"


def test_the_leader_chooses_the_next_variant():
    offer = {"a": "A", "b": "B"}
    round_ = dealt("powerful-make-the-rules", "king", scores=[0, 5, 90, 7], variants_on_offer=offer)
    drive(variants.choose(round_), (2, "b"))
    assert round_.variant == "b"


def test_an_event_card_changes_one_rule_for_its_round_only():
    round_, texts = dealt("events-and-shocks"), set()
    for _ in range(60):
        round_.rules = round_.context.rules
        variants.turn_event_card(round_)
        changed = [k for k, v in vars(round_.rules).items() if v != vars(round_.context.rules)[k]]
        assert len({*changed} - {"sources"}) + (round_.ledger.multipliers[-1].amount == 2) == 1
        texts.add(round_.context.events[-1].data["text"])
    assert len(texts) == len(round_.rules.table.event_cards)


def test_no_event_card_doubles_a_common_task():
    assert {card.weight for card in variants.event_cards(rules(add="traitor"))} == {1}
