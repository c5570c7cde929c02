"""The mathematics, in NumPy only. Start reading at `softmax.py`."""
