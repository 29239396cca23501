"""Random planes from Trivium, one stream in each lane.

Trivium (De Cannière and Preneel; ISO/IEC 29192-3) is a stream cipher made of the same gates as
the circuits, so both machines draw the same bits. It is a routine for speed: written out gate by
gate, its code is more than a processor keeps decoded.
"""

from typing import NamedTuple

from cardcore.compute.planes import Number, Plane, zero
from cardcore.compute.routines import Blocks, move_to_front

WORD_BITS = 12
WORDS = 8
"""How many words one `advance` yields."""
STEPS = WORDS * WORD_BITS
A, B, C = 93, 177, 288
"""Where each of the cipher's three shift registers ends, when they lie in a row."""
WARM_UP = 4 * C // STEPS
"""How many times to advance before the first word is used."""


class Generator(NamedTuple):
    registers: tuple[Plane, ...]
    """Each from its oldest bit to its newest."""
    room: tuple[Plane, ...]
    words: tuple[Number, ...]


def start(lanes: Plane, *pieces: tuple[Number, ...]) -> Generator:
    """A generator from twenty bytes, in any pieces: ten of key, then ten of initial value."""
    bits = tuple(bit for piece in pieces for byte in piece for bit in byte)
    a, b, c = zero(13) + bits[:80], zero(4) + bits[80:], (lanes,) * 3 + zero(108)
    return Generator(a + b + c, zero(STEPS), (zero(WORD_BITS),) * WORDS)


def advance(bits: Blocks) -> None:
    """Give a generator its next words.

    At each step the row moves on by one: a register's new bit takes the next one's oldest place.
    """
    for at in range(STEPS):
        from_a = bits[at + A - 66] ^ bits[at + A - 93]
        from_b = bits[at + B - 69] ^ bits[at + B - 84]
        from_c = bits[at + C - 66] ^ bits[at + C - 111]
        bits[at + C + STEPS] = from_a ^ from_b ^ from_c
        bits[at + A] = from_c ^ (bits[at + C - 109] & bits[at + C - 110]) ^ bits[at + A - 69]
        bits[at + B] = from_a ^ (bits[at + A - 91] & bits[at + A - 92]) ^ bits[at + B - 78]
        bits[at + C] = from_b ^ (bits[at + B - 82] & bits[at + B - 83]) ^ bits[at + C - 87]
    move_to_front(bits, STEPS, C)
