"""Judges someone else's updates. Start reading at `mistakes.py`, then `judge.py`."""
