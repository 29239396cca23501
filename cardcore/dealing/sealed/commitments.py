"""The hashes of a sealed deck, and its four messages. This is version 1, and is frozen.

Each card is hashed with its position and a salt. Packets of eight such leaves form Merkle trees,
and the seal lists their roots: a single tree would double the length of every card's link.
"""

import hmac
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from cardcore.dealing.shuffle import keyed_source, new_deck, shuffle
from cardcore.poker.cards import Card, card_name

SECRET_SIZE = HASH_SIZE = 32
SALT_SIZE = 16
DEPTH = 3
PACKETS = 7


class Promise(NamedTuple):
    """The host's first message, which commits to the secret and to the size of the deck."""

    commitment: bytes
    jokers: bool

    @property
    def deck(self) -> str:
        """The deck's id. It is only a name: a viewer pins the whole commitment."""
        return self.commitment[:6].hex()

    @property
    def size(self) -> int:
        return len(new_deck(self.jokers))


class Seal(NamedTuple):
    """Commits to every card."""

    promise: Promise
    audience: str
    roots: tuple[bytes, ...]

    @property
    def deck(self) -> str:
        return self.promise.deck

    @property
    def code(self) -> str:
        """A short digest, for viewers to compare with the host's and with each other's."""
        return _hash("code", _context(self.promise, self.audience), *self.roots)[:8].hex()

    def proves(self, reveal: "Reveal") -> bool:
        if not 1 <= reveal.position <= self.promise.size:
            return False
        context = _context(self.promise, self.audience)
        node = _leaf(context, reveal.position, card_name(reveal.card), reveal.salt)
        index = reveal.position - 1
        for sibling in reveal.path:
            node = _hash("node", sibling, node) if index & 1 else _hash("node", node, sibling)
            index >>= 1
        return len(reveal.path) == DEPTH and node == self.roots[index]


class Reveal(NamedTuple):
    """One card, and its proof."""

    deck: str
    position: int
    card: Card
    salt: bytes
    path: tuple[bytes, ...]


class Opening(NamedTuple):
    """The last message, which gives the secret away."""

    deck: str
    secret: bytes
    jokers: bool
    audience: str


Message: TypeAlias = Promise | Seal | Reveal | Opening


def promise_of(secret: bytes, jokers: bool) -> Promise:
    return Promise(_hash("secret", bytes([len(new_deck(jokers))]), secret), jokers)


class Shuffle:
    """All that follows from a secret and the audience's text."""

    def __init__(self, secret: bytes, jokers: bool, audience: str) -> None:
        promise = promise_of(secret, jokers)
        context = _context(promise, audience)
        self._key = hmac.digest(secret, context, "sha256")
        self.order = shuffle(new_deck(jokers), keyed_source(self._key))
        names = [card_name(card) for card in self.order]
        names += ["--"] * ((PACKETS << DEPTH) - len(names))
        self._levels = [[_leaf(context, n, name, self._salt(n)) for n, name in enumerate(names, 1)]]
        for _ in range(DEPTH):
            below = self._levels[-1]
            self._levels.append([_hash("node", *below[n : n + 2]) for n in range(0, len(below), 2)])
        self.seal = Seal(promise, audience, tuple(self._levels[DEPTH]))

    def reveal(self, position: int) -> Reveal:
        index = position - 1
        path = tuple(self._levels[level][(index >> level) ^ 1] for level in range(DEPTH))
        return Reveal(self.seal.deck, position, self.order[index], self._salt(position), path)

    def _salt(self, position: int) -> bytes:
        return hmac.digest(self._key, b"salt\0" + bytes([position]), "sha256")[:SALT_SIZE]


def _context(promise: Promise, audience: str) -> bytes:
    return _hash("context", promise.commitment, bytes([promise.size]), audience.encode())


def _leaf(context: bytes, position: int, name: str, salt: bytes) -> bytes:
    return _hash("leaf", context, bytes([position]), name.encode(), salt)


def _hash(label: str, *parts: bytes) -> bytes:
    """Only the last part may vary in length, so no two inputs run together alike."""
    return sha256(f"cardcore/sealed/1/{label}\0".encode() + b"".join(parts)).digest()
