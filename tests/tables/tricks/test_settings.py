import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.errors import UsageError
from builder.games import checked_setting
from builder.tables.tricks.blocks.contract_json import contract_json, parse_contracts
from builder.tables.tricks.blocks.presets import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
def test_contracts_come_back_the_same_from_their_stored_form(preset):
    contracts = parse_contracts(PRESETS[preset]["contracts"])
    assert parse_contracts([contract_json(contract) for contract in contracts]) == contracts


def test_a_contract_needs_only_a_name_or_the_id_of_one_that_ships():
    own, known = parse_contracts([{"name": "Queens pay!"}, "no-queens"])
    assert (own.id, known.card_points("QS")) == ("queens-pay", -50)


@pytest.mark.parametrize(
    ("contracts", "cause"),
    [
        ([], "a list of 1 to 40"),
        ("no-queens", "a list of 1 to 40"),
        (["no-men", "no-queen"], "Contract 2 .* did you mean no-queens"),
        ([7], "an id, or an object"),
        ([{}], "needs a name"),
        ([{"name": "A", "per-trick": 1}], "did you mean per_trick"),
        ([{"name": "A", "per_trick": 1.5}], "'per_trick' must be a whole number"),
        ([{"name": "A", "per_trick": 10**30}], "points must lie between"),
        ([{"name": "A", "trump": "spades"}], "'trump' must be one of"),
        ([{"name": "A", "cards": {"10H": 1}}], "'10H' is not a suit"),
        ([{"name": "A", "cards": {"H": True}}], "an object of whole numbers"),
        ([{"name": "A", "tricks": {"0": 1}}], "'0' is not a trick"),
        ([{"name": "A", "forced": ["K"]}], "'K' is not a card"),
        ([{"name": "A\nB"}], "one line"),
        ([{"name": "A"}, {"name": "A", "per_trick": 1}], "another contract has the id 'a'"),
    ],
)
def test_a_bad_contract_is_refused_with_its_cause(contracts, cause):
    with pytest.raises(UsageError, match=cause):
        checked_setting("contracts", contracts)


@pytest.mark.parametrize(
    ("value", "sizes"), [(7, (7,)), ([1, 2], (1, 2)), ("3, 2 1", (3, 2, 1)), (0, ()), ("", ())]
)
def test_cards_each_is_a_number_or_a_list(value, sizes):
    assert checked_setting("hand_sizes", value) == sizes


@pytest.mark.parametrize("value", [27, -1, [1, 0], "many", True, [[1]], 2.0])
def test_other_hand_sizes_are_refused(value):
    with pytest.raises(UsageError, match="from 1 to 26"):
        checked_setting("hand_sizes", value)


KEYS = st.sampled_from(["id", "name", "deals", "cards", "tricks", "forced", "trump", "pool", "H"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3) | KEYS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@given(st.dictionaries(KEYS, JSON, max_size=2))
def test_any_json_is_either_a_contract_that_can_be_stored_or_a_usage_error(entry):
    try:
        contracts = parse_contracts([{"name": "A", **entry}])
    except UsageError as error:
        assert str(error).startswith("Contract 1")
    else:
        assert parse_contracts([contract_json(contracts[0])]) == contracts
