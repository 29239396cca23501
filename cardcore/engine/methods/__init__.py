"""The methods that count or sample a spot's deals, one to a module."""
