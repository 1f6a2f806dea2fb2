"""The engine: rules, the match, its phases, views, events and the log. It names no table."""
