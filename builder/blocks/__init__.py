"""What each block does to the rules, and the rules in words."""
