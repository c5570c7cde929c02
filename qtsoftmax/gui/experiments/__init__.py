"""Tabs that ask "what if": pinned runs, a sweep of rates, and the loss landscape."""
