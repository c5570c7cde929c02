"""Speed and memory, each beside its baseline. Run with `make bench`."""
