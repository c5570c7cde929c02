"""The plot of the points and the boundaries."""
