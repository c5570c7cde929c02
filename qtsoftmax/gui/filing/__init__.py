"""Opening, importing, saving, exporting and recovering work."""
