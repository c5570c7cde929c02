"""Keeps a person's text from being run by a spreadsheet."""

import re

_FORMULA = re.compile(r"""\s*(?![+-]?[\d.]+$)[=+\-@"]""")


def inert(text: str) -> str:
    """Put an apostrophe before text that begins like a formula. A signed number is left alone."""
    return f"'{text}" if _FORMULA.match(text) else text
