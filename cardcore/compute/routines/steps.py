"""The steps of a plan that are not circuits, on the 128 lanes that a compiled program has."""

from cardcore.compute.routines import Blocks, Bytes, Longs, Shorts, bit_of_each_byte, twice


def load_constant(column: Bytes, into: Blocks, bits: int) -> None:
    """Spread each bit of one byte over a whole plane."""
    for bit in range(bits):
        into[bit] = twice(0 - (column[0] >> bit & 1))


def load_lanes(column: Blocks, into: Shorts, bits: int) -> None:
    """Gather each bit of 128 bytes into a plane, sixteen at a time."""
    for bit in range(bits):
        for part in range(8):
            into[8 * bit + part] = bit_of_each_byte(column[part], bit)


def to_bytes(planes: Blocks, bits: int, into: Blocks) -> None:
    """A byte for each lane, from up to eight planes. Their order is for `to_planes` to undo."""
    for bit in range(8):
        into[bit] = planes[bit] if bit < bits else twice(0)
    _transpose(into)


def to_planes(lane_bytes: Blocks, bits: int, into: Blocks) -> None:
    _transpose(lane_bytes)
    for bit in range(8):
        if bit < bits:
            into[bit] = lane_bytes[bit]


def _transpose(rows: Blocks) -> None:
    """Flip each square of eight rows by eight bits, by exchanging ever smaller corners."""
    for row in range(4):
        _exchange(rows, row, 4, 0x0F0F0F0F0F0F0F0F)
    for row in range(4):
        _exchange(rows, row + (row & 2), 2, 0x3333333333333333)
    for row in range(4):
        _exchange(rows, 2 * row, 1, 0x5555555555555555)


def _exchange(rows: Blocks, row: int, apart: int, mask: int) -> None:
    upper, lower = rows[row], rows[row + apart]
    changes = (upper >> apart ^ lower) & twice(mask)
    rows[row] = upper ^ changes << apart
    rows[row + apart] = lower ^ changes


def gather(column: Bytes, index: Bytes, index_bytes: int, into: Bytes) -> None:
    """Each lane's entry. `index` has 128 lowest bytes, then 128 of the next, and so on."""
    if index_bytes == 1:
        for eight in range(16):
            for lane in range(8):
                into[8 * eight + lane] = column[index[8 * eight + lane]]
    elif index_bytes == 2:
        for lane in range(128):
            into[lane] = column[index[lane] | index[lane + 128] << 8]
    else:
        for lane in range(128):
            into[lane] = column[index[lane] | index[lane + 128] << 8 | index[lane + 256] << 16]


def count(
    planes: Longs, size: int, groups: Longs, group_count: int, weight: Longs, bits: int, sums: Longs
) -> None:
    """See `CountLanes`. A plane is counted as two halves, in ordinary registers."""
    used = size
    while used and not planes[2 * used - 2] | planes[2 * used - 1]:
        used -= 1
    for bit in range(bits):
        for group in range(group_count):
            lower = groups[2 * group] & weight[2 * bit]
            upper = groups[2 * group + 1] & weight[2 * bit + 1]
            if lower | upper:
                for plane in range(used):
                    found = (planes[2 * plane] & lower).bit_count()
                    found += (planes[2 * plane + 1] & upper).bit_count()
                    sums[group * size + plane] += found << bit
