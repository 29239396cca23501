"""iPoker's XML.

Each game is parsed apart from the rest. So a broken one stops no other, and the parser never
sees a document type, which is the only place where an entity can be declared.
"""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial
from pyexpat import ExpatError, ParserCreate
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.history.formats import Fill
from cardcore.history.formats.remarks import UNREAD
from cardcore.history.raw_hand import NumberedLine, RawHand, RawSeat, Verb
from cardcore.history.titles import game_titled, names_game
from cardcore.history.tokens import first_amount, read_cards, sign_in, time_in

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
_SESSION_TAGS = (
    *("client_version", "currency", "gametype", "mode", "nickname", "tablecurrency"),
    *("tournamentcode", "tournamentname", "uncalled_bet_enabled"),
)
_FIELDS = {
    "game": {"gamecode"},
    "player": {"addon", "bet", "chips", "dealer", "muck", "name", "rakeamount", "rebuy"}
    | {"reg_code", "seat", "win"},
    "round": {"no", "id"},
    "action": {"cards", "no", "player", "sum", "type"},
    "cards": {"board", "player", "type"},
    **{tag: set() for tag in ("startdate", "ante", "smallblind", "bigblind", "tablesize")},
}
"""Each element's known attributes: those that are read, and those that add nothing."""
_STREETS = ("flop", "turn", "river")


class _Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    texts: list[str]
    line: NumberedLine


def split(lines: Iterable[NumberedLine]) -> Iterator[tuple[Fill, list[NumberedLine]]]:
    """A whole session may stand on one line, so lines are cut where a game starts and ends."""
    session: list[str] = []
    general: dict[str, str] = {}
    game: list[NumberedLine] = []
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
                # What stands between two games of a session is no new heading.
                if re.search("<session|<gametype>", heading := "".join(session)):
                    general = _general(heading)
                session = []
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
    """The fields that all of a session's games share. They are searched for, as markup breaks."""
    general = {}
    for tag in _SESSION_TAGS:
        if found := re.search(f"<{tag}>[^<]{{0,200}}</{tag}>", text):
            try:
                general[tag] = "".join(_elements([(0, found[0])])[0].texts)
            except InputError:
                continue
    return general


def _elements(lines: list[NumberedLine]) -> list[_Element]:
    """Every element that is there, in order, even if the text is cut off."""
    if sum(len(text) for _, text in lines) > _LONGEST_GAME:
        raise InputError("it is too long for one hand")
    elements: list[_Element] = []
    parser = ParserCreate()
    line: NumberedLine
    parser.StartElementHandler = lambda tag, given: elements.append(_Element(tag, given, [], line))
    parser.CharacterDataHandler = lambda text: elements[-1].texts.append(text)
    for line in lines:
        try:
            parser.Parse(f"{line[1]} ")
        except ExpatError:
            raise InputError(f"its XML is broken at line {line[0]}") from None
    return elements


def _fill(general: dict[str, str], raw: RawHand, lines: list[NumberedLine]) -> None:
    found = re.search(r'gamecode="(\w{1,40})"', lines[0][1])
    raw.number = found[1] if found else ""
    _describe(raw, general)
    is_whole = lines[-1][1].endswith("</game>")
    players: dict[str, RawSeat] = {}
    actions: list[_Element] = []
    for element in _elements(lines):
        tag, given, texts, line = element
        _check_fields(raw, element)
        if tag == "action":
            actions.append(element)
        elif tag == "round":
            _play(raw, players, actions)
            actions = []
        elif tag == "player":
            raw.line = line
            players[given.get("name", "")] = _seat(raw, given, is_whole)
        elif tag == "cards" and (is_whole or line is not lines[-1]):
            raw.line = line
            _deal(raw, players, given, "".join(texts))
        elif tag == "startdate":
            raw.time = time_in("".join(texts))
    _play(raw, players, actions)
    raw.hero = players.get(general.get("nickname", ""))
    # <currency> is the account's, which need not be the table's.
    code = general.get("tablecurrency") or ("" if raw.unit else general.get("currency", ""))
    raw.currency = code if re.fullmatch("[A-Z]{3}", code) else ""


def _describe(raw: RawHand, general: dict[str, str]) -> None:
    raw.title = general.get("gametype", "")
    if not raw.title:
        raw.lacks_heading(raw.line)
    elif re.match(r"[NP]?L\b", raw.title) and not names_game(raw.title):
        raw.may_omit_game = True  # Five-card Omaha is headed with its limit alone.
    else:
        game_titled(raw.title, 0, False)  # Refuses another game before its cards are misread.
    name = general.get("tournamentname", "")
    raw.is_tournament = bool(name or general.get("tournamentcode"))
    raw.has_bounties = bool(re.search(r"(?i)bounty|knockout|\bP?KO\b", name))
    raw.is_play_money = general.get("mode") == "fun"
    # From version 20 the client always gives uncalled bets back, and no longer says so.
    is_recent = re.match(r"[2-9]\d\.", general.get("client_version", ""))
    gives_back = general.get("uncalled_bet_enabled", "true" if is_recent else "")
    raw.wins_hold_uncalled = gives_back != "true"


def _check_fields(raw: RawHand, element: _Element) -> None:
    tag, given, texts, line = element
    known = _FIELDS.get(tag)
    if known is None or not given.keys() <= known:
        unknown = {name: text for name, text in given.items() if name not in (known or ())}
        for name, text in (({tag: "".join(texts)} if known is None else {}) | unknown).items():
            if name == "player" or re.search(r"[1-9]|\b[SHDC][TJQKA]\b", text):
                raw.doubt(UNREAD, (line[0], f'{name}="{text.strip()}"'))


def _seat(raw: RawHand, given: dict[str, str], is_whole: bool) -> RawSeat:
    chips, number = given.get("chips", ""), int(first_amount(given.get("seat", "0")))
    player = raw.seat(given.get("name", ""), number, first_amount(chips))
    raw.unit = raw.unit or sign_in(chips)
    if given.get("dealer") == "1":
        raw.button = number
    if is_whole:
        player.bet = (first_amount(given["bet"]), raw.line) if "bet" in given else None
        if won := first_amount(given.get("win") or "0"):
            raw.win(player, won)
    return player


def _deal(raw: RawHand, players: dict[str, RawSeat], given: dict[str, str], text: str) -> None:
    kind = given.get("type", "").lower()
    if kind in _STREETS:
        run = int(first_amount(given.get("board") or "1")) - 1
        raw.deal(kind, read_cards(text), max(run, 0))
    elif kind.endswith("street"):
        raise InputError("Stud is a game that cardcore lacks")
    elif kind == "pocket" and (player := players.get(given.get("player", ""))):
        player.show(read_cards(text))
        if len(text.split()) > 3 and raw.may_omit_game and not names_game(raw.title):
            raw.title = f"{len(text.split())} card Omaha {raw.title}"
    elif read_cards(text):
        raw.doubt(UNREAD)


def _play(raw: RawHand, players: dict[str, RawSeat], actions: list[_Element]) -> None:
    """A round's actions, which are listed by player and not in turn."""
    actions.sort(key=lambda action: action.attributes.get("no", "").zfill(4))
    for _, given, _, raw.line in actions:
        kind, player = given.get("type", ""), players.get(given.get("player", ""))
        if kind in _SITTING:
            if player and raw.posted("ante") and any(move[1] is player for move in raw.moves):
                raw.move("fold", player)  # It paid the ante, and was not dealt in.
        elif not player or kind not in _VERBS:
            raw.doubt("its player or its kind of action is not known")
        elif kind == _RAISE_TO:
            raw.move("bet", player, to=first_amount(given.get("sum", "")))
        else:
            _move(raw, _VERBS[kind], player, first_amount(given.get("sum") or "0"))


def _move(raw: RawHand, verb: Verb, player: RawSeat, amount: Decimal) -> None:
    """A further small blind is dead, and a further big blind may have a dead one in it."""
    if verb == "small blind" and raw.posted(verb):
        verb = "dead blind"
    if verb == "big blind" and 0 < (big := raw.posted(verb)) < amount < 2 * big:
        raw.post_both(player, amount)
    else:
        raw.move(verb, player, amount)
