"""`builder games`: the library."""

from builder.catalog import GAMES
from builder.cli.options import AsJson
from builder.cli.output import print_json, say
from builder.games.declared import games_at
from builder.tables import TABLES


def command(as_json: AsJson = False) -> None:
    """List the bundled games. Each id is a GAME, and a value for --on."""
    if as_json:
        print_json(
            [
                {"id": game.id, "title": game.name, "table": game.table, "players": game.players}
                for game in GAMES.values()
            ]
        )
        return
    width = max(map(len, GAMES))
    for spec in TABLES.values():
        say(spec.name)
        for game in games_at(spec.id):
            say(f"  {game.id:{width}}  {game.name}, for {game.players}: {game.tagline}")
