"""Rules, cards, the match, its phases, the two tables, seat views and events."""
