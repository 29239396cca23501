"""Cards, games, ranges, spots, pots and the ranking of hands."""
