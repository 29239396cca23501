"""Text that goes into a hash: seeds, the names of cards and an audience's words."""

import re

from cardcore.errors import InputError

# Written out, so that the rule does not move with Python's version of Unicode.
_BLANK = "[\0-\x20\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u2800\u3000]+"
_INVISIBLE = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def visible_text(text: str) -> str:
    """The text with no invisible character, and with single spaces between its words.

    >>> visible_text(" lucky\\u200b\\n 7 ")
    'lucky 7'
    """
    return re.sub(_BLANK, " ", re.sub(_INVISIBLE, "", text)).strip(" ")


def utf8(text: str, field: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise InputError(f"The {field} holds a broken character: type it again", field) from None
