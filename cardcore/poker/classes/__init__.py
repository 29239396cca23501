"""Hand classes: what a combo has made on a board, and what it draws to.

Links hold their names, so a class never changes its meaning. docs/classes.md defines each.
"""
