"""A spot's equity, and all that explains it or decides from it."""
