"""The views and controls around the canvas."""
