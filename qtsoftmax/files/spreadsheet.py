"""Keeps a person's text as text on its way through a spreadsheet, and back."""

import re

MISSING = frozenset(
    {"", "?", "？", "NA", "N/A", "n/a", "NaN", "nan", "NAN", "NULL", "null", "#N/A", "<NA>", "欠損", "欠測"}
)
_NOT_TEXT = re.compile(r"""(?!(0|-?[1-9]\d{0,14})$)(\s*[=+\-@"'＝＋－＠]|[\d.,]+(e[+-]?\d+)?%?$)""", re.ASCII)


def inert(text: str) -> str:
    """Put an apostrophe before text that would be taken for a formula, a number or a missing value.

    A plain whole number is left alone: it reads back as itself.
    """
    return f"'{text}" if _NOT_TEXT.match(text) or (text and text in MISSING) else text


def revived(text: str) -> str:
    """The opposite of `inert`."""
    return text[1:] if text.startswith("'") and inert(text[1:]) == text else text
