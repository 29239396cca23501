"""Hand histories: reading them, stepping through them and adding up their results.

A reader in `formats/` fills a `RawHand` with what the text says. `build_hand` works out the pots
and checks the money, which gives a `HandHistory`. `live/` makes one from the user's taps.
"""
