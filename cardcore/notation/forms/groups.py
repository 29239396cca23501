"""Groups of hands by name, whole or within a bound: `any ace`, `suited connectors 87s+`."""

import re
from functools import cache, lru_cache

from cardcore.notation import grid
from cardcore.notation.cards import RANK, RANK_WORD, RANK_WORDS, not_in_deck, rank_named
from cardcore.notation.forms import Part, Paste
from cardcore.notation.forms.clues import HAND, SUFFIXED, SUITING
from cardcore.notation.grid import ComboSet
from cardcore.notation.printing import plain_text
from cardcore.notation.source import Source, Span
from cardcore.notation.terms import TermReader
from cardcore.poker.cards import TEN, rank_of
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT

_TERM = rf"{HAND}(?: ?- ?{RANK}{{1,2}}[so]?(?!\w)|[+-])?"
_NOUN = (
    r"(?:pocket )?pairs?|pps?|broadways?|connectors?|(?:(?:one|1|two|2)[ -]?)?gap(?:pers?)?"
    rf"|{RANK_WORDS}|{RANK_WORD}(?! of)"
)
_PHRASE = (
    rf"(?<![\w.])(?:{SUFFIXED}|(?=[a-z12])(?P<group>(?P<any>(?:any two|any|all|every)\b ?)?"
    rf"(?P<suiting>{SUITING}\b ?)?(?P<noun>(?:{_NOUN})\b ?)?(?:(?:cards|hands)\b ?)?"
    rf"(?P<after>{SUITING}\b(?! [a-z]))?))"
)
_BOUND = (
    rf" ?(?:(?P<floor>down to )|from )?(?P<term>{_TERM})"
    rf"| ?\( ?(?P<terms>{_TERM}(?:(?:, ?| ){_TERM})*+) ?\)"
)
_GAPS = {"pair|^pp": 0, "connector": 1, "^two|^2": 3, "gap": 2}
_EVERYDAY = r"(?:any |all )?(?:(?:pocket )?pairs?|broadways?|suited (?:aces|connectors))"


def recognise(source: Source, game: Game) -> Paste | None:
    terms = TermReader(source, game, 0)
    changes: list[tuple[Span, str]] = []
    for found in re.finditer(_PHRASE, source.text):
        is_inside = changes and found.start() < changes[-1][0][1]
        if found["group"] and not is_inside and (change := _read(source, found, terms)):
            changes.append(change)
    return Paste("", [Part("", source.replaced(changes))]) if changes else None


def _read(source: Source, found: re.Match[str], terms: TermReader) -> tuple[Span, str] | None:
    """The words of a group and its bound, and the hands that they stand for."""
    game, noun = terms.game, (found["noun"] or "").strip()
    suiting = (found["suiting"] or found["after"] or "").strip()
    span = found.start(), found.start() + len(found["group"].rstrip())
    is_rank = bool(re.fullmatch(f"{RANK_WORDS}|{RANK_WORD}", noun))
    if not (found["any"] or suiting or (noun and not is_rank)):
        return None
    if is_rank and rank_named(noun) not in game.ranks:
        raise not_in_deck(source, span, game)
    whole = _hands_named(noun, bool(suiting), game)
    combos = whole & _suited_as(suiting, game)
    bound = re.compile(_BOUND).match(source.text, span[1])
    if bound and "\t" in source.raw((span[1] - 1, bound.end())):
        bound = None  # It is in the next cell.
    inside = _bounded(bound, noun, terms) if bound else 0
    if bound and inside & combos and (not inside & ~whole or _is_floor(bound, noun)):
        combos, span = combos & inside, (span[0], bound.end())
    elif noun and (described := _described_hands(source, span, terms)) and not described & ~combos:
        combos = described
    elif not noun and not (suiting and (found["any"] or found["group"].strip() != suiting)):
        return None
    if not combos:
        raise source.refuse(span, "holds no hand")
    if percent := re.search(
        r"[^:@=][\s,;]([0-9.]+%) $", source.text[max(span[0] - 12, 0) : span[0]]
    ):
        complaint = f"follows {percent[1]}, which could be its weight or a top percent"
        raise source.refuse(span, f"{complaint}: write a weight last, or put a comma between")
    text = _spelled(combos, game)
    is_everyday = re.fullmatch(_EVERYDAY, source.text[slice(*span)])
    if not is_everyday or _neighbours(source, span, terms) & combos:
        source.note_reading(span, text if len(text) < 60 else f"{combos.bit_count()} combos")
    return span, f"({text})"


@cache
def _hands_named(noun: str, by_top_card: bool, game: Game) -> ComboSet:
    """The hands that a word names. `any king` has AK and KK, and `suited kings` only K2s+."""
    cells = grid.cells(game)
    if "broadway" in noun:
        cells = [cell for cell in cells if cell.high > cell.low >= TEN]
    elif re.fullmatch(f"{RANK_WORDS}|{RANK_WORD}", noun):
        rank = rank_named(noun)
        cells = [c for c in cells if c.high == rank or (c.low == rank and not by_top_card)]
    elif noun:
        gap = next(gap for name, gap in _GAPS.items() if re.search(name, noun))
        cells = [cell for cell in cells if cell.high - cell.low == gap]
    return grid.union(cell.combos for cell in cells)


@cache
def _suited_as(suiting: str, game: Game) -> ComboSet:
    suffix = "s" if suiting == "suited" else "o"
    return grid.union(c.combos for c in grid.cells(game) if not suiting or c.suffix == suffix)


def _is_floor(bound: re.Match[str], noun: str) -> bool:
    """Whether the bound is the lowest hand, as in `down to 76s` and `one-gappers 97s+`."""
    return bool(bound["floor"]) or ("gap" in noun and bound[0].endswith("+"))


def _bounded(bound: re.Match[str], noun: str, terms: TermReader) -> ComboSet:
    start, end = bound.span("term" if bound["term"] else "terms")
    spans = (term.span() for term in re.compile(_TERM).finditer(bound.string, start, end))
    combos = grid.union(map(terms.read, spans))
    if not _is_floor(bound, noun):
        return combos
    lowest = min(rank_of(low) for _, low in grid.members(combos))
    return grid.union(cell.combos for cell in grid.cells(terms.game) if cell.low >= lowest)


def _described_hands(source: Source, span: Span, terms: TermReader) -> ComboSet:
    """The hands that the words only describe, as in `ATs+ (suited aces)`."""
    before = re.compile(rf"({_TERM}) ?\($").search(source.text, max(span[0] - 15, 0), span[0])
    is_aside = source.text[span[1] : span[1] + 1] == ")"
    return terms.read(before.span(1)) if before and is_aside and not before[1].isdigit() else 0


def _neighbours(source: Source, span: Span, terms: TermReader) -> ComboSet:
    """The hands on either side, which the writer may have meant as the group's bound."""
    before = re.compile(rf"({_TERM})[ ,(]*$").search(source.text, max(span[0] - 15, 0), span[0])
    after = re.compile(rf"[\s,(]*({_TERM})").match(source.text, span[1])
    # A weight such as the 75 of `AA:75` is no neighbour.
    sides = (side for side in (before, after) if side and not side[1].isdigit())
    return grid.union(terms.read(side.span(1)) for side in sides)


@lru_cache(maxsize=64)
def _spelled(combos: ComboSet, game: Game) -> str:
    return plain_text(dict.fromkeys(grid.members(combos), FULL_WEIGHT), game)
