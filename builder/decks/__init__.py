"""A designer's deck: its rows checked, turned into a `Deck`, and read from spreadsheets."""

from builder.decks.rows import USUAL_ROWS, RowFault, deck_of, face_of, faults_in

__all__ = ["USUAL_ROWS", "RowFault", "deck_of", "face_of", "faults_in"]
