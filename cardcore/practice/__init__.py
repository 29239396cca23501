"""Drills: questions drawn from a seed, whose answers come from the rest of the core."""
