"""Editors for the sentence of a house rule: typed with completion, or built from menus."""
