"""A hand that has no history file, and is entered action by action."""
