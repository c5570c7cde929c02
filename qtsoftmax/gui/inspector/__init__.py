"""The table of one update, number by number."""
