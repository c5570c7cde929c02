"""Painting that several views and the figures share."""
