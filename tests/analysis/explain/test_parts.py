"""In random spots, the parts of each view make up the whole, and each part is right by itself."""

import re
from math import fsum

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardcore import InputError, calculate
from cardcore.analysis.explain.combos import count_combos
from cardcore.engine.tally import Breakdown, add_up
from cardcore.notation.holdings import read_weights
from cardcore.notation.printing import hand_name
from cardcore.poker.cards import card_name
from cardcore.support.work import finish
from tests.analysis.explain.studies import explain
from tests.spots import ONE_BOARD_GAMES, decks

TERMS = ["AA", "QQ:0.25", "99-77", "AKs", "AQo:0.5", "JTs", "98s:0.0001", "KQ", "A6s"]
every_game = pytest.mark.parametrize("game", ONE_BOARD_GAMES.values(), ids=ONE_BOARD_GAMES)


@st.composite
def questions(draw, game):
    """The players and options of a flop or turn: a known hand, then one that is not."""
    deck = [card_name(card) for card in draw(decks(game))]

    def take(count):
        return "".join(deck.pop(0) for _ in range(count))

    def unknown():
        if not game.has_grid or draw(st.integers(0, 4)) == 4:
            return take(game.hole_size - 1) + "?"
        return ",".join(draw(st.permutations(TERMS))[:3])

    players = [take(game.hole_size), unknown()]
    if draw(st.booleans()):
        players.append(unknown() if game.has_grid else take(game.hole_size))
    cards = {"board": take(draw(st.integers(3, 4))), "dead": take(draw(st.integers(0, 2)))}
    return players, cards | {"game": game.name, "jokers": game.jokers}


def assert_adds_up(rows, figure):
    dealt = [row for row in rows if row.chance]
    assert fsum(row.chance for row in dealt) == pytest.approx(1, abs=1e-14)
    assert fsum(row.chance * row.equity for row in dealt) == pytest.approx(figure.value, abs=1e-14)


def explained(players, **options):
    try:
        return explain(*players, **options)
    except InputError as error:
        # The known cards may block a whole range, or two ranges each other.
        assume(not re.search("block them all|cannot all be dealt|overlap", str(error)))
        raise


@every_game
@settings(max_examples=5)
@given(data=st.data(), samples=st.sampled_from([None, 3000]))
def test_the_parts_of_each_view_add_up(game, data, samples):
    players, options = data.draw(questions(game))
    views = explained(players, **options, samples=samples)
    assert_next_cards_add_up(views)
    for seat in views.endings().seats:
        assert fsum(row.exactly for row in seat.categories) == pytest.approx(1, abs=1e-14)
        assert seat.categories[-1].or_better == 1
    if game.has_grid:
        assert_combos_and_groups_add_up(views)


def assert_next_cards_add_up(views):
    context = views.context
    assert_adds_up(views.next_card().cards, context.result.equities[0])
    tallies = finish(context.grouped(Breakdown("card"))).tallies
    coming = [tally for card, tally in tallies.groups.items() if card not in context.spot.board]
    seats, to_come = len(context.seats), 5 - len(context.spot.board)
    assert add_up(coming, seats) == add_up([tallies.total] * to_come, seats)


def assert_combos_and_groups_add_up(views):
    context, heat, grouped = views.context, views.heat_map(2), views.groups(2)
    ours, theirs, *_ = context.result.equities
    assert_adds_up(heat.hands, theirs)
    assert_adds_up([combo for hand in heat.hands for combo in hand.combos], theirs)
    assert_adds_up(grouped.groups, ours)

    combos = finish(count_combos(context, 1))
    tallies = []
    for group in grouped.groups:
        named = read_weights(group.hands, context.spot.game).value.keys() & combos.live.keys()
        assert sorted(map(hand_name, named)) == sorted(group.combos)
        tallies.append(combos.tally(named))
    assert add_up(tallies, len(context.seats)) == combos.found.tallies.total


@every_game
@settings(max_examples=4)
@given(data=st.data())
def test_a_part_is_what_a_calculation_of_its_own_gives(game, data):
    players, options = data.draw(questions(game))
    views = explained(players, **options, exact=True)
    row = data.draw(st.sampled_from(views.next_card().cards))
    after = calculate(players, **options | {"board": options["board"] + row.card}, exact=True)
    assert row.equity == after.players[0].equity
    if game.has_grid:
        dealt = [combo for hand in views.heat_map(2).hands for combo in hand.combos if combo.chance]
        row = data.draw(st.sampled_from(dealt))
        alone = calculate([players[0], row.hand, *players[2:]], **options, exact=True)
        assert row.equity == alone.players[1].equity


def test_a_seat_that_is_not_there_is_refused():
    with pytest.raises(InputError, match="from 1 to 2"):
        explain("AsKs", "QhQd", board="Ah8d3c", seat=3)
