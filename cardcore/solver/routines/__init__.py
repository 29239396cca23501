"""The solver's inner loops, which run in a workspace.

A *row* has a number for each of one player's hands on one board, four hands to a quad. A *pass*
works for one player. Going down the tree it splits the opponent's *reach*, which is how often each
hand gets there. Coming back it adds up the *value* of each of the player's own actions, and learns.
"""
