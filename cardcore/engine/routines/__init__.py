"""Poker's routines. `cardcore.compute.routines` says what a routine may use."""
