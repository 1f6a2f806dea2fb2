"""Players that choose from a seat's view, and the loop that seats them at a match."""
