"""Sealed decks: a host reveals cards one by one, and viewers check that the deck never changed."""
