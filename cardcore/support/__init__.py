"""What every part uses and knows no poker: long work, JSON, tables of text and argument checks."""
