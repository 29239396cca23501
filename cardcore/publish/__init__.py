"""Links, and text for posts."""
