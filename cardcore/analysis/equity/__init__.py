"""From a spot to its equity: the choice of method, the count and the result."""
