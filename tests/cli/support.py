"""Game files in the current folder."""

from pathlib import Path

from builder.games.open_game import open_game

DIFFERS = "What differs in this version"


def design_in(name):
    return open_game(Path(name)).design


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def retype(source, old, new, name="mine.md"):
    assert old in text_of(source)
    Path(name).write_text(text_of(source).replace(old, new), encoding="utf-8", newline="\n")


def own_game():
    file = open_game("kemps")
    design = file.design.with_title("Nab").with_fact("From", None).with_intro("A game of mine.")
    file.save(design.with_section("How to play", "Nab cards, and shout."), "mine.md")
