"""A spot's tallies, by the chosen method."""

import json
from functools import partial
from hashlib import sha256

from cardcore.analysis.equity.method import FEWEST_SAMPLES, Method
from cardcore.compute.machines import DefaultMachine, shard_count
from cardcore.compute.plan import Machine
from cardcore.engine.choices import Setup
from cardcore.engine.methods.matchups import MATCHUPS
from cardcore.engine.methods.method import run_shards
from cardcore.engine.methods.sampler import KEY_BYTES, Sampler
from cardcore.engine.methods.sweep import SWEEP, effort_before_flop, pays_before_flop
from cardcore.engine.tally import Breakdown, Tallies, add_tallies
from cardcore.errors import InputError
from cardcore.poker.ranges import Described, Known, Pattern, Weighted
from cardcore.poker.spot import Spot, seat_field
from cardcore.support.work import Work

LONGEST_SEED = 200


def count(
    setup: Setup,
    method: Method,
    seed: str | None = None,
    breakdown: Breakdown | None = None,
    machine: Machine | None = None,
) -> Work[Tallies]:
    """Long work is shared among cores, which changes no tally."""
    machine = machine or DefaultMachine(method.effort)
    if method.counter not in (None, MATCHUPS) and pays_before_flop(setup, machine, breakdown):
        method = Method(SWEEP, effort_before_flop(setup, breakdown))
    if method.counter:
        task = partial(method.counter.tally, setup, machine, breakdown)
        # Most of a count from the table is setting up, which each shard would repeat.
        shards = 1 if method.counter is MATCHUPS else shard_count(method.effort)
        parts = yield from run_shards(task, shards)
        keys = breakdown.keys(setup.spot) if breakdown else []
        return add_tallies(parts, keys) if parts[1:] else parts[0]
    assert method.samples
    key = _key(setup.spot, seed)
    tallies = yield from Sampler(setup, machine, breakdown, method.samples, key).sample()
    if tallies.deals < FEWEST_SAMPLES:
        seats = map(seat_field, setup.picking_seats)
        message = "The ranges overlap too much: almost no deal gives every seat a hand"
        raise InputError(f"{message}. Widen a range or remove a seat", *seats)
    return tallies


def _key(spot: Spot, seed: str | None) -> bytes:
    """The random generator's key: from the user's seed, or else from the spot in canonical form."""
    if seed and len(seed) > LONGEST_SEED:
        raise InputError(f"A seed has at most {LONGEST_SEED} characters", "seed")
    source = seed or _describe(spot)
    text = json.dumps(["cardcore sampler 1", source], separators=(",", ":"))
    return sha256(text.encode()).digest()[:KEY_BYTES]


def _describe(spot: Spot) -> list[object]:
    seats: list[object] = []
    for seat in spot.seats:
        match seat:
            case Known(cards):
                seats.append(["cards", cards])
            case Weighted(weights):
                seats.append(["range", weights])
            case Pattern(ranks):
                seats.append(["pattern", ranks])
            case Described():
                from cardcore.engine.omaha.picks import fingerprint  # A download of its own.

                seats.append(["hands", fingerprint(seat)])
    board = [card for board in spot.boards for card in sorted(board)]
    return [spot.game.name, spot.game.jokers, seats, board, sorted(spot.dead)]
