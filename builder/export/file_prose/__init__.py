"""Keeps the prose of a game file true to its rules, without losing a designer's own words."""
