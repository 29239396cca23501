"""Spots for tests: the reference cases, and generated ones of every kind."""

import json
from math import prod
from pathlib import Path

from hypothesis import strategies as st

from cardcore.engine.choices import set_up
from cardcore.engine.search import count_deals, most_deals
from cardcore.engine.tally import Breakdown
from cardcore.notation.spots import read_spot
from cardcore.poker.cards import JOKERS, rank_of
from cardcore.poker.games import GAMES, HOLDEM_WITH_JOKERS, find_game
from cardcore.poker.ranges import Known, Pattern, Weighted, make_combo
from cardcore.poker.spot import Spot

CASES = json.loads((Path(__file__).parent / "cases/equity.json").read_text(encoding="utf-8"))
EVERY_GAME = {**GAMES, "jokers": HOLDEM_WITH_JOKERS}
ONE_BOARD_GAMES = {name: game for name, game in EVERY_GAME.items() if game.boards == 1}


def options_of(case):
    """A reference case's arguments for `calculate`, other than its players."""
    return {name: case[name] for name in ("board", "dead", "game", "jokers") if name in case}


def spot_from(*players, board="", dead="", game="holdem", jokers=False):
    return read_spot(players, board, dead, find_game(game, jokers)).value


@st.composite
def decks(draw, game):
    """Cards of a few ranks, of one suit or below a nine come first, so rare hands are common."""
    ranks = draw(st.sets(st.sampled_from(game.ranks), min_size=3, max_size=9))
    kinds = [lambda c: rank_of(c) in ranks, lambda c: c % 4 == len(ranks) % 4, lambda c: c < 28]
    is_favoured, order = draw(st.sampled_from(kinds)), draw(st.permutations(game.deck))
    lead = {card: 0.7 * len(order) * (is_favoured(card) or card in JOKERS) for card in order}
    return sorted(order, key=lambda card: order.index(card) - lead[card])


@st.composite
def spots(draw, game, most, seats=(2, 3, 4, 6, 10)):
    """A spot with at most that many deals. It starts as one whole deal, so it can be dealt."""
    size, count = game.hole_size, min(draw(st.sampled_from(seats)), game.max_seats)
    deck, needed = draw(decks(game)), count * size + game.boards * game.board_size
    used = draw(st.permutations(deck[: needed + draw(st.sampled_from([2, 54, 8, 4, 1, 0]))]))
    holes = [make_combo(used[seat * size :][:size]) for seat in range(count)]
    shown = tuple(used[count * size : needed])
    spot = Spot(game, tuple(map(Known, holes)), shown[:5], make_combo(deck[len(used) :]), shown[5:])
    for place in draw(st.permutations(range(count + 1))):
        if place == count:
            wider = spot.until(draw(st.sampled_from([3, 0, 4, 5])))
        else:
            holding = draw(_holdings_around(game, holes[place], used))
            wider = spot._replace(seats=(*spot.seats[:place], holding, *spot.seats[place + 1 :]))
        setup = set_up(wider)
        # Hands that clash are no deals, but they take time to go through.
        tries = prod(choices.size for choices in (*setup.boards, *setup.seats))
        if most_deals(setup) <= most and tries <= 50 * most:
            spot = wider
    return spot


def _holdings_around(game, hole, cards):
    """Holdings that include that hand."""
    hands = st.lists(st.sampled_from(cards), min_size=len(hole), max_size=len(hole), unique=True)
    weights = st.sampled_from([10_000, 1, 2_500, 3_333])
    others = st.dictionaries(hands.map(make_combo), weights, min_size=1, max_size=9)
    parts = st.integers(0, len(hole)).map(lambda size: hole[:size])
    kinds = [
        others.map(lambda others: Weighted.of({hole: 10_000} | others)),
        others.map(lambda others: Weighted.of(dict.fromkeys([hole, *others], 10_000))),
        parts.map(Known),
    ]
    if not game.has_grid:
        kinds.append(parts.filter(len).map(lambda part: Pattern(tuple(map(rank_of, part)))))
    return st.one_of(kinds)


def breakdowns(game):
    kinds = ["card", "category", "combo"] if game.has_grid else ["card", "category"]
    return st.sampled_from([Breakdown(kind, seat) for kind in kinds for seat in (0, 1)])


def quick_spots(game, most):
    """Those that integers sample quickly: with few Omaha seats, and ranges that seldom clash."""

    def seldom_clashes(spot):
        setup = set_up(spot)
        picks = setup._replace(seats=tuple(seat._replace(drawn=0) for seat in setup.seats))
        return 3 * (count_deals(picks) or 0) > most_deals(picks)

    seats = (2, 3) if game.plays_exactly_two else (2, 3, 6, 10)
    return spots(game, most, seats).filter(seldom_clashes)
