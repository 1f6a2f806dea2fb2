"""A game that was bundled later takes over no file that only shares its name."""

from builder.document import known_games
from builder.document.known_games import KnownGame
from builder.games.open_game import open_game
from tests import toy_game

FRENCH = """Sticks

Chaque joueur prend une ou deux baguettes dans le tas, puis le joueur suivant fait de même.
Celui qui prend la dernière baguette du tas gagne la partie, et les autres ont perdu.
"""


def test_a_rules_text_is_matched_only_to_the_games_that_may_stand_in(monkeypatch, tmp_path):
    toy_game.install(monkeypatch)
    later = KnownGame("Sticks", "sticks", ("push-your-luck", "race-to-finish"))
    monkeypatch.setattr(known_games, "KNOWN_GAMES", (*known_games.KNOWN_GAMES, later))
    for title, game in (("Sticks", "kemps"), ("King", "king")):
        path = tmp_path / "rules.txt"
        path.write_text(FRENCH.replace("Sticks", title), encoding="utf-8")
        suggestion = open_game(path).suggestion
        assert suggestion.notices and suggestion.game == game
