"""The Check my code tab. It reads logs, and never runs code."""
