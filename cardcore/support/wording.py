"""Figures and lists as they stand in a sentence."""

from collections.abc import Sequence


def percent(share: float, margin: float | None = 0.0) -> str:
    """A share of 1, with any margin. Only the impossible is 0 and only the certain is 100.

    >>> percent(0.46214), percent(0.00001), percent(0.67, 0.0014)
    ('46.21%', '<0.01%', '67.00% ±0.14')
    """
    text = _fixed(100 * share, 2)
    if 0 < share < 1:
        text = {"0.00": "<0.01", "100.00": ">99.99"}.get(text, text)
    return f"{text}% {margin_text(margin)}" if margin else f"{text}%"


def whole_percent(share: float) -> int:
    """Only the impossible is 0 and only the certain is 100.

    >>> whole_percent(0.125), whole_percent(0.001), whole_percent(1)
    (13, 1, 100)
    """
    return int(100 * share if share in (0, 1) else min(max(100 * share + 0.5, 1), 99))


def margin_text(margin: float) -> str:
    """Half of an interval, in percentage points. That of an estimate is never 0.

    >>> margin_text(0.0014), margin_text(0.00003), margin_text(1e-9)
    ('±0.14', '±0.003', '±0.001')
    """
    points = 100 * margin
    return "±" + (_fixed(max(points, 0.001), 3) if 0 < margin < 0.00005 else _fixed(points, 2))


def _fixed(number: float, decimals: int) -> str:
    """A half rounds up, as it does on the page, where Python's formats round it to even.

    >>> _fixed(3.125, 2), f"{3.125:.2f}"
    ('3.13', '3.12')
    """
    above, below = number.as_integer_ratio()
    scale = 10**decimals
    return f"{(2 * above * scale + below) // (2 * below) / scale:.{decimals}f}"


def method_text(method: str, deals: int | None) -> str:
    """
    >>> method_text("exact", 1), method_text("sampled", 400_000), method_text("sampled", None)
    ('exact, 1 deal', 'estimated from 400,000 deals', 'partly estimated')
    """
    if deals is None:
        return "exact" if method == "exact" else "partly estimated"
    return ("exact, " if method == "exact" else "estimated from ") + counted(deals, "deal")


def number_text(number: float) -> str:
    """
    >>> number_text(1081), number_text(4.5), number_text(12.0)
    ('1,081', '4.5', '12')
    """
    return f"{number:,}" if isinstance(number, int) else f"{number:,.2f}".rstrip("0").rstrip(".")


def counted(number: float, noun: str) -> str:
    """
    >>> counted(1, "out"), counted(1081, "run-out"), counted(4.5, "combo")
    ('1 out', '1,081 run-outs', '4.5 combos')
    """
    text = number_text(number)
    return f"1 {noun}" if text == "1" else f"{text} {noun}s"


def listed(words: Sequence[str], join: str = "and") -> str:
    """
    >>> listed(["As"]), listed(["As", "Ks", "Qs"]), listed(["As", "Ks"], "or")
    ('As', 'As, Ks and Qs', 'As or Ks')
    """
    *others, last = words
    return f"{', '.join(others)} {join} {last}" if others else last
