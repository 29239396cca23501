"""Errors for a term that is not a hand or has two readings. Each says how to correct it."""

import re

from cardcore.errors import Choice, InputError
from cardcore.notation.cards import RANK, RANK_WORD, SUIT
from cardcore.notation.source import Source, Span
from cardcore.notation.weights import NUMBER

REMOVAL = "except|but|not|no|without|minus|excluding"
VAGUE = "small|low|medium|middle|mid|big|high|premiums?|weak|strong|some|most"


def not_a_hand(source: Source, span: Span) -> InputError:
    return source.refuse(span, f"is not a hand: {_reason(source, span)}")


def two_readings(source: Source, span: Span, *readings: tuple[str, str]) -> InputError:
    """An error for ambiguous text. Each reading is a description, and the text to use for it."""
    named = ", or ".join(f"{meaning} ({text})" for meaning, text in readings)
    error = source.refuse(span, f"could be {named}: write one of those")
    error.choices = tuple(
        Choice(text, None, source.replaced([(span, text)])) for _, text in readings
    )
    return error


def _reason(source: Source, span: Span) -> str:
    text = source.text[slice(*span)]
    if re.fullmatch(r"[01]?\.[0-9]+|[01]|[0-9]?[0-9]0", text):
        return "write a weight as in AKs:0.5, and a top percent as in 20%"
    if re.fullmatch(f"top ?{NUMBER}", text):
        return "a top percent needs its % sign"
    if re.fullmatch(RANK_WORD, text):
        return f"write both ranks, or 'any {text}'"
    if re.fullmatch(VAGUE, text):
        return "players differ on what it covers, so name the hands, as in 22-66"
    if text[0] in "!-" or re.fullmatch(REMOVAL, text):
        return "to leave a hand out, give it the weight 0, as in QQ+,KK:0"
    if re.fullmatch(f"{RANK}{{4,5}}|{RANK}{{1,4}}[x*?]{{2,4}}", text):
        return "this game has two cards a hand, and hands need a comma between them"
    if found := re.fullmatch(f"{RANK}{SUIT}{RANK}([^+-])", text):
        return f"{_letter(source, span, found)} is not a suit"
    if found := re.fullmatch(f"{RANK}{{2}}([^2-9tjqka+-])[+]?", text):
        return f"{_letter(source, span, found)} is neither s (suited) nor o (offsuit)"
    odd = f"(?:{RANK}{SUIT}?)?([^2-9tjqkashdcx+-])(?:{SUIT}|o|{SUIT}?{RANK}(?:{SUIT}|o)?)?[+]?"
    if found := re.fullmatch(odd, text):
        return f"{_letter(source, span, found)} is not a rank"
    return "write hands as in AhKh, QQ+, AKs or A5s-A2s"


def _letter(source: Source, term: Span, found: re.Match[str]) -> str:
    """The term's letter at fault, as it was written."""
    return source.written((term[0] + found.start(1), term[0] + found.end(1)))
