"""The tricks table: contracts, trumps and tricks."""
