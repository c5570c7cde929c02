"""How numbers and symbols are written for a person."""

import math

MINUS = "−"
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: float, decimals: int = 4) -> str:
    """Fixed decimals, except where they would hide a number that is not zero, or run very long."""
    size = abs(value)
    if not math.isfinite(size):
        return "overflow"
    if size >= 1e6:
        text = _scientific(size, decimals)
    elif 0 < size < 10.0**-decimals:
        text = _scientific(size, max(1, decimals - 3))
    else:
        text = f"{size:.{decimals}f}"
    return MINUS + text if value < 0 else text


def exact(value: float) -> str:
    """The shortest text that reads back as the same number."""
    mantissa, e, exponent = repr(float(value) + 0.0).removesuffix(".0").partition("e")
    return mantissa + e + (exponent and str(int(exponent)))


def percent(share: float) -> str:
    """A share that is not all or nothing never shows as 100 % or 0 %."""
    decimals = 1
    while 0 < share < 1 and round(100 * share, decimals) in (0, 100):
        decimals += 1
    return f"{100 * share:.{decimals}f}".removesuffix(".0") + " %"


def sub(*indices: int) -> str:
    """Python indices as a subscript that counts from 1: (1, 0) is ₂₁, and (11, 0) is ₁₂,₁."""
    return ("" if max(indices) < 9 else ",").join(str(i + 1) for i in indices).translate(_SUBSCRIPTS)


def _scientific(size: float, decimals: int) -> str:
    mantissa, exponent = f"{size:.{decimals}e}".split("e")
    return f"{mantissa}e{int(exponent)}"
