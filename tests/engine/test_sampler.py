import random
from collections import Counter
from itertools import islice

import pytest

from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.method import choose_method
from cardcore.compute.integers import IntegerMachine
from cardcore.compute.plan import leaves
from cardcore.compute.planes import constant, decode
from cardcore.compute.routines import trivium
from cardcore.engine.alias import alias_table
from cardcore.engine.choices import set_up
from cardcore.engine.circuits.dealing import COIN_BITS, pick_below
from cardcore.engine.tally import Breakdown
from cardcore.support.work import finish
from tests import plain
from tests.engine import plain_sampler
from tests.spots import spot_from


def sample(spot, samples, seed=None, breakdown=None, width=65_536):
    setup = set_up(spot)
    method = choose_method(setup, samples=samples)
    return finish(count(setup, method, seed, breakdown, IntegerMachine(width)))


@pytest.mark.parametrize(
    ("key", "stream"),
    [
        # From the eSTREAM project's vectors for Trivium: set 2 vector 0, and set 1 vector 0.
        ("00000000000000000000", "FBE0BF265859051B517A2E4E"),
        ("80000000000000000000", "38EB86FF730D7A9CAF8DF13A"),
    ],
)
def test_the_generator_is_trivium(key, stream):
    key, expected = bytes.fromhex(key), int.from_bytes(bytes.fromhex(stream), "little")
    generator = trivium.start(1, tuple(constant(byte, 8, 1) for byte in key + bytes(10)))
    planes = leaves(generator)
    for _ in range(trivium.WARM_UP + 1):
        trivium.advance(planes)
    assert tuple(planes[-96:]) == constant(expected, 96, 1)
    assert tuple(islice(plain_sampler.trivium(key, bytes(10)), 96)) == constant(expected, 96, 1)


def test_over_all_words_every_position_is_picked_equally_often():
    words = range(1 << trivium.WORD_BITS)
    every_word = tuple(
        sum((word >> bit & 1) << word for word in words) for bit in range(trivium.WORD_BITS)
    )
    for limit in range(1, 55):
        number, dealt = pick_below(limit, (1 << len(words)) - 1, every_word)
        counts = [plane.bit_count() for plane in decode(number, dealt)]
        assert counts[:limit] == [len(words) // limit] * limit
        assert not any(counts[limit:])


@pytest.mark.parametrize("size", [2, 3, 64, 1326])
def test_an_alias_table_holds_the_weights_exactly(size):
    rng = random.Random(size)
    weights = [rng.choice([1, rng.randint(1, 10_000), 10_000]) for _ in range(size)]
    coins = Counter()
    for slot, (threshold, alias) in enumerate(zip(*alias_table(weights), strict=True)):
        coins[slot] += threshold
        coins[alias] += (1 << COIN_BITS) - threshold
    scale = coins[0] // weights[0]
    assert [coins[at] for at in range(size)] == [scale * weight for weight in weights]
    assert coins[size] < coins.total() / 20


@pytest.mark.parametrize(
    ("spot", "samples", "seed"),
    [
        (spot_from("AsKs", "random", "Qd?", dead="2c9h"), 100, None),
        (spot_from("QQ+,AK:0.3,76s:0.0001", "22+,A2+", "AsKd", board="Ah8d3c"), 100, None),
        (spot_from("X1?", "random", jokers=True, board="7s7h2c9d"), 100, "côté 🃏"),
        (spot_from("20%", "random", "JTs", game="shortdeck"), 100, None),
        (spot_from("AA**", "KQJT", "2s3s??", game="omaha-hilo"), 100, "7"),
        (spot_from("AsKs", "QQ+:0.5,AK", "random", game="holdem-double"), 100, None),
        (spot_from("AA**", "2s3s??", board="Ts9s4d/Qh7h2c", game="omaha-double"), 100, None),
        (spot_from("AA$ds@30,JT98@100", "KK$ss", "2s3s??", game="omaha"), 100, None),
        (spot_from("*@40,A@90,KK@0", "QQ+", "!33", board="Qh7h2c", game="omaha"), 100, "7"),
    ],
)
def test_the_sampler_deals_what_its_specification_says(spot, samples, seed):
    deals = plain_sampler.sample(spot, samples, seed)
    expected = plain.chances(spot.game, deals, lambda holes, board: board[:5])
    assert plain.engine_chances(sample(spot, samples, seed, Breakdown("card"))) == expected


def test_a_stream_goes_on_from_one_round_to_the_next():
    spot = spot_from("AsKs", "QQ,AK", board="Ah8d3c2s")
    deals = plain_sampler.sample(spot, 8192)
    assert plain.engine_chances(sample(spot, 8192)) == plain.chances(spot.game, deals)


def test_the_machine_s_width_changes_no_tally():
    spot = spot_from("22+:0.5,AK", "random", "Td?")
    assert sample(spot, 20_000, width=1000) == sample(spot, 20_000)


@pytest.mark.parametrize(
    "spot",
    [
        spot_from("AsAh,4s4h", "AsAd,KsKd", board="2c7d9hJc3s"),
        spot_from("AA:0.1,KK,AKs:0.7", "AA,KK,AK", "As?", board="2c7d9hJc3s"),
    ],
)
def test_each_combo_comes_up_as_often_as_it_should_where_ranges_block_each_other(spot):
    samples, breakdown = 100_000, Breakdown("combo", 0)
    exact = Counter()
    for holes, _, weight in plain.every_deal(spot):
        exact[holes[0]] += weight
    groups = sample(spot, samples, breakdown=breakdown).groups
    assert groups.keys() == exact.keys()
    for combo, weight in exact.items():
        expected = samples * weight / exact.total()
        assert abs(groups[combo].weight - expected) < 4 * expected**0.5
