"""The table with one row per update."""
