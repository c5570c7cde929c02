"""Widgets, containers and actions that know nothing of the session."""
