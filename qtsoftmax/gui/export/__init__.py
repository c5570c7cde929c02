"""Figures, animations and worksheets. They are painted from a frame, so they need no window."""
