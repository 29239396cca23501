"""iPoker's XML.

Each game is parsed apart from the rest. So a broken one stops no other, and the parser never
sees a document type, which is the only place where an entity can be declared.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pyexpat import ExpatError, ParserCreate
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.history.formats import Fill
from cardcore.history.record import Line, Player, Record, Verb
from cardcore.history.tokens import currency_in, first_amount, read_cards, sign_in, time_in

_LONGEST_GAME = 200_000
_VERBS: dict[str, Verb] = {
    "0": "fold",
    "1": "small blind",
    "2": "big blind",
    "3": "call",
    "4": "check",
    "5": "bet",
    "6": "bet",
    "7": "bet",
    "15": "ante",
    "23": "bet",
}
_RAISE_TO = "23"
_SITTING = ("8", "9")
_STREETS = ("flop", "turn", "river")


class _Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    texts: list[str]
    line: Line


def split(lines: Iterable[Line]) -> Iterator[tuple[Fill, list[Line]]]:
    """A whole session may stand on one line, so lines are cut where a game starts and ends."""
    session: list[str] = []
    general: dict[str, str] = {}
    game: list[Line] = []
    for number, text in lines:
        if "<!DOCTYPE" in text or "<!ENTITY" in text:
            raise InputError(f"Line {number} declares XML entities, which no hand history has")
        has_edge = "game" in text or "<session" in text
        for piece in _pieces(text) if has_edge else (text,):
            if piece.startswith(("<game ", "<session")) and game:
                yield partial(_fill, general), game
                game = []
            if piece.startswith("<session"):
                session = [piece]
            elif game or piece.startswith("<game "):
                if session:
                    general, session = _general("".join(session)), []
                if len(game) <= _LONGEST_GAME:  # With more pieces it is refused in any case.
                    game.append((number, piece))
                if piece.endswith("</game>"):
                    yield partial(_fill, general), game
                    game = []
            else:
                session.append(piece)
    if game:
        yield partial(_fill, general), game


def _pieces(text: str) -> Iterator[str]:
    start = 0
    for edge in re.finditer(r"<game |<session|</game>", text):
        end = edge.end() if edge[0] == "</game>" else edge.start()
        yield text[start:end]
        start = end
    yield text[start:]


def _general(text: str) -> dict[str, str]:
    """What the session says of all its games. Its markup can be broken, so it is only searched."""
    general = {}
    for tag in ("gametype", "nickname", "uncalled_bet_enabled", "tournamentname", "currency"):
        if found := re.search(f"<{tag}>[^<]{{0,200}}</{tag}>", text):
            try:
                general[tag] = "".join(_elements([(0, found[0])])[0].texts)
            except InputError:
                continue
    return general


def _elements(lines: list[Line]) -> list[_Element]:
    """Every element that is there, in order, even if the text is cut off."""
    if sum(len(text) for _, text in lines) > _LONGEST_GAME:
        raise InputError("it is too long for one hand")
    elements: list[_Element] = []
    parser = ParserCreate()
    line: Line
    parser.StartElementHandler = lambda tag, given: elements.append(_Element(tag, given, [], line))
    parser.CharacterDataHandler = lambda text: elements[-1].texts.append(text)
    for line in lines:
        try:
            parser.Parse(f"{line[1]} ")
        except ExpatError:
            raise InputError(f"its XML is broken at line {line[0]}") from None
    return elements


def _fill(general: dict[str, str], record: Record, lines: list[Line]) -> None:
    found = re.search(r'gamecode="(\w{1,40})"', lines[0][1])
    record.number, record.title = found[1] if found else "", general.get("gametype", "")
    record.is_tournament = "tournamentname" in general
    record.currency = currency_in(f" {general.get('currency')}")
    record.wins_hold_uncalled = general.get("uncalled_bet_enabled") != "true"
    is_whole = lines[-1][1].endswith("</game>")
    players: dict[str, Player] = {}
    actions: list[_Element] = []
    for element in _elements(lines):
        tag, given, texts, line = element
        if tag == "action":
            actions.append(element)
        elif tag == "round":
            _play(record, players, actions)
            actions = []
        elif tag == "player":
            record.line = line
            players[given.get("name", "")] = _seat(record, given, is_whole)
        elif tag == "cards" and (is_whole or line is not lines[-1]):
            record.line = line
            _deal(record, players, given, "".join(texts))
        elif tag == "startdate":
            record.time = time_in("".join(texts))
    _play(record, players, actions)
    record.hero = players.get(general.get("nickname", ""))


def _seat(record: Record, given: dict[str, str], is_whole: bool) -> Player:
    chips, number = given.get("chips", ""), int(first_amount(given.get("seat", "0")))
    player = record.seat(given.get("name", ""), number, first_amount(chips))
    record.unit = record.unit or sign_in(chips)
    if given.get("dealer") == "1":
        record.button = number
    if is_whole:
        player.bet = (first_amount(given["bet"]), record.line) if "bet" in given else None
        if won := first_amount(given.get("win") or "0"):
            record.win(player, won)
    return player


def _deal(record: Record, players: dict[str, Player], given: dict[str, str], text: str) -> None:
    kind = given.get("type", "").lower()
    if kind in _STREETS:
        run = int(first_amount(given.get("board") or "1")) - 1
        record.deal(kind, read_cards(text), max(run, 0))
    elif player := players.get(given.get("player", "")):
        player.show(read_cards(text))
        if len(text.split()) > 2 and not re.search("(?i)omaha|hold|stud|razz", record.title):
            record.title = f"{len(text.split())} card Omaha {record.title}"


def _play(record: Record, players: dict[str, Player], actions: list[_Element]) -> None:
    """A round's actions, which are listed by player and not in turn."""
    actions.sort(key=lambda action: action.attributes.get("no", "").zfill(4))
    for _, given, _, record.line in actions:
        kind, player = given.get("type", ""), players.get(given.get("player", ""))
        if kind in _SITTING:
            continue
        if not player or kind not in _VERBS:
            record.doubt("its player or its kind of action is not known")
        elif kind == _RAISE_TO:
            record.move("bet", player, to=first_amount(given.get("sum", "")))
        else:
            record.move(_VERBS[kind], player, first_amount(given.get("sum") or "0"))
