"""What continues on a street, such as `top pair+, flush draw:50%, AhKh:0`, from text and back.

The hands that it names are read elsewhere, each game's in its own notation.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.notation.printing import hand_name, in_reading_order
from cardcore.notation.source import Source, Span
from cardcore.notation.weights import (
    NUMBER,
    percent_text,
    ratio,
    read_percent_weight,
    rounded_weight,
)
from cardcore.poker.classes import rows
from cardcore.poker.classes.rows import ClassInfo, class_rows, leaves, or_better
from cardcore.poker.games import GAMES, HOLDEM_WITH_JOKERS, Game
from cardcore.poker.ranges import FULL_WEIGHT, Combo, Weight

_ALL, _EQUITY = "all", "equity"
_OTHER_NAMES = {
    "four of a kind": ["quads"],
    "three of a kind": [rows.SET, rows.TRIPS],
    "pair": [*rows.PAIRS],
    "one pair": [*rows.PAIRS],
    "tptk": [rows.TOP_KICKER],
    "pocket pair below top card": [rows.BELOW_TOP],
    "middle pair": [rows.SECOND_PAIR],
    "air": [rows.NOTHING],
    "straight draw": [*rows.STRAIGHT_DRAWS],
    "open-ended straight draw": [rows.OPEN_ENDED],
    "oesd": [rows.OPEN_ENDED],
    "two overcards": [rows.OVERCARDS],
    "busted draw": [rows.MISSED_DRAW],
    "backdoor flush": [rows.BACKDOOR_FLUSH],
    "backdoor straight": [rows.BACKDOOR_STRAIGHT],
}


class Keep(NamedTuple):
    """One seat's choice on one street. The empty one keeps everything."""

    classes: tuple[tuple[str, Weight], ...] = ()
    """In the table's order, without parents."""
    hands: tuple[tuple[Combo, Weight], ...] = ()
    others: Weight | None = None
    """The weight of `all`, where it is named."""
    floor: Weight = 0
    """The minimum equity, in ten-thousandths."""
    patterns: tuple[tuple[str, Weight], ...] = ()
    """Omaha's hands, by their canonical text and in the order written."""

    @property
    def rest(self) -> Weight:
        """The factor of a combo that no term names."""
        if self.others is not None:
            return self.others
        names_hands = any(weight for _, weight in (*self.hands, *self.patterns))
        return 0 if self.classes or names_hands else FULL_WEIGHT


class Term(NamedTuple):
    whole: Span
    name: Span
    weight: Span | None


def read_terms(
    source: Source, game: Game, board_size: int, read_hands: Callable[[list[Term]], Keep]
) -> Keep:
    """Reads the hand classes, and passes all other terms to `read_hands`."""
    terms, table = _terms(source), class_rows(game, board_size)
    if terms and game.boards > 1:
        raise InputError("A range cannot be narrowed on two boards: a hand has a class on each")
    named: dict[str, Weight] = {}
    hands, absent = [], []
    for term in terms:
        is_combo = game.has_grid and source.text[slice(*term.name)] in combos_by_name(game)
        if is_combo or (found := _classes(source, term.name, table, game)) is None:
            hands.append(term)
            continue
        if found == [_EQUITY] and not term.weight:
            raise source.refuse(term.whole, "needs the minimum equity to keep, as in equity:40%")
        weight = term_weight(source, term)
        named |= {each: max(weight, named.get(each, 0)) for each in found}
        if not found:
            absent.append(term)
    keep = (read_hands(hands) if hands else Keep())._replace(
        classes=tuple((row.term, named[row.term]) for row in table if row.term in named),
        others=named.get(_ALL),
        floor=named.get(_EQUITY, 0),
    )
    if absent and keep.others is None and keep.rest:
        raise source.refuse(absent[0].name, "leaves nothing: no hand can have it at this point")
    return keep


@lru_cache(maxsize=64)
def keep_text(keep: Keep, game: Game) -> str:
    """The canonical text: `all`, single rows, `equity` and single combos, in that order."""
    hands = dict(keep.hands)
    names = combo_names(game) if hands else {}
    terms = [] if keep.others is None else [_term_text(_ALL, keep.others)]
    terms += (_term_text(term, weight) for term, weight in keep.classes)
    if keep.floor:
        terms.append(f"{_EQUITY}:{percent_text(keep.floor)}%")
    terms += (_term_text(name, hands[combo]) for combo, name in names.items() if combo in hands)
    terms += (_term_text(text, weight) for text, weight in keep.patterns)
    return ",".join(terms)


def briefly(keep: Keep, game: Game, board_size: int) -> Keep:
    """Shortens a choice for printing: classes of equal weight take their group's name.

    >>> game = GAMES["omaha"]
    >>> keep = read_terms(Source("flush+, straight, wrap:0.5"), game, 3, lambda terms: Keep())
    >>> keep_text(briefly(keep, game, 3), game)
    'straight+,wrap:50%'
    """
    table, left = class_rows(game, board_size), dict(keep.classes)
    groups = {f"{r.term}+": or_better(r.term, table) for r in table if r.kind == "made"}
    widest = sorted(groups, key=lambda name: -len(groups[name]))[:-1]
    groups = {name: groups[name] for name in widest} | {
        r.term: leaves(r.term, table) for r in table
    }
    classes = []
    for name, terms in groups.items():
        if terms[0] in left and len({left.get(term) for term in terms}) == 1:
            classes.append((name, left[terms[0]]))
            left = {term: weight for term, weight in left.items() if term not in terms}
    return keep._replace(classes=tuple(classes))


@cache
def combo_names(game: Game) -> dict[Combo, str]:
    """Every two cards of the game, in reading order."""
    combos = in_reading_order(combinations(reversed(game.deck), 2))
    return {combo: hand_name(combo) for combo in combos}


@cache
def combos_by_name(game: Game) -> dict[str, Combo]:
    return {name.lower(): combo for combo, name in combo_names(game).items()}


def _term_text(name: str, weight: Weight) -> str:
    return name if weight == FULL_WEIGHT else f"{name}:{percent_text(weight)}%"


def _terms(source: Source) -> list[Term]:
    if split := re.search(r": ?(?:[0-9]+,[0-9]+ ?%|0,[0-9]+(?![^ ,;\n]))", source.text):
        complaint = "could be one number or two terms: write a point, or a space after the comma"
        raise source.refuse(split.span(), complaint)
    terms = []
    # The same length, so that spans still hold.
    listed = re.sub(" or (?!better)", " ,  ", source.text)
    for found in re.finditer(r"[^ ,;\n](?:[^,;\n]*[^ ,;\n])?", listed):
        start, end = found.span()
        name, colon, _ = found[0].partition(":")
        if not name:
            raise source.refuse((start, end), "needs a class or a hand before it, as in set:50%")
        weight = (start + len(name) + 1, end) if colon else None
        terms.append(Term((start, end), (start, start + len(name.rstrip())), weight))
    return terms


def term_weight(source: Source, term: Term) -> Weight:
    """A share of 1, or else a percent."""
    if not term.weight:
        return FULL_WEIGHT
    found = re.compile(f" ?({NUMBER}) ?(%?)").fullmatch(source.text, *term.weight)
    if not found:
        raise source.refuse(term.whole, "has no readable number: write it as in set:0.5 or set:50%")
    if not found[2] and (share := rounded_weight(*ratio(source, found.span(1)))) <= FULL_WEIGHT:
        return share
    return read_percent_weight(source, found.span(1))


def _classes(
    source: Source, span: Span, table: tuple[ClassInfo, ...], game: Game
) -> list[str] | None:
    """The rows of the table that a name stands for, unless it is no class at all."""
    written = _squeezed(source.text[slice(*span)])
    if written in (_ALL, _EQUITY):
        return [written]
    name = written.removesuffix("+").removesuffix("orbetter")
    meant = _meanings(game.has_grid).get(name)
    if meant is None:
        return None
    present = [row.term for row in table if row.term in meant]
    if name == written:
        return present
    if any(row.kind != "made" and row.term in meant for row in _every_row(game.has_grid)):
        raise source.refuse(span, "is not a class: only a made hand has 'or better'")
    return or_better(present[-1], table) if present else []


def _every_row(has_grid: bool) -> tuple[ClassInfo, ...]:
    game = HOLDEM_WITH_JOKERS if has_grid else GAMES["omaha-hilo"]
    return tuple(dict.fromkeys(class_rows(game, 3) + class_rows(game, game.board_size)))


@cache
def _meanings(has_grid: bool) -> dict[str, list[str]]:
    table, other_names = _every_row(has_grid), _OTHER_NAMES
    if not has_grid:
        from cardcore.poker.classes.omaha import OTHER_NAMES

        other_names = OTHER_NAMES
    names = {row.term: leaves(row.term, table) for row in table} | other_names
    names |= {" and ".join(name.split(" and ")[::-1]): names[name] for name in names}
    # `pairs` is range notation, for the pocket pairs.
    plurals = {name + "s": terms for name, terms in names.items() if name != "pair"}
    plurals |= {name + "es": terms for name, terms in names.items() if name.endswith("flush")}
    return {_squeezed(name): terms for name, terms in (plurals | names).items()}


def _squeezed(name: str) -> str:
    return re.sub("[ _-]", "", name)
