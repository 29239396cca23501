"""Push or fold at a whole table, in chips or in prize money. Amounts are in big blinds."""
