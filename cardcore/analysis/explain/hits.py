"""Hand classes, grouped so that a combo is in one group only: its made hand, or else its draw."""

from functools import lru_cache

from cardcore.poker.cards import Card
from cardcore.poker.classes import rows
from cardcore.poker.classes.holdem import classifier
from cardcore.poker.classes.made import OF_FIVE_CARDS
from cardcore.poker.classes.rows import HandClass, made_terms
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo
from cardcore.poker.ranking import rank_five

_BOTH_DRAWS, _BOARD, _NOTHING = "Flush and straight draw", "Plays the board", "Nothing"
_DRAWS = {
    **dict.fromkeys(rows.FLUSH_DRAWS, "Flush draw"),
    rows.OPEN_ENDED: "Straight draw",
    rows.GUTSHOT: "Gutshot",
}
_MERGED = {
    **dict.fromkeys(rows.KICKERS, rows.TOP_PAIR),
    rows.BELOW_TOP: rows.SECOND_PAIR,
    "quads": "four of a kind",
}


def hit_names(game: Game) -> list[str]:
    """Every group, strongest first."""
    made = [term for category in reversed(game.categories[1:]) for term in made_terms(category)]
    names = [*map(_made_name, made), _BOTH_DRAWS, *_DRAWS.values(), _BOARD, _NOTHING]
    return list(dict.fromkeys(names))


def hit(combo: Combo, board: tuple[Card, ...], game: Game) -> str:
    """The best thing that the combo makes or draws to."""
    hand_class = classifier(board, game)(combo)
    if hand_class.made not in rows.UNPAIRED:
        return _made_name(hand_class.made)
    if found := draw_names(hand_class):
        return _BOTH_DRAWS if len(found) > 1 else found[0]
    return _BOARD if _is_a_whole_hand(board, game) else _NOTHING


def draw_names(hand_class: HandClass) -> tuple[str, ...]:
    """Its draws that one more card would complete."""
    return tuple(name for term, name in _DRAWS.items() if term in hand_class.draws)


def _made_name(term: str) -> str:
    return _MERGED.get(term, term).capitalize()


@lru_cache(maxsize=1)
def _is_a_whole_hand(board: tuple[Card, ...], game: Game) -> bool:
    return len(board) == 5 and rank_five(board, game).category in OF_FIVE_CARDS
