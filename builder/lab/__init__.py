"""Bots play batches of matches, and the lab says what a design is like and what a change did."""
