"""From a spot to its equity: the choice of method, the result and what explains it."""
