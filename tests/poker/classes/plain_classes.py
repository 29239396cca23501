"""docs/classes.md, word for word, on top of the plain ranker. It judges `poker/classes/`."""

from itertools import combinations

from cardcore.poker.cards import ACE, JOKERS, rank_of, suit_of
from cardcore.poker.games import Category
from cardcore.poker.ranking import best_hand

WITHOUT_KICKERS = {
    Category.HIGH_CARD: 0,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.TRIPS: 3,
    Category.QUADS: 4,
}


def ranks_of(cards):
    return {rank_of(card) for card in cards if card not in JOKERS}


def made_class(combo, board, hand):
    making = list(zip(hand.cards, hand.ranks, strict=True))[: WITHOUT_KICKERS.get(hand.category)]
    own = {card: rank for card, rank in making if card in combo}
    if not own:
        has_ace = hand.category in WITHOUT_KICKERS and ACE in ranks_of(combo)
        return "ace high" if has_ace else "nothing"
    if hand.category is Category.QUADS:
        return "quads"
    if hand.category is Category.TRIPS:
        return "set" if len(own) == 2 and combo[0] not in JOKERS else "trips"
    if hand.category not in WITHOUT_KICKERS or len(set(own.values())) == 2:
        return hand.category.value
    (pair,), shared = set(own.values()), ranks_of(board)
    above = len([rank for rank in shared if rank > pair])
    if above > 1:
        return "weak pair"
    if pair not in shared:
        return "pocket pair below top" if above else "overpair"
    if above:
        return "second pair"
    (kicker,) = ranks_of(set(combo) - set(own))
    better = len(set(range(kicker + 1, ACE + 1)) - shared)
    return f"top pair {'top' if better == 0 else 'good' if better <= 3 else 'weak'} kicker"


def suited(cards, suit):
    return [card for card in cards if card in JOKERS or suit_of(card) == suit]


def flush_draw(combo, board, game):
    sizes = {suit: len(suited(combo + board, suit)) for suit in range(4) if suited(combo, suit)}
    if suits := [suit for suit, size in sizes.items() if size == 4]:
        highest = {max(set(suited(game.deck, s)) - {*board, *JOKERS}) for s in suits}
        return {"nut flush draw" if set(combo) & {*highest, *JOKERS} else "lesser flush draw"}
    return {"backdoor flush draw"} if len(board) == 3 and 3 in sizes.values() else set()


def straight_draw(combo, board, game):
    straights = game.straights

    def height(cards, more):
        ranks, wild = ranks_of(cards) | set(more), len(set(cards) & set(JOKERS))
        return max([-1, *(at for at, five in enumerate(straights) if len(five - ranks) <= wild)])

    def ways(size):
        choices = combinations(game.ranks, size)
        return sum(height(combo + board, more) > height(board, more) for more in choices)

    if outs := ways(1):
        return {"gutshot" if outs == 1 else "open-ended"}
    return {"backdoor straight draw"} if len(board) == 3 and ways(2) else set()


def plain_class(combo, board, game):
    hand = best_hand(combo, board, game)
    made, draws = made_class(combo, board, hand), set()
    if len(board) == 5:
        _, on_turn = plain_class(combo, board[:4], game)
        was_drawing = on_turn & {"nut flush draw", "lesser flush draw", "open-ended", "gutshot"}
        return made, {"missed draw"} if was_drawing and made in ("ace high", "nothing") else set()
    better = game.categories[hand.level + 1 :]
    if Category.FLUSH in better:
        draws |= flush_draw(combo, board, game)
    if Category.STRAIGHT in better:
        draws |= straight_draw(combo, board, game)
    if made in ("ace high", "nothing") and min(map(rank_of, combo)) > max(ranks_of(board)):
        draws.add("overcards")
    has = set(draws)
    if draws & {"nut flush draw", "lesser flush draw"}:
        has.add("flush draw")
    if "pair" in made and made != "two pair":
        has.add("pair")
    seconds = {
        "flush draw": {"pair", "open-ended", "gutshot", "overcards"},
        "open-ended": {"pair"},
        "gutshot": {"pair", "overcards"},
    }
    return made, draws | {f"{a} and {b}" for a in has for b in seconds.get(a, set()) & has}
