"""A game with people in it: the host, a connection for each person, frames and replays."""
