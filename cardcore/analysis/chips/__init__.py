"""What chips are worth: pots, prices and prizes. Amounts are exact."""
