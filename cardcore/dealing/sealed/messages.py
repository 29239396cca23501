"""A sealed deck's messages as links."""

import re

from cardcore.dealing.fields import Fields, binary_text, fields_of
from cardcore.dealing.sealed.audience import tidy_audience
from cardcore.dealing.sealed.commitments import (
    DEPTH,
    HASH_SIZE,
    PACKETS,
    SALT_SIZE,
    SECRET_SIZE,
    Message,
    Opening,
    Promise,
    Reveal,
    Seal,
)
from cardcore.errors import InputError
from cardcore.notation.source import excerpt
from cardcore.poker.cards import card_name
from cardcore.publish.envelope import read_link, write_link

_VIEW = "sealed"
_DECK_ID = "[0-9a-f]{12}"
_LINK = rf'#v[0-9][^\s"#]*|\bv[0-9]+\.{_VIEW}[^\s"#]*'


def message_link(message: Message) -> str:
    match message:
        case Promise(commitment, jokers):
            fields = fields_of(promise=binary_text(commitment), jokers=jokers)
        case Seal(Promise(commitment, jokers), audience, roots):
            seal = binary_text(b"".join(roots))
            fields = fields_of(
                promise=binary_text(commitment), jokers=jokers, text=audience or None, seal=seal
            )
        case Reveal(deck, position, card, salt, path):
            proof = binary_text(salt + b"".join(path))
            fields = fields_of(deck=deck, n=str(position), card=card_name(card), proof=proof)
        case Opening(deck, secret, jokers, audience):
            fields = fields_of(
                deck=deck, jokers=jokers, text=audience or None, secret=binary_text(secret)
            )
    return write_link(_VIEW, fields)


def links_in(text: str) -> list[str]:
    """The links in a chat, a list or the command line's output, in order, each once.

    >>> links_in('{"link": "#v1.b", "links": ["https://example.org/#v1.a", "#v1.b"]}')
    ['#v1.a', '#v1.b']
    """
    if '"links"' in text:  # The newest link stands ahead of the list that ends with it.
        text = re.sub(r'"link":\s*"[^"]*"', "", text)
    links = list(dict.fromkeys(re.findall(_LINK, text)))
    if not links and (len(text.split()) == 1 or f".{_VIEW}" in text):
        raise InputError(f"'{excerpt(text.strip())}' is not a link: one holds '#v1.'", "link")
    return links


def read_message(text: str) -> Message:
    link = read_link(text)
    if link.view != _VIEW or not link.fields:
        raise InputError("This link is not from the host of a sealed deck", "link")
    fields = Fields(link.fields, "link")
    if "proof" in link.fields:
        card = fields.cards("card")
        if len(card) != 1:
            raise fields.damaged("it must hold one card")
        proof = fields.binary("proof", SALT_SIZE + DEPTH * HASH_SIZE)
        salt, path = proof[:SALT_SIZE], _hashes(proof[SALT_SIZE:])
        return Reveal(fields.text("deck", _DECK_ID), fields.number("n"), card[0], salt, path)
    if "secret" in link.fields:
        deck, secret = fields.text("deck", _DECK_ID), fields.binary("secret", SECRET_SIZE)
        return Opening(deck, secret, fields.flag("jokers"), read_audience(fields) or "")
    promise = Promise(fields.binary("promise", HASH_SIZE), fields.flag("jokers"))
    if "seal" in link.fields:
        roots = _hashes(fields.binary("seal", PACKETS * HASH_SIZE))
        return Seal(promise, read_audience(fields) or "", roots)
    return promise


def read_audience(fields: Fields) -> str | None:
    text = fields.optional("text")
    if text and tidy_audience(text) != text:
        raise fields.damaged("the audience's text holds extra spaces or invisible characters")
    return text


def _hashes(data: bytes) -> tuple[bytes, ...]:
    return tuple(data[start : start + HASH_SIZE] for start in range(0, len(data), HASH_SIZE))
