"""A `Design`, and game files read and written without loss."""

from builder.document.design import Design, HouseRule

__all__ = ["Design", "HouseRule"]
