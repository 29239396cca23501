"""The audience's text, in a form that leaves a host nothing to vary unseen.

Every change to the text gives another deck. A host free to add a space or an invisible character
could try millions of texts that look alike, and seal the best.
"""

import re
import unicodedata

from cardcore.dealing.shuffle import utf8
from cardcore.errors import InputError

MAX_LENGTH = 200

# Written out, so that the rule does not move with Python's version of Unicode.
_BLANK = "[\0-\x20\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u2800\u3000]+"
_INVISIBLE = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def tidy_audience(text: str) -> str:
    """The text with no invisible character, and with single spaces between its words.

    >>> tidy_audience(" lucky\\u200b\\n 7 ")
    'lucky 7'
    """
    tidy = re.sub(_BLANK, " ", re.sub(_INVISIBLE, "", text)).strip(" ")
    if len(tidy) > MAX_LENGTH:
        raise InputError(
            f"The audience's text can have at most {MAX_LENGTH} characters", "audience"
        )
    utf8(tidy, "audience")
    return tidy


def unusual_characters(text: str) -> list[str]:
    """The name of each character outside ASCII, so that one cannot pass for another.

    >>> unusual_characters("b\\u0430nana")
    ['а (cyrillic small letter a)']
    """
    return [
        f"{character} ({unicodedata.name(character, f'U+{ord(character):04X}').lower()})"
        for character in dict.fromkeys(text)
        if not character.isascii()
    ]
