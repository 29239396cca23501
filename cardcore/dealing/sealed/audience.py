"""The audience's text, in a form that leaves a host nothing to vary unseen.

Every change to the text gives another deck. A host free to add a space or an invisible character
could try millions of texts that look alike, and seal the best.
"""

import unicodedata

from cardcore.dealing.text import utf8, visible_text
from cardcore.errors import InputError

MAX_LENGTH = 200


def tidy_audience(text: str) -> str:
    tidy = visible_text(text)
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
