"""The grid's rules of play and its bots' thinking, written once: plain Python that numba can compile.

So it keeps to whole numbers in flat arrays, and allocates nothing. `layout` says what is where.
"""
