"""Small spots in every game, with their deals found one at a time and without the core's readers.

Most of the deck is dead, so that there are few deals.
"""

import random
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from cardcore.poker.cards import JOKERS, card_name, cards_name, rank_of, suit_of
from cardcore.poker.games import Game
from tests.omaha.test_classes import plain_classes
from tests.plain import pot_shares
from tests.poker.classes.plain_classes import plain_class

HALF = Fraction(1, 2)


def classes_of(hole, board, game):
    if not game.has_grid:
        return plain_classes(hole, board)
    made, draws = plain_class(hole, board, game)
    return {made, *draws}


class Deal(NamedTuple):
    holes: tuple
    board: tuple
    """A second follows the first."""
    weight: Fraction


class Table(NamedTuple):
    game: Game
    players: list
    ranges: list
    """Each seat's weight by hand, after its choices."""
    keeps: list
    boards: list
    free: list
    dead: list

    @property
    def spot(self):
        return {
            "game": self.game.name,
            "jokers": self.game.jokers,
            "players": self.players,
            "board": "/".join(map(cards_name, self.boards)) if self.boards[0] else "",
            "dead": cards_name(self.dead),
        }

    def deals(self):
        hands = [((), 1)]
        for weights in self.ranges:
            hands = [
                ((*holes, hole), before * weight)
                for holes, before in hands
                for hole, weight in weights.items()
                if set(hole).isdisjoint(sum(holes, ()))
            ]
        for holes, weight in hands:
            runs = [()]
            for board in self.boards:
                runs = [
                    run + board + rest
                    for run in runs
                    for rest in combinations(
                        sorted(set(self.free).difference(run, *holes)), 5 - len(board)
                    )
                ]
            yield from (Deal(holes, run, weight) for run in runs)

    def share(self, deal, seat, among=None):
        """What a seat takes of a pot for those seats."""
        among = list(among or range(len(deal.holes)))
        shares = pot_shares(self.game, [deal.holes[at] for at in among], deal.board)
        return sum(shares[among.index(seat)])


def average(deals, value):
    return float(sum(d.weight * value(d) for d in deals) / sum(d.weight for d in deals))


def table(game, board_size, kinds, narrows, seed):
    """It starts as one whole deal, which every range and choice allows."""
    chance, size = random.Random(seed), game.hole_size
    deck = chance.sample(game.deck, len(game.deck))
    needed = len(kinds) * size + 5 * game.boards + (2 if game.has_grid else 1)
    deck.sort(key=lambda card: card not in JOKERS)
    used = chance.sample(deck[:needed], needed)
    holes = [_hand(used[seat * size :][:size]) for seat in range(len(kinds))]
    boards = [tuple(used[::-1][5 * at :][:board_size]) for at in range(game.boards)]
    sizes = {"known": size, "part": size - 1}
    shown = [hole[: sizes.get(kind, 0)] for hole, kind in zip(holes, kinds, strict=True)]
    free = sorted(set(used).difference(*boards, *shown))
    players, ranges, keeps = [], [], []
    for kind, hole, own in zip(kinds, holes, shown, strict=True):
        hands = [_hand(own + rest) for rest in combinations(free, size - len(own))]
        text, weights = _holding(kind, hole, own, hands, game, chance)
        choices = []
        for street in range(3, board_size + 1) if narrows and kind != "known" else ():
            choice, weights = _narrowed(weights, hole, boards[0][:street], game, chance)
            choices.append(choice)
        players.append(text)
        ranges.append(weights)
        keeps.append(choices)
    return Table(game, players, ranges, keeps, boards, free, deck[needed:])


def _hand(cards):
    return tuple(sorted(cards, reverse=True))


def _holding(kind, hole, own, hands, game, chance):
    if kind in ("known", "part", "random"):
        text = cards_name(own) + "?" * (game.hole_size - len(own)) if own else "random"
        return text, dict.fromkeys(hands, 1)
    if kind == "list" or game.has_grid:
        weights = dict.fromkeys(chance.sample(hands, 4), HALF) | {hole: 1}
        return ",".join(f"{cards_name(h)}:{float(w)}" for h, w in weights.items()), weights
    rank, suit = card_name(hole[0])[0], card_name(hole[1])[1]
    holding = [hand for hand in hands if rank_of(hole[0]) in map(rank_of, hand)]
    if kind == "pattern":
        return rank + "*" * (game.hole_size - 1), dict.fromkeys(holding, 1)
    suited = [hand for hand in hands if [*map(suit_of, hand)].count(suit_of(hole[1])) > 2]
    return f"{suit * 3}@50,{rank}", dict.fromkeys(suited, HALF) | dict.fromkeys(holding, 1)


def _narrowed(weights, hole, board, game, chance):
    """One of that hand's classes continues, and half of another hand's."""
    classes = {hand: classes_of(hand, board, game) for hand in weights}
    has_low = lambda term: game.has_low or "low" not in term.split()  # noqa: E731
    whole, half = (
        chance.choice(sorted(filter(has_low, classes[hand])))
        for hand in (hole, chance.choice(list(weights)))
    )
    left = {
        hand: weight * (1 if whole in classes[hand] else HALF)
        for hand, weight in weights.items()
        if classes[hand] & {whole, half}
    }
    return f"{half}:50%, {whole}", left
