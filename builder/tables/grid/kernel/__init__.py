"""The grid's rules and its bots' thinking, written once, in plain Python that numba can compile.

So it keeps to whole numbers in flat arrays, and allocates nothing. `layout` says what is where.
"""
