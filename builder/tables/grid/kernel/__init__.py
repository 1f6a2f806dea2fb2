"""The grid's rules of play, written once: they run as plain Python, or compiled by numba.

So they keep to whole numbers in flat arrays, and allocate nothing. `layout` says what is where.
"""
