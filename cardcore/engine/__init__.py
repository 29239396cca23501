"""Dealing, scoring and showdown, for many deals at once."""
