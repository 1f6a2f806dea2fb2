import pytest

from builder.games import SETTINGS, compile_design
from tests.scripted import design

AT_KING = compile_design(design("king")).declared_settings


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("gravity", False, "no"),
        ("schedule", "dealer", "The dealer chooses"),
        ("max_rounds", 9, "9 rounds"),
        ("max_rounds", 1, "1 round"),
        ("decision_limit_s", 1, "1 s"),
        ("rounds", 0, "usual"),
        ("target_score", 0, "none"),
        ("refill", 0, "0 cards"),
        ("hand_sizes", [3, 4], "3, 4"),
        ("hand_sizes", [], "all"),
        ("routes", [[1, 2], [3]], "1, 2; 3"),
        ("painted", {"a1": "missing"}, "a layout of its own"),
        ("schedule", "not allowed", "not allowed"),
    ],
)
def test_a_value_is_said_in_words(key, value, words):
    assert (AT_KING.get(key) or SETTINGS[key]).in_words(value) == words
