"""What chips are worth: pots, prices, prizes, and push or fold. Amounts are exact."""
